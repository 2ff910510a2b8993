"""The finished games that the page stores under `past:<id>`, in a quarter of the room. See docs/formats.md."""

from checkers_core.app.fields import Json, field
from checkers_core.app.narration import listed_moves
from checkers_core.app.saved_game import SavedGame
from checkers_core.engine.thinking import Thinking
from checkers_core.errors import CheckersError
from checkers_core.language import Text
from checkers_core.notation.packed import unpack
from checkers_core.rules.position import Position
from checkers_core.rules.variants import variant_named

_USUAL: Json = {
    "version": 2,
    "variant": "english",
    "rules": {"drawPlies": 80, "mustCapture": True},
    "helped": False,
    "undone": [],
    "ending": None,
    "drawOffer": None,
}
"""A past game leaves out the usual start, and each field with this value. These are part of the format."""


def unpacked(value: Json, game_id: str) -> Json:
    """Give the game that a stored value holds, as `SavedGame.from_json` reads it."""
    game = _USUAL | field(value, "game", dict)
    start = Position.start(variant_named(field(game, "variant", str)))
    return {"start": start.fen} | game | {"id": game_id, "moves": unpack(field(game, "moves", str))}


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
        moves[game_id] = listed_moves(saved.game) if saved else None
        yield
    return {"moves": moves}
