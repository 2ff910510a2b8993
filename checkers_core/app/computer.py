"""The computer as a player: which event it sends next, and what it thinks about meanwhile."""

from dataclasses import dataclass, field
from functools import lru_cache

from checkers_core.app import pacing
from checkers_core.app.fields import Json, RequestError
from checkers_core.app.saved_game import SavedGame
from checkers_core.engine.draws import claims_repetition, objection_to_draw
from checkers_core.engine.levels import LEVELS
from checkers_core.engine.players import Level, Serious
from checkers_core.engine.thinking import Clock, Thinking
from checkers_core.engine.transpositions import HashTable
from checkers_core.errors import IllegalMoveError
from checkers_core.language import tr
from checkers_core.rules.game import Game
from checkers_core.rules.side import Side
from checkers_core.rules.variant import Variant


@dataclass(slots=True)
class _Kept:
    """What lasts from one move to the next. It is only a cache."""

    table: HashTable = field(default_factory=HashTable)
    to_ponder: Level | None = None
    """The level that has moved last, until it has pondered."""


@lru_cache(maxsize=1)
def _kept_for(game_id: str, variant: Variant) -> _Kept:  # noqa: ARG001 - they are the cache's key
    return _Kept()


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
    pace = pacing.pace_of(saved, clock)
    if (yield from pace.within(claims_repetition(level, game))):
        return {"type": "claimDraw", "side": side}
    kept = _kept_for(saved.id, game.variant)
    move = yield from pace.think(level, game, saved.seed, kept.table)
    kept.to_ponder = level if ponders(level) else None
    return {"type": "move", "move": move.numbered}


def ponders(level: Level) -> bool:
    """Tell whether a level gains by thinking on the player's time."""
    return isinstance(level, Serious) and level.keeps_table


def ponder(saved: SavedGame, clock: Clock | None) -> Thinking[bool]:
    """Think on the player's time, at most once after each of the computer's moves. Tell whether it did."""
    kept = _kept_for(saved.id, saved.game.variant)
    level, kept.to_ponder = kept.to_ponder, None
    if level:
        yield from think_ahead(level, saved.game, clock, kept.table)
    return level is not None


def think_ahead(level: Level, game: Game, clock: Clock | None, table: HashTable) -> Thinking[None]:
    """Fill the table by choosing the next move that is not forced, whichever side's it is.

    That gains as much as guessing the player's move and searching the answer to it, and no guess can be wrong.
    """
    ahead = game.copy()
    while not ahead.outcome and len(ahead.legal_moves) == 1:
        ahead.play(ahead.legal_moves[0])
    if not ahead.outcome:
        yield from level.think(ahead, 0, clock, table)
