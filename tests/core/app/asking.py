"""Requests as the page makes them, through JSON."""

import json

from checkers_core.app import opening
from checkers_core.app.requests import serve
from checkers_core.engine.thinking import finish

NEW_GAME = json.loads(json.dumps(opening()["game"]))


def ask(kind, game=None, **fields):
    return json.loads(json.dumps(finish(serve({"type": kind, "game": game, **fields}))))


def game_of(red, white, moves="", **fields):
    return {**NEW_GAME, "id": "k3x9", "players": {"red": red, "white": white}, "moves": moves.split(), **fields}
