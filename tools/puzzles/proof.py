"""What makes a line a puzzle: at each of the solver's turns one move wins a piece by force, and no other does.

The proof only counts pieces, so it stands whatever the engine's weights are.
"""

from ctypes import c_int

from checkers_core import Move, Position
from checkers_core.coach.puzzles import Puzzle
from tools import twin

_PLIES_TO_COUNT = 11
_PLIES_TO_COUNT_IF_KINGS_FLY = 9


def holds(puzzle: Puzzle) -> bool:
    """Tell whether each answer that the coach accepts wins a piece against any defence, and no other try does."""
    game = puzzle.game(len(puzzle.line))
    positions, line = game.positions[1:], game.moves[1:]

    def is_judged_rightly(ply: int, move: Move) -> bool:
        after = positions[ply].after(move)
        is_accepted = puzzle.accepts(ply, positions[ply], move, line[ply])
        return falls_to_shot(after) if is_accepted else not has_won_a_piece(after)

    turns = reversed(range(0, len(line), 2))  # The last are the quickest to prove.
    return all(is_judged_rightly(ply, move) for ply in turns for move in positions[ply].moves())


def has_won_a_piece(position: Position) -> bool:
    """Tell whether the side that has just moved can force a lead in pieces, or a win, by a shot or within a few moves.

    The engine's score cannot tell: a piece that is won at the cost of a king, or into a drawn ending, scores nothing.
    """
    board, library = twin.board(position), twin.library(position.variant)
    most = _PLIES_TO_COUNT_IF_KINGS_FLY if position.variant.movement.kings_fly else _PLIES_TO_COUNT
    return falls_to_shot(position) or not all(library.reaches_lead(board, 0, plies) for plies in range(most + 1))


def falls_to_shot(position: Position) -> bool:
    """Tell whether the side that has just moved wins a piece by a line that leaves the other only captures."""
    library = twin.library(position.variant)
    return bool(library.falls_to_shot(twin.board(position), c_int.in_dll(library, "LONGEST_SHOT").value - 1))
