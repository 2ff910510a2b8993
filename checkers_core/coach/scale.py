"""The review's scale: a side's chances, from 0 for a lost game to 1 for a won one. A draw counts a half."""

from bisect import bisect
from enum import StrEnum
from math import exp

from checkers_core.engine.patterns import SCORE_PER_LOGIT
from checkers_core.engine.scores import DECIDED
from checkers_core.rules.side import Side

# About a man up. Beyond it the game is as good as won, and a slower win costs nothing.
_AS_GOOD_AS_WON = 0.85
_STANDING_BORDERS = (0.22, 0.4, 0.6, 0.78)

LOST, WORSE, LEVEL, BETTER, WON = range(5)
"""How a side can stand."""


class Verdict(StrEnum):
    """What a move was."""

    FORCED = "forced"
    BOOK = "book"
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


FAULTS = {Verdict.BLUNDER: 0.28, Verdict.MISTAKE: 0.18, Verdict.INACCURACY: 0.1}
"""The least that each fault costs, the gravest first."""


def chances_of(score: int) -> float:
    """Put a score of the search on the scale."""
    return float(score > 0) if abs(score) > DECIDED else 1 / (1 + exp(-score / SCORE_PER_LOGIT))


def cost(best: float, played: float) -> float:
    """Give the chances that a move lost, leaving out any that were lost in a game that was already won or lost."""
    return max(0.0, min(best, _AS_GOOD_AS_WON) - max(played, 1 - _AS_GOOD_AS_WON))


def fault_of(loss: float) -> Verdict | None:
    """Name the fault of a move with this cost, if it is one."""
    return next((fault for fault, least in FAULTS.items() if loss >= least), None)


def standing(chances: float) -> int:
    """Say how a side stands, from `LOST` to `WON`."""
    return bisect(_STANDING_BORDERS, chances)


def for_side(side: Side, chances: float) -> float:
    """Turn Red's chances into a side's, or back."""
    return chances if side is Side.RED else 1 - chances


def leader(chances: float) -> Side | None:
    """Say who is ahead, given Red's chances."""
    return None if standing(chances) == LEVEL else Side.RED if standing(chances) > LEVEL else Side.WHITE
