"""What each move is worth in a position that the tables hold, with the 40-move count taken in."""

from checkers_core.coach.review.comparison import Prospect
from checkers_core.engine.endgame_play import perfect_line, table_verdict
from checkers_core.engine.endgames import DRAWN, is_win, plies_of
from checkers_core.engine.scores import TABLE_WIN
from checkers_core.engine.thinking import Thinking
from checkers_core.rules.game import Game
from checkers_core.rules.move import Move
from checkers_core.rules.position import Position

_MOST_POSITIONS = 150


def weigh_ending(game: Game, move: Move) -> Thinking[tuple[Prospect, Prospect]]:
    """Give the prospects of a move and of the best, which is the same move if that keeps the result."""
    played = best = move
    played_result = best_result = yield from _result(game, move)
    for rival in sorted(game.legal_moves, key=lambda rival: _urgency(game.position, rival)):
        if rival != played and best_result < 1 and (result := (yield from _result(game, rival))) > best_result:
            best, best_result = rival, result
    return _prospect(game, played, played_result), _prospect(game, best, best_result)


def _prospect(game: Game, move: Move, result: int) -> Prospect:
    return Prospect(result * TABLE_WIN, [move, *(perfect_line(game.position.after(move)) if result else ())])


def _urgency(position: Position, move: Move) -> tuple[int, int]:
    """Put the quickest wins first, then the draws, then the losses that hold out longest."""
    reply = table_verdict(position.after(move))
    if reply == DRAWN:
        return 0, 0
    plies = plies_of(reply) if position.is_quiet(move) else 0
    return (1, -plies) if is_win(reply) else (-1, plies)


def _result(game: Game, move: Move) -> Thinking[int]:
    """Give 1, 0 or -1 for a move that wins, draws or loses."""
    after = game.position.after(move)
    if (reply := table_verdict(after)) == DRAWN:
        return 0
    left = game.plies_to_draw
    if left is not None and game.position.is_quiet(move) and not (yield from _ends_in_time(after, left - 1, {})):
        return 0
    return -1 if is_win(reply) else 1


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
    for (worth, _), move in sorted((_urgency(position, move), move) for move in position.moves()):
        if not position.is_quiet(move) or (winning and worth >= 0):
            continue
        if (yield from _ends_in_time(position.after(move), left - 1, known)) == winning:
            known[position, left] = winning
            break
    return known[position, left]
