"""The engine's move, with a reason only where counting pieces proves one."""

from typing import NamedTuple

from checkers_core.coach.material import WON, lead_of, secures
from checkers_core.engine.analysis import Limit, can_analyse, deepen
from checkers_core.engine.levels import LEVELS
from checkers_core.engine.thinking import Thinking, within
from checkers_core.errors import IllegalMoveError
from checkers_core.language import tr, untranslated
from checkers_core.phrases import spoken_path
from checkers_core.rules.game import Game
from checkers_core.rules.move import Move

_LIMIT = Limit(nodes=20_000)
# A gain or a loss must show at both distances, so that a piece that is only lent does not count.
_NEAR_PLIES = 3
_FAR_PLIES = 7
_FAR_PLIES_IF_KINGS_FLY = 5
_WIN_PLIES = 4
_PAUSES_FOR_A_REASON = 400
_SAVES_PIECE = {
    "red": untranslated("It saves a piece: Red was threatening to win one."),
    "black": untranslated("It saves a piece: Black was threatening to win one."),
    "white": untranslated("It saves a piece: White was threatening to win one."),
}


class Hint(NamedTuple):
    """A good move. The reason is a sentence, or empty."""

    move: Move
    reason: str


def hint(game: Game) -> Thinking[Hint]:
    """Advise the side to move."""
    legal = game.legal_moves
    if not legal:
        raise IllegalMoveError(tr("The game is over."))
    if len(legal) == 1:
        return Hint(legal[0], tr("It is the only move."))
    if can_analyse(game):
        move = (yield from deepen(game, legal, _LIMIT, tables=True, clock=None)).move
    else:
        move = yield from LEVELS["hard"].think(game, seed=0)
    if game.variant.tuned_generator:
        return Hint(move, (yield from reason_for(game, move)))
    # With flying kings a proof can take millions of nodes, and a hint with no reason is better than a late one.
    return Hint(move, (yield from within(reason_for(game, move), _PAUSES_FOR_A_REASON)) or "")


def reason_for(game: Game, move: Move) -> Thinking[str]:
    """Give the most important thing that can be proved in a move's favour, or nothing."""
    lead = lead_of(game.position)
    if (yield from secures(game, move, WON, _WIN_PLIES)):
        return tr("It wins the game.")
    if (yield from _keeps(game, move, lead + 1)):
        just_lost = len(game.moves[-1].captures) if game.moves else 0
        gains = not just_lost or (yield from _keeps(game, move, lead + just_lost + 1))
        if not gains:
            return tr("It wins a piece back.")
        gains_more = yield from _keeps(game, move, lead + just_lost + 2)
        return tr("It wins more than one piece.") if gains_more else tr("It wins a piece.")
    if move.crowns:
        return tr("It gets a king.")
    if not (yield from _keeps(game, move, lead)):
        return ""
    red, own, other, kings = game.position.raw
    if game.variant.generator.jumpers(not red, other, own, kings) and (yield from _forfeits(game, None, lead)):
        return tr(_SAVES_PIECE[game.variant.colour(game.turn.other)])
    for rival in game.legal_moves:
        # A move that simply leaves a piece to be taken does not walk into a shot.
        if rival != move and (yield from secures(game, rival, lead, 0)) and (yield from _forfeits(game, rival, lead)):
            return tr("It avoids a shot: {move} would lose a piece.", move=spoken_path(rival.path))
    return ""


def _far_plies(game: Game) -> int:
    return _FAR_PLIES_IF_KINGS_FLY if game.variant.movement.kings_fly else _FAR_PLIES


def _keeps(game: Game, move: Move, lead: int) -> Thinking[bool]:
    return (yield from secures(game, move, lead, _NEAR_PLIES)) and (
        yield from secures(game, move, lead, _far_plies(game))
    )


def _forfeits(game: Game, move: Move | None, lead: int) -> Thinking[bool]:
    return not (yield from secures(game, move, lead, _NEAR_PLIES)) and not (
        yield from secures(game, move, lead, _far_plies(game))
    )
