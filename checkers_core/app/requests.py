"""What each request does. Every one carries the whole game, so nothing is remembered between them."""

from checkers_core import words
from checkers_core.app.fields import Json, RequestError, field
from checkers_core.app.saved_game import HUMAN, SavedGame
from checkers_core.app.view import view_of
from checkers_core.engine.levels import LEVELS
from checkers_core.engine.thinking import Clock, Thinking
from checkers_core.errors import IllegalMoveError
from checkers_core.rules.game import Game
from checkers_core.rules.position import Side

_FIRST_LEVEL = "medium"


def serve(request: Json, clock: Clock) -> Thinking[Json]:
    """Answer `view`, `play` (the human's `move`) or `reply` (the computer's move) with the game and its view."""
    kind = field(request, "type", str)
    if kind not in {"view", "play", "reply"}:
        raise RequestError(words.NO_SUCH_REQUEST.format(text=words.quoted(kind)))
    saved = SavedGame.from_json(field(request, "game", dict))
    if kind != "view" and saved.game.outcome:
        raise IllegalMoveError(words.GAME_OVER)
    if kind == "play":
        if saved.player_to_move != HUMAN:
            raise RequestError(words.NOT_HUMANS_TURN)
        saved.game.play(field(request, "move", str))
    elif kind == "reply":
        if saved.player_to_move == HUMAN:
            raise RequestError(words.NOT_COMPUTERS_TURN)
        saved.game.play((yield from LEVELS[saved.player_to_move].think(saved.game, saved.seed, clock)))
    return _with_view(saved)


def opening() -> Json:
    """Give a new game, its view and the levels. The build puts them in the page, which then need not wait for us."""
    saved = SavedGame(id="", seed=0, players={Side.RED: HUMAN, Side.WHITE: _FIRST_LEVEL}, game=Game())
    return {**_with_view(saved), "levels": list(LEVELS)}


def _with_view(saved: SavedGame) -> Json:
    return {"game": saved.to_json(), "view": view_of(saved.game)}
