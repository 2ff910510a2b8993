"""What the move order sees of a step: the pieces on the squares round about.

A step picks one weight for each group of those squares, by what stands on them, and one for the step itself. The groups
are laid out from the step's own direction, so all steps by men share their weights, and so do all by kings.
"""

from typing import NamedTuple

from checkers_core.rules.generator import RawMove
from checkers_core.rules.variant import Variant

GROUPS = (
    ((1, 0), (0, 1), (0, -1), (2, 0), (0, 2), (1, 1), (1, -1), (-1, 1)),
    ((1, 0), (0, 1), (0, -1), (-2, 0), (-1, 1), (-1, -1), (-1, 2), (0, -2)),
)
"""Each square is so many steps on from the target, and so many across, towards the other side's home."""
WEIGHTS_A_STEP = len(GROUPS) + 1
OWN, OTHER, OFF_THE_BOARD = 1, 2, 3
_STATES = 4
_GROUP_WEIGHTS = [_STATES ** len(group) for group in GROUPS]


class Neighbourhood(NamedTuple):
    """The indexes of a step's weights."""

    when_empty: tuple[int, ...]
    strides: dict[int, tuple[int, ...]]
    """By square: what it adds to each index, times `OWN` or `OTHER` if a piece stands there."""


def weight_count(variant: Variant) -> int:
    """Count a variant's weights."""
    return 2 * (sum(_GROUP_WEIGHTS) + len(variant.board.directions) * variant.board.all.bit_length())


def neighbourhood(variant: Variant, red: bool, step: RawMove) -> Neighbourhood:
    """Lay out the groups for a side's step."""
    board = variant.board
    moved, _, crowns, (start, end) = step
    target, width = board.bit[end], board.all.bit_length()
    way = board.direction(start, end)
    assert way
    across = next(each for each in board.directions if abs(each) != abs(way) and (each > 0) == red)

    def square(on: int, aside: int) -> int:
        # Of the two ways there, one stays on the board if the square is on it.
        legs = [way if on > 0 else -way] * abs(on), [across if aside > 0 else -across] * abs(aside)
        return _walk(variant, target, legs[0] + legs[1]) or _walk(variant, target, legs[1] + legs[0])

    first = weight_count(variant) // 2 if crowns == moved else 0
    indexes: list[int] = []
    strides: dict[int, list[int]] = {}
    for number, group in enumerate(GROUPS):
        indexes.append(first)
        first += _GROUP_WEIGHTS[number]
        for place, offset in enumerate(group):
            if bit := square(*offset):
                strides.setdefault(bit, [0] * WEIGHTS_A_STEP)[number] = _STATES**place
            else:
                indexes[number] += OFF_THE_BOARD * _STATES**place
    place = target.bit_length() - 1 if red else width - target.bit_length()
    indexes.append(first + board.directions.index(way if red else -way) * width + place)
    return Neighbourhood(tuple(indexes), {bit: tuple(each) for bit, each in strides.items()})


def _walk(variant: Variant, bit: int, ways: list[int]) -> int:
    for way in ways:
        bit = variant.board.shifted(bit, way)
    return bit
