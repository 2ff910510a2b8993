"""What makes a line a puzzle: at each of the solver's turns one move wins, and no other does."""

from typing import NamedTuple

from checkers_core import Game, Move, Position
from checkers_core.coach.material import lead_of, secures
from checkers_core.engine.thinking import finish
from tools.twin import player

NODES = 60_000
LONGEST = 15
_PLIES_TO_KEEP = 3


class Standard(NamedTuple):
    """How hard to look, and the scores that count as clear, in thousandths of a man."""

    nodes: int
    winning: int
    not_winning: int


CHECK = Standard(10 * NODES, winning=700, not_winning=400)
# Mining leaves a margin on both sides, because a deeper search moves every score a little.
MINE = Standard(NODES, winning=1_000, not_winning=200)
SKETCH = MINE._replace(nodes=4_000)


def best(game: Game, moves: list[Move], nodes: int) -> tuple[Move, int]:
    found = player.opinion(game, moves, nodes, tables=True)
    return moves[found.move], found.score


def solution(position: Position, standard: Standard) -> list[Move] | None:
    """Play the only win against the best defence, until a piece is gained for good. None if there is no such line."""
    game = Game(position)
    while len(game.moves) < LONGEST and (moves := game.legal_moves):
        move = moves[0]
        if len(moves) > 1:
            move, score = best(game, moves, standard.nodes)
            if score < standard.winning or not _others_fail(game, move, standard):
                return None
        is_over = _wins_for_good(game, move)
        game.play(move)
        if is_over:
            return game.moves
        if replies := game.legal_moves:
            game.play(best(game, replies, standard.nodes)[0] if len(replies) > 1 else replies[0])
    return None


def holds(position: Position, line: list[Move], standard: Standard) -> bool:
    """Tell whether each of the solver's choices in a line wins against any defence, and is alone in that."""
    game = Game(position)
    for ply, move in enumerate(line):
        is_choice = ply % 2 == 0 and len(game.legal_moves) > 1
        if is_choice and not (_wins(game, move, standard) and _others_fail(game, move, standard)):
            return False
        game.play(move)
    return True


def _wins(game: Game, move: Move, standard: Standard) -> bool:
    return best(game, [move], standard.nodes)[1] >= standard.winning


def _others_fail(game: Game, move: Move, standard: Standard) -> bool:
    others = [other for other in game.legal_moves if other != move]
    return best(game, others, standard.nodes)[1] <= standard.not_winning


def _wins_for_good(game: Game, move: Move) -> bool:
    """Tell whether a capture leaves its side ahead, with nothing to be taken in return, now or soon."""
    after = game.position.after(move)
    if not move.captures or lead_of(after) >= 0 or any(reply.captures for reply in after.moves()):
        return False
    return finish(secures(game, move, 1, _PLIES_TO_KEEP))
