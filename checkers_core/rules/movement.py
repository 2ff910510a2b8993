"""The ways in which variants differ about moving and capturing."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from checkers_core.rules.board import Board
from checkers_core.rules.generator import RawMove


class Priority(Enum):
    """A reason why one capture must be played rather than another."""

    MOST_PIECES = auto()
    BY_A_KING = auto()
    MOST_KINGS = auto()
    KING_SOONEST = auto()

    def best(self, captures: Sequence[RawMove], board: Board, kings: int) -> list[RawMove]:
        """Keep the captures that this reason does not rule out."""
        if self is Priority.MOST_PIECES:
            ranks = [len(path) for _, _, _, path in captures]
        elif kings:
            ranks = [self._rank_by_kings(capture, board, kings) for capture in captures]
        else:
            return [*captures]
        highest = max(ranks)
        return [capture for capture, rank in zip(captures, ranks, strict=True) if rank == highest]

    def _rank_by_kings(self, capture: RawMove, board: Board, kings: int) -> int:
        _, captured, _, path = capture
        if self is Priority.BY_A_KING:
            return bool(board.bit[path[0]] & kings)
        if self is Priority.MOST_KINGS:
            return (captured & kings).bit_count()
        victims = board.jumped(path, captured) if captured & kings else ()
        return sum(1 << later for later, square in enumerate(reversed(victims)) if board.bit[square] & kings)


@dataclass(frozen=True, slots=True, kw_only=True)
class Movement:
    """How the pieces move and capture. The defaults are English.

    A capture always goes on while it can. Its victims stay until it ends: they block, and none is jumped twice.
    """

    men_take_backwards: bool = False
    men_take_kings: bool = True
    kings_fly: bool = False
    """A flying king may land anywhere beyond its victim, but on a square from which it can go on, if there is one."""
    crowns_in_passing: bool = False
    """Whether a man that reaches the far row in a capture goes on as a king. If not, it must end its move there."""
    priorities: tuple[Priority, ...] = ()
    """Each decides among the captures that those before it leave."""
