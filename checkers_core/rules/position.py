"""Where the pieces stand and whose turn it is. A position has no history."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from operator import itemgetter
from typing import NamedTuple, NoReturn

from checkers_core.errors import CheckersError, FenError
from checkers_core.language import tr, trn
from checkers_core.phrases import quoted, side_name
from checkers_core.rules.bitboards import (
    BIT,
    BOARD,
    RED_HOME_ROW,
    SIZE,
    WHITE_HOME_ROW,
    bitboard,
    row_and_column,
    squares_of,
)
from checkers_core.rules.fen import format_fen, parse_fen, two_pieces_error
from checkers_core.rules.move import Move, move_of, no_such_square
from checkers_core.rules.movegen import raw_moves

PIECES_A_SIDE = 12

RawPosition = tuple[bool, int, int, int]
"""A position as the move generator takes it: `(red_to_move, own, other, kings)`."""


class Side(StrEnum):
    """Red starts on squares 1-12 and moves first."""

    RED = "red"
    WHITE = "white"

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise CheckersError(tr("There is no side {text}. Choose red or white.", text=quoted(value)))

    @property
    def other(self) -> Side:
        """The opposing side."""
        return Side.WHITE if self is Side.RED else Side.RED


def seen_from(bottom: Side, square: int) -> tuple[int, int]:
    """Give a square's row and column, from 0 at the top left, on a board that has this side at the bottom."""
    row, column = row_and_column(square)
    return (SIZE - 1 - row, SIZE - 1 - column) if bottom is Side.RED else (row, column)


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
            raise CheckersError("Position() is the start. Make any other with Position.from_fen(text).")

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
            raise CheckersError(no_such_square(quoted(square)))
        bit = BIT[square]
        if not bit & (self.red | self.white):
            return None
        return Piece(Side.RED if bit & self.red else Side.WHITE, bool(bit & self.kings))

    def squares(self, side: Side) -> list[int]:
        """List the squares of a side's pieces in ascending order."""
        return squares_of(self.red if Side(side) is Side.RED else self.white)

    @property
    def raw(self) -> RawPosition:
        """The position as the move generator takes it."""
        if self.turn is Side.RED:
            return True, self.red, self.white, self.kings
        return False, self.white, self.red, self.kings

    def moves(self, *, must_capture: bool = True) -> list[Move]:
        """List the moves under the usual rules, in the order of their paths. `Rules.moves` serves any rules."""
        return [move_of(raw) for raw in sorted(raw_moves(*self.raw, must_capture), key=itemgetter(3))]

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
            raise FenError(tr("A piece stands off the board, or a crown is on an empty square."))
        if shared := self.red & self.white:
            raise two_pieces_error(squares_of(shared)[0])
        if not occupied:
            raise FenError(tr("There are no pieces on the board."))
        for side, pieces, far_row in ((Side.RED, self.red, WHITE_HOME_ROW), (Side.WHITE, self.white, RED_HOME_ROW)):
            if pieces.bit_count() > PIECES_A_SIDE:
                raise FenError(_too_many(side, pieces.bit_count()))
            if uncrowned := pieces & far_row & ~self.kings:
                raise FenError(_uncrowned(side, squares_of(uncrowned)[0]))
            if not pieces and side is not self.turn:
                raise FenError(tr("{side} has no pieces, so it cannot have made the last move.", side=side_name(side)))


def _too_many(side: Side, count: int) -> str:
    return trn(
        "{side} has {count} piece, but a side starts with only {limit}.",
        "{side} has {count} pieces, but a side starts with only {limit}.",
        count,
        side=side_name(side),
        limit=PIECES_A_SIDE,
    )


def _uncrowned(side: Side, square: int) -> str:
    if side is Side.RED:
        return tr("Red’s man on {square} stands on the far row, so it would be a king.", square=square)
    return tr("White’s man on {square} stands on the far row, so it would be a king.", square=square)


def position_of(red_to_move: bool, own: int, other: int, kings: int) -> Position:
    """Give the position whose `raw` form this is."""
    return Position(Side.RED, own, other, kings) if red_to_move else Position(Side.WHITE, other, own, kings)
