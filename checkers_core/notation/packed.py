"""The moves of a past game in their stored form: one character for each square. See docs/formats.md."""

import re
from collections.abc import Iterable

from checkers_core.errors import InvalidMoveError
from checkers_core.language import tr
from checkers_core.phrases import quoted
from checkers_core.rules.move import Move

_DIGITS = "0123456789abcdefghijklmnopqrstuvwABCDEFGHIJKLMNOPQRSTUVWXYZ"
"""The capitals are the squares from 33 on, since x is the sign of a jump."""
_MOVE = re.compile("[1-9a-wA-Z](?:(?:x[1-9a-wA-Z])+|[1-9a-wA-Z])")


def pack(moves: Iterable[Move]) -> str:
    """Write `11-15 22-18 15x22` as `bfmifxm`."""
    return "".join(("x" if move.captures else "").join(_DIGITS[square] for square in move.path) for move in moves)


def unpack(text: str) -> list[str]:
    """Give each packed move in numbers. Only playing them shows whether they are legal."""
    packed = _MOVE.findall(text)
    if "".join(packed) != text:
        raise InvalidMoveError(tr("{text} is not a list of moves.", text=quoted(text)))
    return [
        ("x" if "x" in move else "-").join(str(_DIGITS.index(digit)) for digit in move.replace("x", ""))
        for move in packed
    ]
