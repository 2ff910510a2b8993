"""Where the pieces stand and whose turn it is. A position has no history."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise
from math import isqrt
from typing import NamedTuple, NoReturn

from checkers_core import words
from checkers_core.errors import CheckersError, FenError
from checkers_core.rules.bitboards import (
    BIT,
    BOARD,
    RED_HOME_ROW,
    SQUARE,
    WHITE_HOME_ROW,
    bitboard,
    row_and_column,
    squares_of,
)
from checkers_core.rules.fen import format_fen, parse_fen
from checkers_core.rules.move import Move
from checkers_core.rules.movegen import raw_moves

PIECES_A_SIDE = 12


class Side(StrEnum):
    """Red starts on squares 1-12 and moves first."""

    RED = "red"
    WHITE = "white"

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise CheckersError(words.NO_SUCH_SIDE.format(text=words.quoted(value)))

    @property
    def other(self) -> Side:
        """The opposing side."""
        return Side.WHITE if self is Side.RED else Side.RED


def seen_from(bottom: Side, square: int) -> tuple[int, int]:
    """Give a square's row and column, from 0 at the top left, on a board that has this side at the bottom."""
    row, column = row_and_column(square)
    return (7 - row, 7 - column) if bottom is Side.RED else (row, column)


class Piece(NamedTuple):
    """A man or a king of one side."""

    side: Side
    king: bool


@dataclass(frozen=True, slots=True)
class Position:
    """An immutable, hashable position. `Position()` is the start, and `from_fen` gives any other.

    The bitboards `red`, `white` and `kings`, and the methods from `raw` on, are for this package alone.
    """

    turn: Side = Side.RED
    red: int = bitboard(range(1, 13))
    white: int = bitboard(range(21, 33))
    kings: int = 0

    def __post_init__(self) -> None:
        if type(self.turn) is not Side or not type(self.red) is type(self.white) is type(self.kings) is int:
            raise CheckersError(words.POSITION_ARGUMENTS)

    @classmethod
    def from_fen(cls, text: str) -> Position:
        """Read a FEN, refusing a position that could never occur."""
        red_to_move, red, white, kings = parse_fen(text)
        position = cls(Side.RED if red_to_move else Side.WHITE, red, white, kings)
        position.validate()
        return position

    def __repr__(self) -> str:
        return f"Position.from_fen({self.fen!r})"

    @property
    def fen(self) -> str:
        """The position as text, such as `B:W21,K22:B1,2`."""
        return format_fen(self.turn is Side.RED, self.red, self.white, self.kings)

    def piece_at(self, square: int) -> Piece | None:
        """Give the piece on a square, if there is one."""
        if not isinstance(square, int) or square not in BIT:
            raise CheckersError(words.NO_SUCH_SQUARE.format(square=words.quoted(square)))
        bit = BIT[square]
        if not bit & (self.red | self.white):
            return None
        return Piece(Side.RED if bit & self.red else Side.WHITE, bool(bit & self.kings))

    def squares(self, side: Side) -> list[int]:
        """List the squares of a side's pieces in ascending order."""
        return squares_of(self.red if Side(side) is Side.RED else self.white)

    @property
    def raw(self) -> tuple[bool, int, int, int]:
        """The position as the move generator takes it: `(red_to_move, own, other, kings)`."""
        if self.turn is Side.RED:
            return True, self.red, self.white, self.kings
        return False, self.white, self.red, self.kings

    def moves(self, *, must_capture: bool = True) -> list[Move]:
        """List the moves of the side to move, in the order of their paths."""
        found = []
        for _, captured, crowns, path in sorted(raw_moves(*self.raw, must_capture), key=lambda raw: raw[3]):
            # A jumped bit lies midway between the hop's two bits.
            captures = tuple(SQUARE[isqrt(BIT[a] * BIT[b])] for a, b in pairwise(path)) if captured else ()
            found.append(Move(path, captures, bool(crowns & BIT[path[-1]] and not self.kings & BIT[path[0]])))
        return found

    def is_quiet(self, move: Move) -> bool:
        """Tell whether a move is a king's plain step: the only kind that brings the draw nearer."""
        return not move.captures and bool(self.kings & BIT[move.path[0]])

    def after(self, move: Move) -> Position:
        """Give the position after one of `moves()`. `Game.play` is the way to play a move that needs checking."""
        origin, target = BIT[move.path[0]], BIT[move.path[-1]]
        captured = bitboard(move.captures)
        kings = self.kings & ~captured & ~origin | (target if move.crowns or self.kings & origin else 0)
        if self.turn is Side.RED:
            return Position(Side.WHITE, self.red ^ origin ^ target, self.white ^ captured, kings)
        return Position(Side.RED, self.red ^ captured, self.white ^ origin ^ target, kings)

    def validate(self) -> None:
        """Raise a `FenError` that says why, if no game could reach this position."""
        occupied = self.red | self.white
        if occupied & ~BOARD or self.kings & ~occupied:
            raise FenError(words.OFF_BOARD)
        if shared := self.red & self.white:
            raise FenError(words.SQUARE_TWICE.format(square=squares_of(shared)[0]))
        if not occupied:
            raise FenError(words.EMPTY_BOARD)
        for side, pieces, far_row in ((Side.RED, self.red, WHITE_HOME_ROW), (Side.WHITE, self.white, RED_HOME_ROW)):
            name = words.SIDES[side]
            if pieces.bit_count() > PIECES_A_SIDE:
                raise FenError(words.TOO_MANY.format(side=name, count=pieces.bit_count()))
            if uncrowned := pieces & far_row & ~self.kings:
                raise FenError(words.UNCROWNED.format(side=name, square=squares_of(uncrowned)[0]))
            if not pieces and side is not self.turn:
                raise FenError(words.MOVED_WITHOUT_PIECES.format(side=name))


def position_of(red_to_move: bool, own: int, other: int, kings: int) -> Position:
    """Give the position whose `raw` form this is."""
    return Position(Side.RED, own, other, kings) if red_to_move else Position(Side.WHITE, other, own, kings)
