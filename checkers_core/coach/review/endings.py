"""What each move is worth in a position that the tables hold, with the counts towards a draw taken in."""

from collections.abc import Iterator

from checkers_core.coach.review.comparison import Prospect
from checkers_core.engine.endgame_play import merit, perfect_line
from checkers_core.engine.endgame_results import exact_result
from checkers_core.engine.scores import TABLE_WIN
from checkers_core.engine.thinking import Thinking
from checkers_core.rules.game import Game
from checkers_core.rules.move import Move
from checkers_core.rules.position import Position

_WINS_AT_ONCE = (1, 0)


def weigh_ending(game: Game, move: Move) -> Thinking[tuple[Prospect, Prospect]]:
    """Give the prospects of a move and of the best, which is the same move if that keeps the result."""
    result = yield from exact_result(game)
    for best in (move, *_best_first(game.position)):
        if (yield from exact_result(game, best)) is result:
            break
    return (yield from _prospect(game, move)), (yield from _prospect(game, best))


def _prospect(game: Game, move: Move) -> Thinking[Prospect]:
    result, line = (yield from exact_result(game, move)), (yield from perfect_line(game, move))
    if not result and not game.outcome_after(move):
        line += _captures(game.position.after(move))
    return Prospect(result * TABLE_WIN, line)


def _captures(position: Position) -> Iterator[Move]:
    """Play out the captures that are pending. A draw has no line, but these show what it cost."""
    while (moves := _best_first(position)) and moves[0].captures:
        yield moves[0]
        position = position.after(moves[0])


def _best_first(position: Position) -> list[Move]:
    """Order the moves as the engine does, except that one that ends the game is as good as any."""
    return sorted(position.moves(), key=lambda move: min(merit(position, move), _WINS_AT_ONCE), reverse=True)
