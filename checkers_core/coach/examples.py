"""A small position for each rule of movement, which fits any board. The help draws them, and the lessons play them.

Squares are named as the side to move sees them, with the long diagonal starting at a1. A negative row counts from the
far side, so `b-1` is on the far row. `K` makes a king.
"""

from string import ascii_lowercase
from typing import NamedTuple

from checkers_core.rules.movement import Priority
from checkers_core.rules.position import Position
from checkers_core.rules.side import Side
from checkers_core.rules.variant import Variant


class Example(NamedTuple):
    """The pieces of the side to move, and of the other."""

    own: str
    other: str = ""

    def position(self, variant: Variant, mover: Side) -> Position:
        """Place the pieces on a variant's board."""
        board = variant.board
        squares = {coordinates(variant, square, mover): square for square in board.squares}

        def bit(name: str) -> int:
            column, row = name[0], int(name[1:])
            return board.bit[squares[ascii_lowercase.index(column) + 1, row if row > 0 else board.size + 1 + row]]

        own, other = (sum(bit(name.removeprefix("K")) for name in names.split()) for names in self)
        kings = sum(bit(name[1:]) for name in " ".join(self).split() if name.startswith("K"))
        red, white = (own, other) if mover is Side.RED else (other, own)
        return Position(mover, red, white, kings, variant)


def coordinates(variant: Variant, square: int, mover: Side) -> tuple[int, int]:
    """Give a square's column and row, where a1 is (1, 1)."""
    board = variant.board
    row, column = board.place(square, mover)
    return board.size - column if board.is_mirrored else column + 1, board.size - row


STEP = Example("c3")
JUMP = Example("c3", "d4")
BACKWARD_JUMP = Example("e5", "d4")
MAN_BESIDE_A_KING = Example("e3", "d4 Kf4")
DOUBLE_JUMP = Example("c3", "d4 d6")
CROWNING = Example("e-2")
ON_AS_A_KING = Example("b-3", "c-2 f-3")
"""After its jump to the far row, only a flying king could jump again."""
THROUGH_THE_FAR_ROW = Example("b-3", "c-2 e-2")
KING_STEP = Example("Kd4")
FLIGHT = Example("Kc3")
LONG_JUMP = Example("Ka1", "c3")
TURNING_JUMP = Example("Ka1", "b2 e3")
CHOICES = {
    Priority.MOST_PIECES: Example("e3", "d4 d6 f4"),
    Priority.BY_A_KING: Example("c3 Ke3", "d4"),
    Priority.MOST_KINGS: Example("Ke3", "d4 Kf4"),
    Priority.KING_SOONEST: Example("Ke3", "d4 Kb6 Kf4 f6"),
}
"""Each has two captures, between which only this priority decides."""
