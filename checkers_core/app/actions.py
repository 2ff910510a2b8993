"""What the players do to a game: move, resign, and offer or claim a draw. A sentence returned is a remark."""

from checkers_core import words
from checkers_core.app.fields import RequestError
from checkers_core.app.saved_game import FRIEND, HUMAN, SavedGame
from checkers_core.engine.draws import claims_repetition, objection_to_draw
from checkers_core.engine.levels import LEVELS
from checkers_core.engine.thinking import Clock, Thinking
from checkers_core.errors import IllegalMoveError


def play(saved: SavedGame, move: str) -> None:
    """Play a human's move."""
    if saved.game.outcome:
        raise IllegalMoveError(words.GAME_OVER)
    if saved.player_to_move != HUMAN:
        raise RequestError(words.FRIENDS_TURN if saved.player_to_move == FRIEND else words.NOT_HUMANS_TURN)
    saved.advance(move)
    saved.undone = ()


def reply(saved: SavedGame, clock: Clock | None) -> Thinking[None]:
    """Play the computer's move, unless it would rather claim a repetition."""
    if saved.game.outcome:
        raise IllegalMoveError(words.GAME_OVER)
    if saved.player_to_move not in LEVELS:
        raise RequestError(words.NOT_COMPUTERS_TURN)
    level = LEVELS[saved.player_to_move]
    if (yield from claims_repetition(level, saved.game)):
        saved.game.claim_repetition()
    else:
        saved.advance((yield from level.think(saved.game, saved.seed, clock)))
    saved.undone = ()


def resign(saved: SavedGame) -> None:
    """Resign for the human; of two, for the one who is to move."""
    if not saved.game.outcome:
        saved.game.resign(saved.human_side(saved.game.position.turn))


def offer_draw(saved: SavedGame) -> Thinking[str | None]:
    """Offer a draw, or accept a friend's offer. Two humans at one device have agreed already."""
    if saved.game.outcome:
        return None
    side = saved.human_side(saved.game.position.turn)
    opponent = saved.players[side.other]
    if opponent == FRIEND and saved.draw_offer is not side.other:
        saved.draw_offer = side
        return words.DRAW_OFFERED
    if opponent in LEVELS and (objection := (yield from objection_to_draw(LEVELS[opponent], saved.game, side.other))):
        return objection
    saved.game.agree_draw()
    return None


def claim_draw(saved: SavedGame) -> str | None:
    """Claim a draw by repetition."""
    if saved.game.can_claim_repetition:
        saved.game.claim_repetition()
    return None if saved.game.outcome else words.NO_REPETITION
