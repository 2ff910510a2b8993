"""Requests as the page makes them, through JSON."""

import json

from checkers_core.app import opening
from checkers_core.app.requests import serve
from checkers_core.engine.thinking import finish

NEW_GAME = json.loads(json.dumps(opening()["variants"][0]["game"]))


def ask(kind, game=None, **fields):
    return json.loads(json.dumps(finish(serve({"type": kind, "game": game, **fields}))))


def apply(kind, game, **fields):
    return ask("apply", game, event={"type": kind, **fields})


def after_computer(game, side):
    """Apply the event that the computer on this side sends."""
    return ask("apply", game, event=ask("decide", game, side=side)["event"])


def game_of(red, white, moves="", **fields):
    return {**NEW_GAME, "id": "k3x9", "players": {"red": red, "white": white}, "moves": moves.split(), **fields}
