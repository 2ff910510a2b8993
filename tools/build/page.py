"""index.html, from its template.

`{{> relative/path}}` includes a file under web/, and `{{some.dotted.key}}` is a string from web/words/en.json.
"""

import html
import json
import re
from collections.abc import Mapping
from pathlib import Path

from tools.build import WEB, BuildError

HEAD_MARKER = "<!-- build: head -->"
TAG = re.compile(r"\{\{\s*(?P<include>>)?\s*(?P<name>[^{}]*?)\s*\}\}")


def icon() -> bytes:
    return (WEB / "icon.svg").read_bytes()


def opening() -> object:
    """The first view, worked out now so that the board need not wait for Python."""
    from checkers_core import app  # noqa: PLC0415 - the other steps and --help work while the package is broken

    return app.opening()


def head(*, stylesheet: str, icon: str, script: str, build_info: Mapping[str, object]) -> str:
    # With no "<" in it, no value can close the script element.
    info = json.dumps(build_info, separators=(",", ":")).replace("<", "\\u003c")
    return (
        f'<link rel="stylesheet" href="{stylesheet}">\n'
        f'<link rel="icon" type="image/svg+xml" href="{icon}">\n'
        f'<script type="application/json" id="build-info">{info}</script>\n'
        f'<script defer src="{script}"></script>'
    )


def render(head: str, web: Path = WEB) -> bytes:
    words = json.loads((web / "words" / "en.json").read_bytes())
    page = _expand(web, ("index.html",), words)
    if page.count(HEAD_MARKER) != 1:
        raise BuildError(f"index.html must hold {HEAD_MARKER} exactly once")
    return page.replace(HEAD_MARKER, head).encode()


def _expand(web: Path, trail: tuple[str, ...], words: object) -> str:
    """The text of the last file of `trail`, which the files before it include."""
    file = trail[-1]

    def replacement(tag: re.Match[str]) -> str:
        name = tag["name"]
        if not tag["include"]:
            return html.escape(_look_up(words, name, file))
        if name in trail:
            raise BuildError(f"{name} includes itself: {' > '.join((*trail, name))}")
        if not (web / name).is_file():
            raise BuildError(f"{file} includes {name}, which does not exist")
        return _expand(web, (*trail, name), words).rstrip("\n")

    return TAG.sub(replacement, (web / file).read_text(encoding="utf-8"))


def _look_up(words: object, key: str, file: str) -> str:
    found = words
    for part in key.split("."):
        found = found.get(part) if isinstance(found, dict) else None
    if not isinstance(found, str):
        raise BuildError(f"{file} uses {key}, which is not a string in words/en.json")
    return found
