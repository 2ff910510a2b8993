"""What makes a line a puzzle: at each of the solver's turns one move wins, and no other even wins a piece."""

from typing import NamedTuple

from checkers_core import Game, Move, Position
from checkers_core.coach.material import lead_of, secures
from checkers_core.coach.puzzle_attempt import REFUTATION_NODES, level_answers
from checkers_core.coach.puzzles import Puzzle
from checkers_core.engine.thinking import finish
from tools import twin
from tools.twin import player

NODES = 60_000
LONGEST = 15
_PLIES_TO_KEEP = 3
_PLIES_TO_COUNT = 11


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


def holds(puzzle: Puzzle) -> bool:
    """Tell whether each of the solver's choices wins against any defence, and every other try deserves to fail."""
    turns = [puzzle.game(plies) for plies in range(0, len(puzzle.line), 2)]
    solver_moves = puzzle.game(len(puzzle.line)).moves[1::2]
    choices = [(game, move) for game, move in zip(turns, solver_moves, strict=True) if len(game.legal_moves) > 1]
    wrong_tries = [game.position.after(other) for game, move in choices for other in game.legal_moves if other != move]
    return (
        not any(map(has_won_a_piece, wrong_tries))
        and all(map(_has_level_answer, wrong_tries))
        and all(_others_fail(game, move, CHECK) and _wins(game, move, CHECK) for game, move in choices)
    )


def has_won_a_piece(position: Position) -> bool:
    """Tell whether the side that has just moved can force a lead in pieces, or a win, now or within a few moves.

    The engine's score cannot tell: a piece that is won at the cost of a king, or into a drawn ending, scores nothing.
    """
    board = twin.board(position)
    return not all(twin.library(position.variant).reaches_lead(board, 0, plies) for plies in range(_PLIES_TO_COUNT + 1))


def _has_level_answer(position: Position) -> bool:
    """Tell whether the answer that the coach would give to a wrong try really ends the solver's chance."""
    game = Game(position)
    return best(game, finish(level_answers(game)), REFUTATION_NODES)[1] >= -CHECK.not_winning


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
