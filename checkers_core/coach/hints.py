"""The engine's move, with a reason only where counting pieces proves one."""

from typing import NamedTuple

from checkers_core import words
from checkers_core.coach.material import WON, lead_of, secures
from checkers_core.engine.analysis import Limit, deepen
from checkers_core.engine.levels import LEVELS
from checkers_core.engine.thinking import Thinking
from checkers_core.errors import IllegalMoveError
from checkers_core.rules.game import Game
from checkers_core.rules.move import Move
from checkers_core.rules.movegen import jumpers

_LIMIT = Limit(nodes=20_000)
# A gain or a loss must show at both distances, so that a piece that is only lent does not count.
_NEAR = 3
_FAR = 7
_WIN_IN_SIGHT = 4


class Hint(NamedTuple):
    """A good move. The reason is a sentence, or empty."""

    move: Move
    reason: str


def hint(game: Game) -> Thinking[Hint]:
    """Advise the side to move."""
    legal = game.legal_moves
    if not legal:
        raise IllegalMoveError(words.GAME_OVER)
    if len(legal) == 1:
        return Hint(legal[0], words.HINT_ONLY_MOVE)
    if game.rules.must_capture:
        move = (yield from deepen(game, legal, _LIMIT, tables=True, clock=None)).move
    else:
        move = yield from LEVELS["hard"].think(game, seed=0)
    return Hint(move, (yield from reason_for(game, move)))


def reason_for(game: Game, move: Move) -> Thinking[str]:
    """Give the weightiest thing that can be proved in a move's favour, or nothing."""
    lead = lead_of(game.position)
    if (yield from secures(game, move, WON, _WIN_IN_SIGHT)):
        return words.HINT_WINS_GAME
    if (yield from _keeps(game, move, lead + 1)):
        just_lost = len(game.moves[-1].captures) if game.moves else 0
        gains = not just_lost or (yield from _keeps(game, move, lead + just_lost + 1))
        return words.HINT_WINS_PIECE if gains else words.HINT_WINS_PIECE_BACK
    if move.crowns:
        return words.HINT_GETS_KING
    if not (yield from _keeps(game, move, lead)):
        return ""
    red, own, other, kings = game.position.raw
    if jumpers(not red, other, own, kings) and (yield from _forfeits(game, None, lead)):
        return words.HINT_SAVES_PIECE.format(other=words.SIDES[game.position.turn.other])
    for rival in game.legal_moves:
        # A move that simply leaves a piece to be taken does not walk into a shot.
        if rival != move and (yield from secures(game, rival, lead, 0)) and (yield from _forfeits(game, rival, lead)):
            return words.HINT_AVOIDS_SHOT.format(move=words.path(rival.path))
    return ""


def _keeps(game: Game, move: Move, lead: int) -> Thinking[bool]:
    return (yield from secures(game, move, lead, _NEAR)) and (yield from secures(game, move, lead, _FAR))


def _forfeits(game: Game, move: Move | None, lead: int) -> Thinking[bool]:
    return not (yield from secures(game, move, lead, _NEAR)) and not (yield from secures(game, move, lead, _FAR))
