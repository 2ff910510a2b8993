"""The finished games that the page stores under `past:<id>`, in a quarter of the room. See docs/formats.md."""

from checkers_core.app.fields import Json, field
from checkers_core.app.narration import notation_of
from checkers_core.app.saved_game import SavedGame
from checkers_core.engine.thinking import Thinking
from checkers_core.errors import CheckersError
from checkers_core.language import Text, for_page
from checkers_core.notation.packed import unpack

_USUAL: Json = {
    "version": 1,
    "rules": {"drawPlies": 80, "mustCapture": True},
    "start": "B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12",
    "helped": False,
    "undone": [],
    "ending": None,
    "drawOffer": None,
}
"""A past game leaves out each field that has this value. They belong to the format, and never change."""


def unpacked(value: Json, game_id: str) -> Json:
    """Give the game that a stored value holds, as `SavedGame.from_json` reads it."""
    game = field(value, "game", dict)
    return _USUAL | game | {"id": game_id, "moves": unpack(field(game, "moves", str))}


def replayed(value: Json, game_id: str) -> SavedGame | None:
    """Play through the game that a stored value holds, or give None if it is damaged."""
    try:
        return SavedGame.from_json(unpacked(value, game_id))
    except CheckersError:
        return None


def serve(request: Json) -> Thinking[Json]:
    """For each stored value in `past`, by its id, give each ply's notation, or None if it is damaged."""
    moves: dict[str, list[Text] | None] = {}
    for game_id, value in field(request, "past", dict).items():
        saved = replayed(value, game_id)
        moves[game_id] = [for_page(notation_of(move)) for move in saved.game.moves] if saved else None
        yield
    return {"moves": moves}
