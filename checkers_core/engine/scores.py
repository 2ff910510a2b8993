"""The scale of the search's scores, which are always for the side to move."""

from checkers_core.engine.endgames import DRAWN, is_win, plies_of
from checkers_core.engine.patterns import MAN
from checkers_core.rules.variant import Variant

WIN = 30_000
"""Less the plies until the game is won, so that the quickest win is best."""
TABLE_WIN = 28_000
DECIDED = 27_000
"""A score beyond this is a proved result, and not an estimate."""
COST_PER_PIECE = 10
"""What each piece on the board takes off a win in the tables."""
# Scores are odds of winning, and one man in twenty changes those less than one in twelve.
_MAN_BY_BOARD_SIZE = {8: MAN, 10: MAN // 2}


def table_score(verdict: int, pieces: int, ply: int) -> int:
    """Score a verdict of the tables. A win scores more if it comes sooner, and with fewer pieces left."""
    if verdict == DRAWN:
        return 0
    win = TABLE_WIN - ply - plies_of(verdict) - COST_PER_PIECE * pieces
    return win if is_win(verdict) else -win


def in_hundredths(score: int, variant: Variant) -> int:
    """Express a score in hundredths of a man. A proved result stays as it is."""
    return score if abs(score) > DECIDED else round(score * 100 / _MAN_BY_BOARD_SIZE[variant.board.size])
