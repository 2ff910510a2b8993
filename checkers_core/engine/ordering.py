"""Move ordering by the history heuristic, and late move reductions."""

from collections.abc import Sequence
from math import log

PLY = 8
"""Depth is counted in eighths of a ply, so that extensions and reductions can be fractional."""
DEEPEST = 60
MOST_MOVES = 256
REDUCTION_BASE = 15
REDUCTION_GROWTH = 2.8
HISTORY_RANGE = 4096
STEP_BITS = 10
"""A step is sorted as one integer: its rank, shifted by this, above its index."""
STEP_MASK = (1 << STEP_BITS) - 1
_RANGE = HISTORY_RANGE << STEP_BITS

_LOGS = [log(number + 1) for number in range(MOST_MOVES)]

REDUCTIONS = [
    [int(REDUCTION_BASE + REDUCTION_GROWTH * plies * place) for place in _LOGS] for plies in _LOGS[: DEEPEST + 1]
]
"""By the plies left and a step's place in the order. The later it comes, the less likely it is to be best."""


def update_history(history: list[int], failures: Sequence[int], refutation: int, depth: int) -> None:
    """Lower the value of a step that caused a cutoff, and raise those of the steps that were tried before it.

    Each moves a share of the way to the end of the range, so that recent cutoffs outweigh old ones.
    """
    weight = depth * 3 + 24 if depth < 78 else 256
    history[refutation] -= (_RANGE + history[refutation]) * weight >> 10 & ~STEP_MASK
    for ranked in failures:
        step = ranked & STEP_MASK
        history[step] += (_RANGE - history[step]) * weight >> 10 & ~STEP_MASK
