"""The themes, read from their stylesheet, so that a new one is added there and nowhere else."""

import re
from pathlib import Path

from tools.build import WEB

STYLESHEET = WEB / "styles" / "themes.css"
DEFAULT = "walnut"
NAMED_BLOCK = re.compile(r'\[data-theme(?:="(?P<id>[\w-]+)")?\]\s*\{[^{}]*?--name:\s*"(?P<name>[^"]+)"')


def names(stylesheet: Path = STYLESHEET) -> dict[str, str]:
    """Each theme's English name by its id, in the order of the blocks that declare a `--name`."""
    blocks = NAMED_BLOCK.finditer(stylesheet.read_text(encoding="utf-8"))
    return {block["id"] or DEFAULT: block["name"] for block in blocks}
