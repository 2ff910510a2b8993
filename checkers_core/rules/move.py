"""A move, and its standard text: `11-15` or `9x18x27`."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from checkers_core import words
from checkers_core.errors import InvalidMoveError
from checkers_core.rules.bitboards import BIT

LONGEST_MOVE_TEXT = 100

_PATH = re.compile(r"[0-9]{1,3}(?:\s*[-xX]\s*[0-9]{1,3})+")


@dataclass(frozen=True, slots=True, order=True)
class Move:
    """One side's whole turn."""

    path: tuple[int, ...]
    """Every square that the piece stands on, from first to last."""
    captures: tuple[int, ...] = ()
    """The squares of the pieces jumped, in order."""
    crowns: bool = False
    """Whether a man becomes a king."""

    def __str__(self) -> str:
        return self.written(str)

    def written(self, name: Callable[[int], str]) -> str:
        """Write the move with other names for the squares, as in `c3-d4`."""
        return ("x" if self.captures else "-").join(map(name, self.path))

    def fits(self, squares: tuple[int, ...]) -> bool:
        """Tell whether `squares` is this move's path, with any of the landings in the middle left out."""
        landings = iter(self.path[1:-1])
        same_ends = (squares[0], squares[-1]) == (self.path[0], self.path[-1])
        return same_ends and all(square in landings for square in squares[1:-1])


def parse_path(text: str) -> tuple[int, ...]:
    """Read the squares of a move's text. `-` and `x` mean the same, as they do in real game scores."""
    if isinstance(text, str) and len(text) > LONGEST_MOVE_TEXT:
        raise InvalidMoveError(words.MOVE_TOO_LONG.format(limit=LONGEST_MOVE_TEXT))
    if not isinstance(text, str) or not _PATH.fullmatch(text.strip()):
        raise InvalidMoveError(words.MOVE_SHAPE.format(text=words.quoted(text)))
    squares = tuple(map(int, re.findall(r"[0-9]+", text)))
    for square in squares:
        if square not in BIT:
            raise InvalidMoveError(words.NO_SUCH_SQUARE.format(square=square))
    return squares
