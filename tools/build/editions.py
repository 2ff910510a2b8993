"""The three forms in which the game ships."""

from base64 import b64encode
from dataclasses import replace

from tools.build import offline, page, policy
from tools.build.cache import digest
from tools.build.files import Files
from tools.build.parts import Parts

DOWNLOAD = "checkers.html"


def site(parts: Parts, download: bytes) -> Files:
    """An installable app for any static host."""
    files = Files()
    links = offline.add_manifest(files, parts.catalogues)
    # The single file holds all else that the page is made from, so this hash identifies the release.
    release = digest(download, *files.values(), *parts.replies.values())[:16]
    later = files.add_hashed("later.js", parts.later)
    head = [
        policy.for_site(parts.guard, str(parts.info["publicUrl"] or ""), str(parts.info["relay"] or "")),
        page.inline("script", parts.guard),
        f'<link rel="stylesheet" href="{files.add_hashed("main.css", parts.stylesheet)}">',
        f'<link rel="icon" type="image/svg+xml" href="{files.add_hashed("icon.svg", parts.icon)}">',
        *links,
        page.build_info({**parts.info, "edition": "site", "release": release, "later": later}),
        f'<script defer src="{files.add_hashed("main.js", parts.script)}"></script>',
    ]
    files.update(_with_assets(page.render(head, []), parts))
    files["sw.js"] = offline.service_worker(files, release, parts.catalogues, parts.knowledge)
    files.update({**parts.replies, DOWNLOAD: download})  # These are not held for offline play.
    return files


def portal(parts: Parts) -> Files:
    """The game alone, with no service worker: the origin is the portal's."""
    parts = _with_packed_later(parts)
    head = [
        policy.for_portal(parts.stylesheet, parts.guard, parts.script, parts.later),
        *_inline_head(parts, "portal"),
    ]
    index = page.render(head, [page.inline("script", parts.script)])
    # The first paint may come before the script runs, and must already have the embedded layout.
    return Files(_with_assets(index.replace(b"<html", b"<html data-embed", 1), parts) | parts.replies)


def single_file(parts: Parts) -> bytes:
    """One page that needs no other file. The packed files come last, so that the board shows while they load."""
    parts = _with_packed_later(replace(parts, info={**parts.info, "firstReplies": None}))
    head = [
        policy.for_single_file(
            parts.stylesheet, parts.guard, parts.script, parts.later, relay_url=str(parts.info["relay"] or "")
        ),
        *_inline_head(parts, "file"),
    ]
    embedded = [
        f'<script type="application/octet-stream" id="{url}">{b64encode(content).decode()}</script>'
        for url, content in parts.packed.items()
    ]
    return page.render(head, [page.inline("script", parts.script), *embedded])


def _with_packed_later(parts: Parts) -> Parts:
    packed = Files()
    later = packed.add_packed("later.js", parts.later)  # First, since the single file arrives in this order.
    packed.update(parts.packed)
    return replace(parts, packed=packed, info={**parts.info, "later": later})


def _inline_head(parts: Parts, edition: str) -> list[str]:
    return [
        f'<link rel="icon" href="data:image/svg+xml;base64,{b64encode(parts.icon).decode()}">',
        page.inline("style", parts.stylesheet),
        page.inline("script", parts.guard),
        page.build_info({**parts.info, "edition": edition}),
    ]


def _with_assets(index: bytes, parts: Parts) -> Files:
    return Files({**parts.packed, "notices.txt": parts.notices, "index.html": index})
