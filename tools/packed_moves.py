"""The moves of a past game as the page stores them, written from docs/formats.md, for the tools that check the page."""

import re
from collections.abc import Iterable

from checkers_core import Move

DIGITS = "0123456789abcdefghijklmnopqrstuvw"


def pack(moves: Iterable[Move]) -> str:
    return "".join(("x" if move.captures else "").join(DIGITS[square] for square in move.path) for move in moves)


def unpack(text: str) -> list[str]:
    return [
        ("x" if "x" in move else "-").join(str(DIGITS.index(digit)) for digit in move.replace("x", ""))
        for move in re.findall(r".(?:(?:x.)+|.)", text)
    ]
