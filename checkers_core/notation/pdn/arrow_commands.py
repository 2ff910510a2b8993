"""The command that draws arrows from a comment: `[%cal G1115,R2319]` or `[%cal Gc3d4]`. The letter is a colour."""

import re

from checkers_core.rules.variant import Variant

Arrow = tuple[int, int]

GREEN = "G"
_COMMAND = re.compile(r" ?\[%cal\s([^\[\]]*)\]")
_ENTRY = re.compile(r"[A-Z]?([a-j][0-9]{1,2}|[0-9]{2}|[0-9](?=[-x]))[-x]?([a-j]?[0-9]{1,2})")


def arrows_in(comment: str, variant: Variant) -> dict[Arrow, str]:
    """Give a comment's arrows, each with the letter of its colour."""
    found = ((read_entry(entry, variant), entry[0]) for entry in entries_in(comment))
    return {arrow: letter if letter.isupper() else GREEN for arrow, letter in found if arrow}


def without_arrows(comment: str) -> str:
    """Give the words of a comment."""
    return _COMMAND.sub("", comment).strip()


def entries_in(comment: str) -> list[str]:
    """List the arrows as they are written."""
    return [entry for listed in _COMMAND.findall(comment) for entry in listed.replace(",", " ").split()]


def read_entry(entry: str, variant: Variant) -> Arrow | None:
    """Read an arrow, unless it does not join two squares of this board."""
    found = _ENTRY.fullmatch(entry)
    if not found:
        return None
    start, end = (int(name) if name.isdigit() else variant.lettered_squares.get(name, 0) for name in found.groups())
    return (start, end) if start != end and start in variant.board.squares and end in variant.board.squares else None
