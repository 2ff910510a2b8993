"""All that a player has finished. Each thing is stored under its own key, so none can be here twice."""

from collections.abc import Collection, Sequence
from enum import StrEnum
from typing import NamedTuple

from checkers_core.coach.progress.feats import Feat
from checkers_core.coach.puzzles import Result
from checkers_core.rules.variant import Variant
from checkers_core.rules.variants import ENGLISH


class GameResult(StrEnum):
    """How a game ended for the player."""

    WIN = "win"
    LOSS = "loss"
    DRAW = "draw"


class PlayedGame(NamedTuple):
    """A counted game against the computer."""

    id: str
    level: str
    result: GameResult
    helped: bool = False
    feats: Feat = Feat.NONE
    variant: Variant = ENGLISH


class Log(NamedTuple):
    """The games and the puzzles are listed oldest first."""

    games: Sequence[PlayedGame] = ()
    puzzles: Sequence[tuple[int, Result]] = ()
    """Each one's grade and result."""
    days: Collection[int] = ()
    """Those on which the daily puzzle was solved."""
    lessons: Collection[str] = ()
