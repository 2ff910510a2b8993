"""Where a player stands on the ladder: the rating, the rungs beaten, and when to offer an easier one."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from checkers_core.coach.progress import glicko
from checkers_core.coach.progress.glicko import Rating
from checkers_core.coach.progress.log import GameResult, PlayedGame
from checkers_core.engine.levels import LADDER, LEVELS

START = Rating(600, deviation=250)
SETTLED_DEVIATION = 120
"""Above it, a rating is still a first guess."""
_LEVEL_DEVIATION = 50
_SCORES = {GameResult.WIN: 1, GameResult.DRAW: 0.5, GameResult.LOSS: 0}
_LOSSES_TO_STEP_DOWN = 3


def ratings(games: Iterable[PlayedGame]) -> Iterator[tuple[PlayedGame, Rating]]:
    """Give each rated game with the rating after it. One with help, or against a level with no rating, is left out."""
    rating = START
    for game in games:
        level = LEVELS.get(game.level)
        if level and level.rating is not None and not game.helped:
            rating = glicko.after_game(rating, Rating(level.rating, _LEVEL_DEVIATION), _SCORES[game.result])
            yield game, rating


def beaten(games: Iterable[PlayedGame]) -> list[str]:
    """List the rungs that were beaten without help, weakest first."""
    levels = {game.level for game in games if game.result is GameResult.WIN and not game.helped}
    return [level for level in LADDER if level in levels]


def win_streaks(games: Iterable[PlayedGame]) -> dict[str, dict[str, int]]:
    """Count the wins in a row against each level. A draw ends a run; a game with help neither ends nor adds to it."""
    streaks: dict[str, dict[str, int]] = {}
    for game in games:
        if not game.helped:
            streak = streaks.setdefault(game.level, {"current": 0, "best": 0})
            streak["current"] = streak["current"] + 1 if game.result is GameResult.WIN else 0
            streak["best"] = max(streak["best"], streak["current"])
    return streaks


def easier_rung(games: Sequence[PlayedGame]) -> str | None:
    """Give the rung below the latest game's, if that game makes a run of losses against it in its rule set."""
    if not games:
        return None
    level, variant = games[-1].level, games[-1].variant
    results = (game.result for game in reversed(games) if game.level == level and game.variant is variant)
    is_run = list(islice(results, _LOSSES_TO_STEP_DOWN)) == [GameResult.LOSS] * _LOSSES_TO_STEP_DOWN
    return LADDER[LADDER.index(level) - 1] if is_run and level in LADDER[1:] else None
