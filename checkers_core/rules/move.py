"""A move, and its standard text: `11-15` or `9x18x27`."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import isqrt

from checkers_core.errors import InvalidMoveError
from checkers_core.language import tr
from checkers_core.phrases import quoted
from checkers_core.rules.bitboards import BIT, SQUARE
from checkers_core.rules.movegen import RawMove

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


@lru_cache(maxsize=20_000)
def move_of(raw: RawMove) -> Move:
    """Turn one of the generator's moves into a `Move`."""
    _, captured, crowns, path = raw
    # A jumped bit lies midway between the hop's two bits.
    captures = tuple(SQUARE[isqrt(BIT[a] * BIT[b])] for a, b in pairwise(path)) if captured else ()
    # A king's move changes the crowns on its first square too.
    return Move(path, captures, bool(crowns & BIT[path[-1]] and not crowns & BIT[path[0]]))


def parse_path(text: str) -> tuple[int, ...]:
    """Read the squares of a move's text. `-` and `x` mean the same, as they do in real game scores."""
    if isinstance(text, str):
        require_move_length(text)
    if not isinstance(text, str) or not _PATH.fullmatch(text.strip()):
        raise InvalidMoveError(not_a_move(text))
    squares = tuple(map(int, re.findall(r"[0-9]+", text)))
    for square in squares:
        if square not in BIT:
            raise InvalidMoveError(no_such_square(square))
    return squares


def require_move_length(text: str) -> None:
    """Refuse a text that is too long to be a move."""
    if len(text) > LONGEST_MOVE_TEXT:
        raise InvalidMoveError(tr("A move is at most {limit} characters long.", limit=LONGEST_MOVE_TEXT))


def not_a_move(text: object) -> str:
    """Say that a text does not have the form of a move."""
    return tr("{text} is not a move. Write the squares it stands on, as in 11-15 or 9x18x27.", text=quoted(text))


def no_such_square(square: object) -> str:
    """Say that a number is off the board."""
    return tr("There is no square {square}: the squares run from 1 to {last}.", square=square, last=len(BIT))
