"""The computer as a player: which event it sends next."""

from checkers_core.app.fields import Json, RequestError
from checkers_core.app.saved_game import SavedGame
from checkers_core.engine.draws import claims_repetition, objection_to_draw
from checkers_core.engine.levels import LEVELS
from checkers_core.engine.thinking import Clock, Thinking
from checkers_core.errors import IllegalMoveError
from checkers_core.language import tr
from checkers_core.rules.side import Side


def decide(saved: SavedGame, side: Side, clock: Clock | None) -> Thinking[Json]:
    """Answer the other side's offer of a draw if one stands, or else claim a draw, or else move."""
    game, level = saved.game, LEVELS.get(saved.players[side])
    if game.outcome:
        raise IllegalMoveError(tr("The game is over."))
    if level and saved.draw_offer is side.other:
        if objection := (yield from objection_to_draw(level, game, side)):
            return {"type": "declineDraw", "side": side, "remark": objection}
        return {"type": "offerDraw", "side": side}
    if not level or side is not game.position.turn:
        raise RequestError(tr("It is not the computer’s turn."))
    if (yield from claims_repetition(level, game)):
        return {"type": "claimDraw", "side": side}
    move = yield from level.think(game, saved.seed, clock)
    return {"type": "move", "move": move.numbered}
