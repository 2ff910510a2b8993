"""The trained evaluation.

The pieces pick rows of weights, as `features.py` describes, and the rows are added lane by lane. This is a neural
network with one hidden layer, whose units are the lanes: a lane counts only if it is positive, even lanes for the mover
and odd lanes against.

A Python loop over the lanes would be too slow, so a row is one long integer with 16 bits for each, and every step below
works on all of them at once. The sum for each half of a side is cached, because a search sees it many times.
"""

from collections.abc import Callable
from functools import lru_cache
from itertools import chain

from checkers_core.engine import knowledge
from checkers_core.engine.features import features
from checkers_core.rules.variant import Variant

Evaluation = Callable[[bool, int, int, int], int]

LANES = 256
SCORE_PER_LOGIT = 512
"""A score is this many times the log of the odds of winning."""
MAN = 1000
"""About what an extra man scores on 64 squares."""

STORED_OFFSET = 0x2080
"""Added to each weight in the file, which holds all the low bytes and then all the high ones."""

_EACH_LANE = int.from_bytes(b"\1\0" * LANES, "little")
_SIGNS = 0x8000 * _EACH_LANE
_QUARTER_SIGNS = _SIGNS // 4
_MOST_CACHED = 12_000


class _Side:
    """The sums of rows for one side, with one colour to move.

    `sums[pieces + counts * kings]` has them for each half of the board, by that half of `pieces | kings << width`.
    """

    def __init__(self, variant: Variant, weights: bytes, *, is_mover: bool, red_to_move: bool) -> None:
        self._features = seen = features(variant)
        self.sums: list[tuple[dict[int, int], dict[int, int]]] = [({}, {}) for _ in range(seen.counts**2)]
        self._computed = 0
        self._weights = weights
        self._first_row = 0 if is_mover else seen.rows_a_side
        self._width = variant.board.all.bit_length()
        self._places = {bit if red_to_move else seen.turned[bit]: place for place, bit in enumerate(seen.bits)}
        self._blocks = [
            [bit if red_to_move else seen.turned[bit] for bit in block] for block in seen.blocks[not is_mover]
        ]
        self._block_rows = seen.block_rows[not is_mover]
        masks = [*enumerate(map(sum, self._blocks))]
        self._blocks_by_half = [[each for each in masks if bool(each[1] & seen.half) == is_in] for is_in in (1, 0)]
        # A cached method would refer back to this object, and keep all of it in memory until a full collection.
        self._rows: dict[int, int] = {}
        self._block_sums: dict[tuple[int, int, int], int] = {}

    def compute(self, material: int, half: int, key: int) -> int:
        """Add up the rows for one half of the board."""
        self._computed += 1
        if self._computed % _MOST_CACHED == 0:
            for sums in chain.from_iterable(self.sums):
                sums.clear()
        seen = self._features
        kings = key >> self._width
        men = key ^ kings
        all_kings, pieces = divmod(material, seen.counts)
        stage = seen.stages[pieces]
        # The four halves add up to the sign bit, which is then set in just those lanes that are not negative.
        lanes = _QUARTER_SIGNS
        if not half:
            lanes += self._row(seen.material_rows + (pieces - all_kings) * seen.counts + all_kings)
        for block, mask in self._blocks_by_half[half]:
            if men & mask:
                pattern = block, men & mask, stage
                lanes += self._block_sums.get(pattern) or self._add_block(*pattern)
        while kings:
            king = kings & -kings
            kings ^= king
            lanes += self._square_row(2 * stage + 1, king)
        self.sums[material][half][key] = lanes
        return lanes

    def _add_block(self, block: int, men: int, stage: int) -> int:
        taken = [(place, bit) for place, bit in enumerate(self._blocks[block]) if bit & men]
        pattern = self._row(self._block_rows[block] + sum(1 << place for place, _ in taken))
        lanes = pattern + sum(self._square_row(2 * stage, bit) for _, bit in taken)
        self._block_sums[block, men, stage] = lanes
        return lanes

    def _square_row(self, kind: int, bit: int) -> int:
        return self._row(self._features.square_rows + kind * len(self._places) + self._places[bit])

    def _row(self, row: int) -> int:
        if row not in self._rows:
            self._rows[row] = self._read_row(row)
        return self._rows[row]

    def _read_row(self, row: int) -> int:
        low = (self._first_row + row) * LANES
        high = low + len(self._weights) // 2
        lanes = bytearray(2 * LANES)
        lanes[0::2], lanes[1::2] = self._weights[low : low + LANES], self._weights[high : high + LANES]
        return int.from_bytes(lanes, "little") - STORED_OFFSET * _EACH_LANE


def evaluation_by(variant: Variant, weights: bytes) -> Evaluation:
    """Make the function that scores a position with no capture to play, for the side to move."""
    movers = [_Side(variant, weights, is_mover=True, red_to_move=red) for red in (False, True)]
    opponents = [_Side(variant, weights, is_mover=False, red_to_move=red) for red in (False, True)]
    sums = [(mover.sums, opponent.sums) for mover, opponent in zip(movers, opponents, strict=True)]
    counts, half, width = features(variant).counts, features(variant).half, variant.board.all.bit_length()
    first, second = (each | each << width for each in (half, variant.board.all ^ half))

    def evaluate(red: bool, own: int, other: int, kings: int) -> int:
        own_material, other_material = own.bit_count(), other.bit_count()
        if kings:
            if crowned := own & kings:
                own_material += counts * crowned.bit_count()
                own |= crowned << width
            if crowned := other & kings:
                other_material += counts * crowned.bit_count()
                other |= crowned << width
        mine, theirs = sums[red]
        own_first, own_second = mine[own_material]
        other_first, other_second = theirs[other_material]
        lanes = (
            (own_first.get(own & first) or movers[red].compute(own_material, 0, own & first))
            + (own_second.get(own & second) or movers[red].compute(own_material, 1, own & second))
            + (other_first.get(other & first) or opponents[red].compute(other_material, 0, other & first))
            + (other_second.get(other & second) or opponents[red].compute(other_material, 1, other & second))
        )
        signs = lanes & _SIGNS
        # 65536 is -1 modulo 65537, so the remainder adds and subtracts the lanes in turn.
        score = (lanes & signs - (signs >> 15)) % 65537
        return score if score < 32768 else score - 65537

    return evaluate


@lru_cache(maxsize=1)  # Its caches grow to tens of megabytes, so only the latest variant keeps them.
def evaluation(variant: Variant) -> Evaluation:
    """Give the evaluation with the shipped weights."""
    return evaluation_by(variant, knowledge.read(variant, knowledge.PATTERNS))
