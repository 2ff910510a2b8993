"""The endgame tables: every position of up to four pieces, and three kings against two.

A table has a byte, the verdict, for each way to place one set of material. Knowing who wins is not enough to win, so a
verdict also counts the plies until the winner next captures or moves a man. No count exceeds the 40-move rule.

The rule's count is also reset when the loser captures or moves a man, and the winner can often force that sooner. A
second table has the slack: how many plies sooner. Together they tell whether a win is still in time.

The file is one zlib stream of verdicts for each of `MATERIALS`, and then one of slack for each, with its length in four
bytes before it. Tables are for Red to move. An entry that is never read repeats the one before it, which costs almost
nothing: that goes for positions with a capture to play, the mirror images of positions with kings alone, and the slack
of any verdict up to `LOST_NOW`, which has none.
"""

import zlib
from collections.abc import Iterable
from functools import cache
from itertools import combinations, product
from math import comb
from typing import Literal

from checkers_core.engine import knowledge
from checkers_core.errors import require_kind
from checkers_core.rules.bitboards import SQUARES, bitboard, row_and_column, squares_of
from checkers_core.rules.movegen import jumpers, jumps
from checkers_core.rules.position import Position
from checkers_core.rules.variants import ENGLISH

Material = tuple[int, int, int, int]
"""The numbers of the mover's men and kings, then of the other side's."""

MATERIALS: list[Material] = [
    *((a, b, c, d) for a, b, c, d in product(range(4), repeat=4) if a + b and c + d and a + b + c + d <= 4),
    (0, 3, 0, 2),
    (0, 2, 0, 3),
]
MOST_PIECES = 5
LONGEST_WAIT_AFTER_RESET = 38
"""The most `plies_to_reset` in any position that a capture or a man's move leads to from within the tables."""

DRAWN = 0
"""The other verdicts are `2 * plies - 1` for a win and `2 * plies + 2` for a loss."""
LOST_NOW = 2

_SETS = [comb(32, size) for size in range(4)]
_SQUARE_AT = {row_and_column(square): square for square in SQUARES}
# Kings move in every direction, so the board may be turned or flipped over either diagonal.
_SYMMETRIES = [
    {square: _SQUARE_AT[row, column] for (row, column), square in _SQUARE_AT.items()},
    {square: _SQUARE_AT[7 - row, 7 - column] for (row, column), square in _SQUARE_AT.items()},
    {square: _SQUARE_AT[column, row] for (row, column), square in _SQUARE_AT.items()},
    {square: _SQUARE_AT[7 - column, 7 - row] for (row, column), square in _SQUARE_AT.items()},
]
_IDENTITY, _TURNED = 0, 1


def is_win(verdict: int) -> bool:
    """Tell whether the side to move wins."""
    return verdict % 2 == 1


def is_loss(verdict: int) -> bool:
    """Tell whether the side to move loses."""
    return verdict != DRAWN and not is_win(verdict)


def plies_of(verdict: int) -> int:
    """Count the plies until the winner next makes progress."""
    return (verdict + 1) // 2 if is_win(verdict) else verdict // 2 - 1


def probe(position: Position) -> Literal["win", "draw", "loss"] | None:
    """Give the result of perfect play for the side to move, or None if the tables do not hold the position.

    They hold only English ones. A position has no history, so the 40-move count starts here. `analyse` takes a game,
    and so its count.
    """
    require_kind(position, Position)
    verdict = verdict_of(*position.raw) if knowledge.is_trained(position.variant) else None
    if verdict is None:
        return None
    return "draw" if verdict == DRAWN else "win" if is_win(verdict) else "loss"


def covers(own: int, other: int, kings: int) -> bool:
    """Tell whether the tables hold positions with these pieces."""
    pieces = (own | other).bit_count()
    return pieces < MOST_PIECES or (pieces == MOST_PIECES == kings.bit_count() and own.bit_count() in {2, 3})


def verdict_of(red: bool, own: int, other: int, kings: int) -> int | None:
    """Give the verdict for the side to move, or None if the tables do not hold the position."""
    if not covers(own, other, kings):
        return None
    if starters := jumpers(red, own, other, kings):
        captures = jumps(red, own, other, kings, starters)
        return _best(
            verdict_of(not red, other ^ taken, own ^ moved, kings ^ crowns) for moved, taken, crowns, _ in captures
        )
    return look_up(red, own, other, kings) if own else LOST_NOW


def table_verdict(position: Position) -> int:
    """Give the verdict on a position that the tables hold."""
    return verdict_of(*position.raw) or DRAWN


def look_up(red: bool, own: int, other: int, kings: int) -> int:
    """Give the verdict on a covered position in which both sides have pieces and there is no capture to play."""
    material, index = _locate(red, own, other, kings)
    return _verdicts(material)[index]


def plies_to_reset(red: bool, own: int, other: int, kings: int) -> int:
    """Count the plies that the winner of a covered position needs to end the game or have the 40-move count reset."""
    if not own:
        return 0
    if jumpers(red, own, other, kings):
        return 1
    material, index = _locate(red, own, other, kings)
    verdict = _verdicts(material)[index]
    return plies_of(verdict) - (_slack(material)[index] if verdict > LOST_NOW else 0)


def _locate(red: bool, own: int, other: int, kings: int) -> tuple[Material, int]:
    """Find a position's tables, and its place in them."""
    own_kings, other_kings = own & kings, other & kings
    own_men, other_men = own ^ own_kings, other ^ other_kings
    material = own_men.bit_count(), own_kings.bit_count(), other_men.bit_count(), other_kings.bit_count()
    symmetry = (_IDENTITY if red else _TURNED) if own_men or other_men else _canonical_symmetry(own)
    index = _rank(own_men, symmetry) * _SETS[material[2]] + _rank(other_men, symmetry)
    index = (index * _SETS[material[1]] + _rank(own_kings, symmetry)) * _SETS[material[3]] + _rank(
        other_kings, symmetry
    )
    return material, index


def canonical_ranks(kings: int) -> set[int]:
    """List the places of the mover's kings that are read in a table of kings alone."""
    boards = map(bitboard, combinations(SQUARES, kings))
    return {_rank(board, _canonical_symmetry(board)) for board in boards}


def _best(replies: Iterable[int | None]) -> int:
    """Give the verdict on a position from those after each of its captures."""
    verdicts = [verdict or DRAWN for verdict in replies]
    if any(map(is_loss, verdicts)):
        return 1
    return DRAWN if DRAWN in verdicts else 2 * (plies_of(max(verdicts)) + 1) + 2


@cache
def _rank(pieces: int, symmetry: int) -> int:
    """Give the place of a set of squares among the sets of its size, in the order of their bitboards."""
    squares = sorted(_SYMMETRIES[symmetry][square] for square in squares_of(pieces))
    return sum(comb(square - 1, taken) for taken, square in enumerate(squares, 1))


@cache
def _canonical_symmetry(kings: int) -> int:
    return min(range(len(_SYMMETRIES)), key=lambda symmetry: _rank(kings, symmetry))


@cache
def _verdicts(material: Material) -> bytes:
    return _stream(MATERIALS.index(material))


@cache
def _slack(material: Material) -> bytes:
    return _stream(len(MATERIALS) + MATERIALS.index(material))


def _stream(place: int) -> bytes:
    data, start = knowledge.read(ENGLISH, knowledge.ENDGAMES), 0
    for _ in range(place):
        start += 4 + int.from_bytes(data[start : start + 4])
    return zlib.decompressobj().decompress(data[start + 4 :])
