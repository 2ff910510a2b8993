"""Reading what a program asks to have drawn over a position."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from checkers_core.errors import CheckersError, InvalidMoveError, kind_of
from checkers_core.phrases import quoted
from checkers_core.rules.legal_moves import named_by
from checkers_core.rules.move import Move, parse_path, square_of
from checkers_core.rules.position import Position

Square = int | str
Path = Move | str | Sequence[Square]
T = TypeVar("T")

# A name, a code or a function such as rgb(0 0 0), and so nothing that could be markup or an address.
_COLOUR = re.compile(r"[a-zA-Z]+|#[0-9a-fA-F]{3,8}|(?:rgb|hsl)a?\([0-9.,%/ ]+\)")


def with_colours(given: Iterable[T], default: str) -> list[tuple[T, str]]:
    """Pair each mark with its colour, which a mapping names. A mark may also be given alone."""
    if isinstance(given, Mapping):
        for colour in given.values():
            if not isinstance(colour, str) or not _COLOUR.fullmatch(colour):
                raise CheckersError(f'{quoted(colour)} is not a colour, such as "green" or "#0b5fd0".')
        return [*given.items()]
    marks = given if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    return [(mark, default) for mark in marks]  # type: ignore[misc]


def path_of(given: Path, position: Position) -> tuple[int, ...]:
    """Give the squares of a move, which need not be legal. The short text of a legal one gets its whole path."""
    if isinstance(given, str):
        named = named_by(position.legal_moves, given)
        given = named[0] if len(named) == 1 else parse_path(given, position.variant)
    squares = given.path if isinstance(given, Move) else given
    if not isinstance(squares, Sequence):
        raise InvalidMoveError(f"A move, its text or a tuple of squares is needed here, not {kind_of(given)}.")
    path = tuple(square_of(square, position.variant) for square in squares)
    if len(path) < 2 or any(path[index] == square for index, square in enumerate(path[1:])):
        raise InvalidMoveError(f"{quoted(given)} does not lead from one square to another.")
    return path
