"""Sets the scene: a saved game, a Python that has not arrived yet, or one that will fail."""

import json
from urllib.parse import urlsplit

from checkers_core import Game
from checkers_core.app.requests import with_view
from checkers_core.app.saved_game import HUMAN, SavedGame
from checkers_core.rules.position import Side
from tests.browser.player import START, Player

ONE_JUMP_TO_WIN = "B:W18:B14"


def saved_game(site_url, start=START, moves=(), level="easy", seed=1, **details):
    """A `storage_state` in which the player's own game has come this far. `details` go to `SavedGame`."""
    game = Game(start)
    for move in moves:
        game.play(move)
    saved = SavedGame(id="staged", seed=seed, players={Side.RED: HUMAN, Side.WHITE: level}, game=game, **details)
    values = {
        "checkers:current": {"id": saved.id},
        "checkers:game:staged": {**with_view(saved), "pending": None, "counted": True},
    }
    items = [{"name": key, "value": json.dumps({"version": 1, **value})} for key, value in values.items()]
    return {"origins": [{"origin": "http://" + urlsplit(site_url).netloc, "localStorage": items}]}


def hold_python(page):
    """From the next load on, the runtime's downloads neither end nor fail in this tab. It also saves seconds."""
    page.add_init_script("if (!sessionStorage.pythonReleased) window.fetch = () => new Promise(() => {});")


def release_python(page):
    """Undoes `hold_python`, from the next load on."""
    page.evaluate("sessionStorage.pythonReleased = true")


def without_python(page, by="mouse"):
    """A player at the open page, with as much of the game as works while Python loads."""
    hold_python(page)
    return Player(page, by).open()


def sabotage(page, statement):
    """Makes the current worker run `statement` in place of its next request."""
    page.workers[-1].evaluate(f"() => {{ self.onmessage = () => {{ {statement} }} }}")
