"""The trained move order: how promising a step looks, by the pieces round about it.

`neighbourhoods.py` says which weights a step picks. The file has a signed byte for each, and their sum is the promise:
the log of the odds that the step is best.
"""

from functools import lru_cache

from checkers_core.engine import knowledge
from checkers_core.engine.neighbourhoods import OTHER, OWN, neighbourhood
from checkers_core.engine.ordering import STEP_BITS
from checkers_core.rules.variant import Variant

PROMISE_PER_LOGIT = 16
POLICY_WEIGHT = 120
"""What a unit of promise counts for beside the history heuristic."""
_MOST_CACHED = 1_500
_INDEX_BITS = 20


class _Ranks(dict[int, int]):
    """One step's rank, by `(own | other << width) & mask`. The lower it is, the sooner the step is tried."""

    def __init__(self, variant: Variant, weights: memoryview, red: bool, step: int) -> None:
        when_empty, strides = neighbourhood(variant, red, variant.generator.STEPS[step])
        width = variant.board.all.bit_length()
        self.mask = sum(strides) * (1 | 1 << width)
        self._weights, self._step = weights, step
        # The indexes are packed into one integer, so that a piece adds to all of them at once.
        self._when_empty = _packed(when_empty)
        self._strides = {bit: OWN * _packed(each) for bit, each in strides.items()}
        self._strides |= {bit << width: OTHER * _packed(each) for bit, each in strides.items()}

    def __missing__(self, key: int) -> int:
        if len(self) >= _MOST_CACHED:
            self.clear()
        indexes, pieces, promise = self._when_empty, key, 0
        while pieces:
            piece = pieces & -pieces
            pieces ^= piece
            indexes += self._strides[piece]
        while indexes:
            promise += self._weights[indexes & (1 << _INDEX_BITS) - 1]
            indexes >>= _INDEX_BITS
        self[key] = rank = -POLICY_WEIGHT * promise << STEP_BITS | self._step
        return rank


def _packed(indexes: tuple[int, ...]) -> int:
    return sum(index << _INDEX_BITS * place for place, index in enumerate(indexes))


@lru_cache(maxsize=1)  # Only the latest variant keeps its caches.
def step_ranks(variant: Variant) -> list[tuple[list[dict[int, int]], list[int]]]:
    """Give each step's ranks and mask, first for White and then for Red."""
    weights = memoryview(knowledge.read(variant, knowledge.POLICY)).cast("b")
    steps = range(len(variant.generator.STEPS))
    sides = [[_Ranks(variant, weights, red, step) for step in steps] for red in (False, True)]
    return [([*side], [ranks.mask for ranks in side]) for side in sides]
