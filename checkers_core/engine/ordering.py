"""Which steps to try first, and how much less deeply to search the rest."""

from collections.abc import Sequence
from math import log

PLY = 8
"""Depth is counted in eighths of a ply, so that it can be spent finely."""
DEEPEST = 60

_MOST_MOVES = 64
_LATE_BASE = 12
_LATE_GROWTH = 3.2
_RANGE = 4096

_LOGS = [log(number + 1) for number in range(_MOST_MOVES)]

REDUCTIONS = [[int(_LATE_BASE + _LATE_GROWTH * plies * place) for place in _LOGS] for plies in _LOGS[: DEEPEST + 1]]
"""By the plies left and a step's place in the order. The later it comes, the less likely it is to be best."""


def learn_order(lateness: list[int], failures: Sequence[int], refutation: int, depth: int) -> None:
    """Bring forward a step that refuted a move, and put back those that were tried before it.

    Each goes a share of the way to the end of the range, so that recent lessons outweigh old ones.
    """
    weight = depth * 3 + 24 if depth < 78 else 256
    lateness[refutation] -= (_RANGE + lateness[refutation]) * weight >> 10
    for step in failures:
        lateness[step] += (_RANGE - lateness[step]) * weight >> 10
