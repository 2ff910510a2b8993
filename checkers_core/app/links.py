"""Sending a game to a friend, and receiving one.

Each end keeps the game under the shared id and its own side, so that both ends can live in one browser.
"""

import re

from checkers_core.app.saved_game import FRIEND, HUMAN, SavedGame
from checkers_core.notation.link import SentGame, format_code
from checkers_core.rules.side import Side


def send(saved: SavedGame) -> str:
    """Give the game's code."""
    return format_code(as_sent(saved))


def as_sent(saved: SavedGame) -> SentGame:
    """Keep what a link holds. Of two humans, the one who has just moved is the sender."""
    shared_id = re.sub(r"-(red|white)\Z", "", saved.id)
    sender = saved.human_side(saved.game.position.turn.other)
    return SentGame(shared_id, saved.game, sender, saved.draw_offer)


def receive(sent: SentGame) -> tuple[SavedGame, SavedGame]:
    """Open a game from a link: as its receiver holds it, and as its sender does."""
    return _played_as(sent, sent.sender.other), _played_as(sent, sent.sender)


def _played_as(sent: SentGame, side: Side) -> SavedGame:
    players = {side: HUMAN, side.other: FRIEND}
    return SavedGame(f"{sent.id}-{side}", seed=0, players=players, game=sent.game, draw_offer=sent.draw_offer)
