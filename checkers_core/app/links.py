"""Sending a game to a friend, and receiving one.

Each end keeps the game under the shared id and its own side, so that both ends can live in one browser.
"""

import re

from checkers_core.app.saved_game import FRIEND, HUMAN, SavedGame
from checkers_core.notation.link import SentGame, format_code, parse_code


def send(saved: SavedGame) -> str:
    """Give the game's code. Of two humans, the one who has just moved is the sender."""
    shared_id = re.sub(r"-(red|white)\Z", "", saved.id)
    sender = saved.human_side(saved.game.position.turn.other)
    return format_code(SentGame(shared_id, saved.game, sender, saved.draw_offer))


def receive(pasted: str) -> SavedGame:
    """Open a game from its code, with the human here on the side opposite the sender's."""
    sent = parse_code(pasted)
    receiver = sent.sender.other
    players = {receiver: HUMAN, sent.sender: FRIEND}
    return SavedGame(f"{sent.id}-{receiver}", seed=0, players=players, game=sent.game, draw_offer=sent.draw_offer)
