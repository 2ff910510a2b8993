"""The three forms in which the game ships."""

from base64 import b64encode
from dataclasses import replace

from tools.build import offline, page, policy
from tools.build.cache import digest
from tools.build.files import Files
from tools.build.ingredients import Ingredients

DOWNLOAD = "checkers.html"


def site(ingredients: Ingredients, download: bytes) -> Files:
    """An installable app for any static host."""
    files = Files()
    links = offline.add_manifest(files, ingredients.catalogues)
    # The single file holds all that the page is made from, so its digest names the release.
    release = digest(download, *files.values())[:16]
    later = files.add_hashed("later.js", ingredients.later)
    head = [
        policy.for_site(ingredients.guard, str(ingredients.info["publicUrl"] or "")),
        page.inline("script", ingredients.guard),
        f'<link rel="stylesheet" href="{files.add_hashed("main.css", ingredients.stylesheet)}">',
        f'<link rel="icon" type="image/svg+xml" href="{files.add_hashed("icon.svg", ingredients.icon)}">',
        *links,
        page.build_info({**ingredients.info, "edition": "site", "release": release, "later": later}),
        f'<script defer src="{files.add_hashed("main.js", ingredients.script)}"></script>',
    ]
    files.update(_hosted(page.render(head, []), ingredients))
    files["sw.js"] = offline.service_worker(files, release, ingredients.catalogues)
    files[DOWNLOAD] = download
    return files


def portal(ingredients: Ingredients) -> Files:
    """The game alone, with no service worker: the origin is the portal's."""
    ingredients = _with_packed_later(ingredients)
    head = [
        policy.for_portal(ingredients.stylesheet, ingredients.guard, ingredients.script, ingredients.later),
        *_inline_head(ingredients, "portal"),
    ]
    index = page.render(head, [page.inline("script", ingredients.script)])
    # Embedded from the first paint, which may come before the script has arrived.
    return _hosted(index.replace(b"<html", b"<html data-embed", 1), ingredients)


def single_file(ingredients: Ingredients) -> bytes:
    """One page that asks for nothing. The bulk comes last, so the board is there while the rest is read."""
    ingredients = _with_packed_later(ingredients)
    head = [
        policy.for_single_file(ingredients.stylesheet, ingredients.guard, ingredients.script, ingredients.later),
        *_inline_head(ingredients, "file"),
    ]
    bulk = [
        f'<script type="application/octet-stream" id="{url}">{b64encode(content).decode()}</script>'
        for url, content in ingredients.packed.items()
    ]
    return page.render(head, [page.inline("script", ingredients.script), *bulk])


def _with_packed_later(ingredients: Ingredients) -> Ingredients:
    packed = Files(ingredients.packed)
    later = packed.add_packed("later.js", ingredients.later)
    return replace(ingredients, packed=packed, info={**ingredients.info, "later": later})


def _inline_head(ingredients: Ingredients, edition: str) -> list[str]:
    return [
        f'<link rel="icon" href="data:image/svg+xml;base64,{b64encode(ingredients.icon).decode()}">',
        page.inline("style", ingredients.stylesheet),
        page.inline("script", ingredients.guard),
        page.build_info({**ingredients.info, "edition": edition}),
    ]


def _hosted(index: bytes, ingredients: Ingredients) -> Files:
    return Files({**ingredients.packed, "notices.txt": ingredients.notices, "index.html": index})
