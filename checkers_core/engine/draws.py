"""When the computer accepts or claims a draw. Each level goes by its own evaluation."""

from checkers_core.engine.players import Level
from checkers_core.engine.thinking import Thinking
from checkers_core.language import tr
from checkers_core.rules.game import Game
from checkers_core.rules.side import Side

# In hundredths of a man.
_BETTER = 40
_CLEARLY_WORSE = -80

_OPENING_PLIES = 20
_PLAYED_OUT_PIECES = 8
_PLAYED_OUT_QUIET_PLIES = 20


def objection_to_draw(level: Level, game: Game, side: Side) -> Thinking[str | None]:
    """Say why a level that plays `side` declines a draw, or give None if it accepts."""
    pieces = (game.position.red | game.position.white).bit_count()
    # A game from a set position may have no opening.
    if len(game.moves) < _OPENING_PLIES and pieces > game.variant.pieces_a_side:
        return tr("The computer declines the draw: the game has only just begun.")
    score = yield from level.assess(game, side)
    if score >= _BETTER:
        return tr("The computer declines the draw: it thinks that it is ahead.")
    played_out = pieces <= _PLAYED_OUT_PIECES or game.quiet_plies >= _PLAYED_OUT_QUIET_PLIES
    return (
        None
        if played_out or score <= _CLEARLY_WORSE
        else tr("The computer declines the draw: there is still plenty to play for.")
    )


def claims_repetition(level: Level, game: Game) -> Thinking[bool]:
    """Tell whether a level that is to move claims a draw instead."""
    return game.can_claim_repetition and (yield from level.assess(game, game.position.turn)) < _BETTER
