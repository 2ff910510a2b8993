"""Three flying kings against one, on 64 squares. The win takes up to 13 moves, far beyond a short search.

The table has a byte for each position with the lone king to move: the moves that the other side then needs to win, or
0. It lets the lone king choose any capture, so its wins also hold in a variant that leaves it less choice.
"""

import zlib
from base64 import b85decode
from functools import cache
from math import comb

from checkers_core.engine.three_kings_table import PACKED
from checkers_core.rules.bitboards import BIT, SIZE, SQUARES, row_and_column, squares_of
from checkers_core.rules.move import Move
from checkers_core.rules.position import Position

MOST_KINGS = 3
_SETS = comb(len(SQUARES) + MOST_KINGS, MOST_KINGS)


def winning_move(position: Position, candidates: list[Move]) -> Move | None:
    """Give the first of the quickest ways to win, if the table knows one."""
    _, own, other, kings = position.raw
    variant = position.variant
    if not variant.movement.kings_fly or variant.board.size != SIZE:
        return None
    if own | other != kings or other.bit_count() > 1 or own.bit_count() > MOST_KINGS or candidates[0].captures:
        return None
    needed = {move: moves_to_win(position.after(move).raw[2], other) for move in candidates}
    return min(filter(needed.__getitem__, candidates), key=needed.__getitem__, default=None)


def moves_to_win(hunters: int, lone_king: int) -> int:
    """Count the moves that the stronger side needs when the lone king is to move, or give 0 if it cannot win."""
    table, index = _table(), index_of(hunters, lone_king)
    return table[index] if index < len(table) else 0


def index_of(hunters: int, lone_king: int) -> int:
    """Find a position in the table, after turning the board to bring the lone king to its lowest square."""
    section, turned = _turns()[lone_king]
    # A missing king counts as one of the numbers below the squares' own.
    numbers = sorted(turned[square] + MOST_KINGS - 1 for square in squares_of(hunters))
    numbers[:0] = range(MOST_KINGS - len(numbers))
    return section * _SETS + sum(comb(number, place) for place, number in enumerate(numbers, 1))


@cache
def _turns() -> dict[int, tuple[int, dict[int, int]]]:
    """Give, for each bit of the lone king, its section of the table and where every square then goes."""
    at, last = {row_and_column(square): square for square in SQUARES}, SIZE - 1
    images = {
        square: (square, at[column, row], at[last - row, last - column], at[last - column, last - row])
        for (row, column), square in at.items()
    }
    lowest = sorted({min(each) for each in images.values()})
    return {
        BIT[square]: (lowest.index(min(own)), {each: images[each][own.index(min(own))] for each in SQUARES})
        for square, own in images.items()
    }


@cache
def _table() -> bytes:
    return zlib.decompress(b85decode(PACKED.replace("\n", "")))
