"""The lower levels' hand-written evaluation of a quiet position, kept simple so that they stay beatable.

It is also coarse on purpose: many moves tie, and the tie is broken by chance.
"""

from functools import cache

from checkers_core.rules.bitboards import RED_HOME_ROW, SQUARES, WHITE_HOME_ROW, bitboard, row_and_column, squares_of

MAN = 100
KING = 140
_BACK_ROW = 6
_CENTRAL = 4
_ADVANCED = 3
_TRADE_BONUS = 400
_DISTANCE = 2
_SHELTERED = 20
_FEW_PIECES = 10

_CENTRE = bitboard((10, 11, 14, 15, 18, 19, 22, 23))
_DOUBLE_CORNERS = bitboard((1, 5, 28, 32))


def evaluate(red_to_move: bool, own: int, other: int, kings: int) -> int:
    """Score a position for the side to move, in hundredths of a man. Both sides have pieces."""
    red, white = (own, other) if red_to_move else (other, own)
    pieces = (red | white).bit_count()
    lead = MAN * (red.bit_count() - white.bit_count())
    if kings:
        lead += (KING - MAN) * ((red & kings).bit_count() - (white & kings).bit_count())
    # A lead weighs more on an emptier board, so that the side that is ahead trades pieces.
    score = lead + int(lead * _TRADE_BONUS / (MAN * pieces))
    score += _CENTRAL * ((red & _CENTRE).bit_count() - (white & _CENTRE).bit_count())
    red_men, white_men = red & ~kings, white & ~kings
    if pieces > _FEW_PIECES:
        score += _BACK_ROW * ((red_men & RED_HOME_ROW).bit_count() - (white_men & WHITE_HOME_ROW).bit_count())
    else:
        score += _ADVANCED * (_progress(red_men, red=True) - _progress(white_men, red=False))
        if lead > 0:
            score -= _DISTANCE * _distance(red & kings, white)
        elif lead < 0:
            score += _DISTANCE * _distance(white & kings, red)
    return score if red_to_move else -score


def evaluate_chase(red_to_move: bool, own: int, other: int, kings: int) -> int:
    """Score a won ending. The stronger side must give up the centre, and drive the other out of the double corners."""
    is_stronger = own.bit_count() > other.bit_count()
    stronger, weaker = (own, other) if is_stronger else (other, own)
    delay = _CENTRAL * (stronger & _CENTRE).bit_count() + _SHELTERED * (weaker & _DOUBLE_CORNERS).bit_count()
    return evaluate(red_to_move, own, other, kings) + (-delay if is_stronger else delay)


def _progress(men: int, *, red: bool) -> int:
    """Count the rows that the men have come, since a crown is usually too far off for the search to see."""
    rows = sum((square - 1) // 4 for square in squares_of(men))
    return rows if red else 7 * men.bit_count() - rows


def _distance(kings: int, enemies: int) -> int:
    """Add up how far each king is from the nearest enemy piece, so that the stronger side closes in."""
    targets = squares_of(enemies)
    return sum(min(map(_king_moves_from(king).__getitem__, targets)) for king in squares_of(kings))


@cache
def _king_moves_from(start: int) -> dict[int, int]:
    here = row_and_column(start)
    return {end: max(abs(a - b) for a, b in zip(here, row_and_column(end), strict=True)) for end in SQUARES}
