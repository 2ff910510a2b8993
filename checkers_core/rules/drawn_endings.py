"""Endings that are drawn unless they are won in time."""

from collections.abc import Container
from dataclasses import dataclass
from enum import Enum, auto

from checkers_core.rules.board import Board
from checkers_core.rules.generator import RawPosition

_ANY_NUMBER = range(100)


class Diagonal(Enum):
    """Who must stand on the long diagonal."""

    STRONGER_SIDE = auto()
    LONE_KING_ALONE = auto()


class Count(Enum):
    """What ends or restarts a count. Every count ends when a side has no king."""

    WHILE_IT_APPLIES = auto()
    SINCE_CAPTURE_OR_CROWNING = auto()
    """While it applies, and from the last of these."""
    ONCE_BEGUN = auto()
    """It goes on whatever is taken, and wherever the kings go."""


@dataclass(frozen=True, slots=True, kw_only=True)
class DrawnEnding:
    """A kind of ending, and how long it may last. Both sides have a king in each."""

    moves: int
    """For each side, from the first position of this kind, also if a capture is due in it."""
    description: str
    """A whole sentence that states the rule, in English. `{moves}` stands for the number."""
    pieces: Container[int] = _ANY_NUMBER
    """Of both sides together."""
    against_lone_king: bool = True
    only_kings: bool = False
    long_diagonal: Diagonal | None = None
    count: Count = Count.WHILE_IT_APPLIES
    counts_lone_king: bool = False
    """Whether the lone king's last move ends it, though the other side has had one move fewer."""

    def plies_left(self, before: int | None, position: RawPosition, board: Board, *, is_changed: bool) -> int | None:
        """Count the plies until the draw, or give None if the rule does not apply. `before` is the count a ply ago."""
        _, own, other, kings = position
        if not own & kings or not other & kings:
            return None
        if before is not None and self.count is Count.ONCE_BEGUN:
            return before - 1
        if not self._applies(own, other, kings, board):
            return None
        if before is None or (is_changed and self.count is Count.SINCE_CAPTURE_OR_CROWNING):
            return 2 * self.moves - (self.counts_lone_king and own.bit_count() == 1)
        return before - 1

    def _applies(self, own: int, other: int, kings: int, board: Board) -> bool:
        occupied = own | other
        if occupied.bit_count() not in self.pieces or (self.only_kings and occupied != kings):
            return False
        weaker, stronger = sorted((own, other), key=int.bit_count)
        if self.against_lone_king and weaker.bit_count() > 1:
            return False
        if self.long_diagonal is Diagonal.LONE_KING_ALONE:
            return occupied & board.long_diagonal == weaker
        return self.long_diagonal is None or bool(stronger & board.long_diagonal)
