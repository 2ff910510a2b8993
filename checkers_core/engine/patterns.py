"""The trained evaluation.

Each side's pieces pick rows of weights: one for the pattern that its men make in each band of two ranks, one for each
piece's square at this stage of the game, and one for its numbers of men and kings. The rows are added lane by lane.
This is a neural network with one hidden layer, whose units are the lanes: a lane counts only if it is positive, even
lanes for the mover and odd lanes against.

A Python loop over the lanes would be too slow, so a row is one long integer with 16 bits for each, and every step below
works on all of them at once. The sum for each half of a side is cached, because a search sees it many times.
"""

from collections.abc import Callable
from functools import cache
from itertools import chain

from checkers_core.engine import knowledge
from checkers_core.rules.bitboards import BITS, BOARD, SQUARES, bitboard, squares_of
from checkers_core.rules.variants import ENGLISH

Evaluation = Callable[[bool, int, int, int], int]

LANES = 256
MAN = 1000
"""About what an extra man scores. A score is 512 times the log of the odds of winning."""

_STAGE_BY_PIECES = (0, 0, 0, 1, 2, 3, 3, 4, 4, 5, 5, 5, 5)
_BANDS = tuple(bitboard(SQUARES[start : start + 8]) for start in range(0, 32, 8))
_SQUARE_ROWS = len(_BANDS) * 256
_MATERIAL_ROWS = _SQUARE_ROWS + (max(_STAGE_BY_PIECES) + 1) * 2 * 32
_ROWS_A_SIDE = _MATERIAL_ROWS + 13 * 13

STORED_OFFSET = 0x2080
"""Added to each weight in the file, which holds all the low bytes and then all the high ones."""

_EACH_LANE = int.from_bytes(b"\1\0" * LANES, "little")
_SIGNS = 0x8000 * _EACH_LANE
_QUARTER_SIGNS = _SIGNS // 4
_LOW_HALF = (_BANDS[0] | _BANDS[1]) * (1 | 1 << BITS)
_HIGH_HALF = (_BANDS[2] | _BANDS[3]) * (1 | 1 << BITS)
_MOST_CACHED = 12_000


class _Side:
    """The sums of rows for one side, with one colour to move.

    `sums[pieces + 13 * kings]` has them for each half of the board, by that half of `pieces | kings << BITS`.
    """

    def __init__(self, weights: bytes, *, is_mover: bool, red_to_move: bool) -> None:
        self.sums: list[tuple[dict[int, int], dict[int, int]]] = [({}, {}) for _ in range(13 * 13)]
        self._computed = 0
        self._weights = weights
        self._first_row = 0 if is_mover else _ROWS_A_SIDE
        self._red_to_move = red_to_move
        self._row = cache(self._read_row)
        self._band = cache(self._add_band)

    def compute(self, material: int, key: int, *, low: bool) -> int:
        """Add up the rows for one half of the board."""
        self._computed += 1
        if self._computed % _MOST_CACHED == 0:
            for half in chain.from_iterable(self.sums):
                half.clear()
        key &= _LOW_HALF if low else _HIGH_HALF
        kings = key >> BITS
        men = key & BOARD ^ kings
        all_kings, pieces = divmod(material, 13)
        stage = _STAGE_BY_PIECES[pieces]
        # The four halves add up to the sign bit, which is then set in just those lanes that are not negative.
        lanes = _QUARTER_SIGNS + (self._row(_MATERIAL_ROWS + (pieces - all_kings) * 13 + all_kings) if low else 0)
        for band in _BANDS:
            if men & band:
                lanes += self._band(men & band, stage)
        for place in self._places(kings) if kings else ():
            lanes += self._row(_SQUARE_ROWS + stage * 64 + 32 + place)
        self.sums[material][not low][key] = lanes
        return lanes

    def _add_band(self, men: int, stage: int) -> int:
        places = self._places(men)
        pattern = places[0] // 8 * 256 + sum(1 << place % 8 for place in places)
        return self._row(pattern) + sum(self._row(_SQUARE_ROWS + stage * 64 + place) for place in places)

    def _places(self, pieces: int) -> list[int]:
        """Count squares from the mover's side of the board, so that one set of weights serves both colours."""
        return [square - 1 if self._red_to_move else 32 - square for square in squares_of(pieces)]

    def _read_row(self, row: int) -> int:
        low = (self._first_row + row) * LANES
        high = low + len(self._weights) // 2
        lanes = bytearray(2 * LANES)
        lanes[0::2], lanes[1::2] = self._weights[low : low + LANES], self._weights[high : high + LANES]
        return int.from_bytes(lanes, "little") - STORED_OFFSET * _EACH_LANE


def evaluation_by(weights: bytes) -> Evaluation:
    """Make the function that scores a position with no capture to play, for the side to move."""
    movers = [_Side(weights, is_mover=True, red_to_move=red) for red in (False, True)]
    opponents = [_Side(weights, is_mover=False, red_to_move=red) for red in (False, True)]
    sums = [(mover.sums, opponent.sums) for mover, opponent in zip(movers, opponents, strict=True)]

    def evaluate(red: bool, own: int, other: int, kings: int) -> int:
        own_material, other_material = own.bit_count(), other.bit_count()
        if kings:
            if crowned := own & kings:
                own_material += 13 * crowned.bit_count()
                own |= crowned << BITS
            if crowned := other & kings:
                other_material += 13 * crowned.bit_count()
                other |= crowned << BITS
        mine, theirs = sums[red]
        own_low, own_high = mine[own_material]
        other_low, other_high = theirs[other_material]
        lanes = (
            (own_low.get(own & _LOW_HALF) or movers[red].compute(own_material, own, low=True))
            + (own_high.get(own & _HIGH_HALF) or movers[red].compute(own_material, own, low=False))
            + (other_low.get(other & _LOW_HALF) or opponents[red].compute(other_material, other, low=True))
            + (other_high.get(other & _HIGH_HALF) or opponents[red].compute(other_material, other, low=False))
        )
        signs = lanes & _SIGNS
        # 65536 is -1 modulo 65537, so the remainder adds and subtracts the lanes in turn.
        score = (lanes & signs - (signs >> 15)) % 65537
        return score if score < 32768 else score - 65537

    return evaluate


@cache
def evaluation() -> Evaluation:
    """Give the evaluation with the shipped weights."""
    return evaluation_by(knowledge.read(ENGLISH, knowledge.PATTERNS))
