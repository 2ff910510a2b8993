"""index.html, from its template.

`{{> relative/path}}` includes a file under web/, and `{{some.dotted.key}}` is a string from web/words/game.json.
"""

import html
import json
import re
from collections.abc import Mapping
from pathlib import Path

from tools.build import WEB, BuildError

HEAD_MARKER = "<!-- build: head -->"
FOOT_MARKER = "<!-- build: foot -->"
TAG = re.compile(r"\{\{\s*(?P<include>>)?\s*(?P<name>[^{}]*?)\s*\}\}")


def read_words(web: Path = WEB) -> dict[str, object]:
    words: dict[str, object] = json.loads((web / "words" / "game.json").read_bytes())
    return words


def build_info(info: Mapping[str, object]) -> str:
    # With no "<" in it, no value can close the script element.
    text = json.dumps(info, separators=(",", ":")).replace("<", "\\u003c")
    return f'<script type="application/json" id="build-info">{text}</script>'


def inline(tag: str, code: bytes) -> str:
    if re.search(rf"</{tag}|<!--", code.decode(), re.IGNORECASE):
        raise BuildError(f"A {tag} holds text that would end its element early")
    return f"<{tag}>{code.decode()}</{tag}>"


def render(head: list[str], foot: list[str], web: Path = WEB) -> bytes:
    page = _expand(web, ("index.html",), read_words(web))
    for marker, lines in ((HEAD_MARKER, head), (FOOT_MARKER, foot)):
        if page.count(marker) != 1:
            raise BuildError(f"index.html must hold {marker} exactly once")
        page = page.replace(marker, "\n".join(lines))
    return page.encode()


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
        raise BuildError(f"{file} uses {key}, which is not a string in words/game.json")
    return found
