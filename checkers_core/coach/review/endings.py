"""What each move is worth in a position that the tables hold, with the 40-move count taken in."""

from checkers_core.coach.review.comparison import Prospect
from checkers_core.engine.endgame_play import merit, perfect_line, table_verdict
from checkers_core.engine.endgames import is_win, plies_of
from checkers_core.engine.scores import TABLE_WIN
from checkers_core.engine.thinking import Thinking
from checkers_core.rules.game import Game
from checkers_core.rules.move import Move
from checkers_core.rules.position import Position

_MOST_POSITIONS = 150
_WINS_AT_ONCE = (1, 0)


def weigh_ending(game: Game, move: Move) -> Thinking[tuple[Prospect, Prospect]]:
    """Give the prospects of a move and of the best, which is the same move if that keeps the result."""
    played = best = move
    played_result = best_result = yield from _result(game, move)
    for rival in _best_first(game.position):
        if rival != played and best_result < 1 and (result := (yield from _result(game, rival))) > best_result:
            best, best_result = rival, result
    return _prospect(game, played, played_result), _prospect(game, best, best_result)


def _prospect(game: Game, move: Move, result: int) -> Prospect:
    return Prospect(result * TABLE_WIN, [move, *(perfect_line(game.position.after(move)) if result else ())])


def _best_first(position: Position) -> list[Move]:
    """Order the moves as the engine does, except that one that ends the game is as good as any."""
    return sorted(position.moves(), key=lambda move: min(merit(position, move), _WINS_AT_ONCE), reverse=True)


def _result(game: Game, move: Move) -> Thinking[int]:
    """Give 1, 0 or -1 for a move that wins, draws or loses."""
    position, left = game.position, game.plies_to_draw
    result, _ = merit(position, move)
    if result and left is not None and position.is_quiet(move):
        return result if (yield from _ends_in_time(position.after(move), left - 1, {})) else 0
    return result


def _ends_in_time(position: Position, left: int, known: dict[tuple[Position, int], bool]) -> Thinking[bool]:
    """Tell whether a won or lost ending is still so, with this many quiet plies left.

    It is if the tables' count fits. If not, the loser may yet be made to capture or move a man, which starts the count
    again. That is looked for among a limited number of positions, the likeliest first.
    """
    verdict = table_verdict(position)
    if plies_of(verdict) <= left:
        return True
    if (position, left) in known or not left or len(known) >= _MOST_POSITIONS:
        return known.get((position, left), False)
    yield
    winning = is_win(verdict)
    # The winner needs one move that is in time, and the loser one that is not.
    known[position, left] = not winning
    for move in filter(position.is_quiet, _best_first(position)):
        if winning and merit(position, move)[0] < 1:
            continue
        if (yield from _ends_in_time(position.after(move), left - 1, known)) == winning:
            known[position, left] = winning
            break
    return known[position, left]
