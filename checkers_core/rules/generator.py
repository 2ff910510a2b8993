"""What a move generator offers. It works on plain integers, so that a search can afford it.

A position is `(red_to_move, own, other, kings)`, where `own` holds the pieces of the side to move. After the move
`(moved, captured, crowns, path)` it is `(not red_to_move, other ^ captured, own ^ moved, kings ^ crowns)`.
"""

from collections.abc import Sequence
from typing import Protocol

RawPosition = tuple[bool, int, int, int]
RawMove = tuple[int, int, int, tuple[int, ...]]


class Generator(Protocol):
    """The module `movegen` is one, for English. `GeneralGenerator` serves any variant."""

    STEPS: list[RawMove]
    """Every plain move that a man or a king of either side could ever make."""

    def steps(self, red_to_move: bool, own: int, other: int, kings: int) -> tuple[int, ...]:
        """List the moves that capture nothing, as indexes into `STEPS`."""

    def jumpers(self, red_to_move: bool, own: int, other: int, kings: int) -> int:
        """Find the pieces of the side to move that could begin a capture."""

    def jumps(self, red_to_move: bool, own: int, other: int, kings: int, starters: int) -> Sequence[RawMove]:
        """List the complete captures that the rules allow. `starters` is what `jumpers` found."""


def raw_moves(generator: Generator, position: RawPosition, must_capture: bool) -> list[RawMove]:
    """List the legal moves, captures first."""
    starters = generator.jumpers(*position)
    found = list(generator.jumps(*position, starters)) if starters else []
    if not (starters and must_capture):
        found += map(generator.STEPS.__getitem__, generator.steps(*position))
    return found


def distinct(moves: Sequence[RawMove]) -> list[RawMove]:
    """Keep the first of the moves that lead to the same position. A flying king may have dozens of paths to one."""
    by_effect: dict[tuple[int, int, int], RawMove] = {}
    for move in moves:
        by_effect.setdefault(move[:3], move)
    return [*by_effect.values()]
