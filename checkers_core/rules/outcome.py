"""How a game ends."""

from dataclasses import dataclass
from enum import StrEnum

from checkers_core.rules.side import Side


class Reason(StrEnum):
    """Why a game ended."""

    NO_PIECES = "no_pieces"
    BLOCKED = "blocked"
    NO_PROGRESS = "no_progress"
    RESIGNATION = "resignation"
    AGREEMENT = "agreement"
    REPETITION = "repetition"
    DRAWN_ENDING = "drawn_ending"


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a game ended. A draw has no winner."""

    winner: Side | None
    reason: Reason


DECLARABLE = (
    Outcome(Side.RED, Reason.RESIGNATION),
    Outcome(Side.WHITE, Reason.RESIGNATION),
    Outcome(None, Reason.AGREEMENT),
    Outcome(None, Reason.REPETITION),
)
"""The endings that the players declare, which cannot be told from the moves."""
