"""The review of a whole game, as the library gives it."""

from dataclasses import dataclass

from checkers_core.coach.review.judge import judge, why_not_reviewable
from checkers_core.coach.review.turning_point import Swing, turning_point
from checkers_core.coach.scale import Verdict
from checkers_core.engine.thinking import finish
from checkers_core.errors import CheckersError, require_kind
from checkers_core.language import with_names
from checkers_core.rules.game import Game
from checkers_core.rules.move import Move


@dataclass(frozen=True, slots=True)
class ReviewedMove:
    """What the review makes of one move."""

    move: Move
    verdict: Verdict
    """It equals its name, such as "book" or "mistake"."""
    reason: str
    better: list[Move]
    """For a fault, the line to play instead. Otherwise it is empty."""


@dataclass(frozen=True, slots=True)
class Review:
    """The review of a game."""

    moves: list[ReviewedMove]
    """One for each of the game's moves."""
    turning_point: int | None
    """The index of the mistake that decided the game, or else of the costliest. None if there was no mistake."""


def review(game: Game) -> Review:
    """Judge every move of a game, which need not be over. The game is not changed."""
    require_kind(game, Game)
    if refusal := why_not_reviewable(game):
        raise CheckersError(refusal)
    replay = Game(game.positions[0], game.rules)
    moves, swings = [], []
    for move in game.moves:
        found = finish(judge(replay, move))
        reason = with_names(found.reason, game.variant.square_name)
        moves.append(ReviewedMove(move, found.verdict, reason, found.better))
        swings.append(Swing(found.verdict, found.before, found.after))
        replay.play(move)
    return Review(moves, turning_point(game, swings)[0] if moves else None)
