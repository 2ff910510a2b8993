"""A review, one move to a request, so that the page can show progress and stop."""

from checkers_core import words
from checkers_core.app.fields import Json, RequestError, choice_field, field
from checkers_core.app.saved_game import SavedGame
from checkers_core.coach.review.judge import judge
from checkers_core.coach.review.turning_point import Swing, move_number, turning_point
from checkers_core.coach.scale import Verdict, standing
from checkers_core.engine.thinking import Thinking
from checkers_core.errors import CheckersError
from checkers_core.rules.game import Game
from checkers_core.rules.position import Side
from checkers_core.words.review import NO_MOVES, OUTLOOKS

_DIGITS = 3


def _judge(request: Json) -> Thinking[Json]:
    """Judge the last move of the `game`."""
    game = _game(request)
    move = game.moves[-1]
    game.undo()
    found = yield from judge(game, move)
    return {
        "side": game.position.turn,
        "number": move_number(game, len(game.moves)),
        "verdict": found.verdict,
        "before": round(found.before, _DIGITS),
        "after": round(found.after, _DIGITS),
        "outlook": OUTLOOKS[standing(found.after)],
        "reason": found.reason,
        "better": [str(move) for move in found.better],
    }


def _turning_point(request: Json) -> Json:
    """Name the turning point of the `game`, from the `swings` that `judge` gave, for a `player` if any."""
    game = _game(request)
    swings = [
        Swing(choice_field(swing, "verdict", Verdict), _chances(swing, "before"), _chances(swing, "after"))
        for swing in field(request, "swings", list)
    ]
    if len(swings) != len(game.moves):
        raise RequestError(words.BAD_FIELD.format(name="swings"))
    player = None if request.get("player") is None else choice_field(request, "player", Side)
    index, sentence = turning_point(game, swings, player)
    return {"index": index, "sentence": sentence}


def _game(request: Json) -> Game:
    game = SavedGame.from_json(field(request, "game", dict)).game
    if not game.moves:
        raise CheckersError(NO_MOVES)
    return game


def _chances(swing: Json, name: str) -> float:
    # JavaScript writes 1.0 as 1.
    return field(swing, name, int if type(swing.get(name)) is int else float)


REQUESTS = {"judge": _judge, "turningPoint": _turning_point}
