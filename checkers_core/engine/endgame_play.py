"""Playing from the tables: win by the shortest line, and otherwise give a human every chance to go wrong."""

from collections.abc import Callable
from itertools import groupby, islice

from checkers_core.engine.endgame_results import EndgameSolver, Result, State
from checkers_core.engine.endgames import DRAWN, is_win, plies_of
from checkers_core.engine.lookahead import look_ahead
from checkers_core.engine.thinking import Thinking, until
from checkers_core.rules.game import Game
from checkers_core.rules.generator import RawPosition
from checkers_core.rules.move import Move
from checkers_core.rules.options import Rules
from checkers_core.rules.position import Position

# A mistake on the second move from now counts for less, since the opponent may avoid that position.
_LATER_WEIGHT = 0.5
_WIN_SEARCH_PLIES = 5
# A flying king may have dozens of moves that are equally good, and comparing them is slow.
_MOST_COMPARED = 8


def best_in_ending(
    game: Game, candidates: list[Move], is_out_of_time: Callable[[], bool] = lambda: False
) -> Thinking[Move]:
    """Choose in a position that the tables hold. Among equals the first wins, so shuffle them for variety.

    A move that is chosen in a hurry keeps the result too, and makes progress, but may set no trap.
    """
    solver = EndgameSolver(game.variant, game.rules)
    result = yield from solver.result(solver.state_of(game))
    if result is Result.WIN:
        # The tables know the quickest way to the next capture, which near the end may not be the quickest win.
        found = yield from until(look_ahead(game, candidates, _WIN_SEARCH_PLIES), is_out_of_time)
        move, wins = found or (candidates[0], False)
        if wins and not _allows_claim(game, move):
            return move
    # The candidates may leave out every move that keeps the result.
    while not (equals := (yield from _best_that_give(result, game, candidates, solver))):
        result = Result(result - 1)
    if len(equals) == 1:
        return equals[0]
    return (yield from until(_best_of_equals(result, game, equals, solver), is_out_of_time)) or equals[0]


def _best_of_equals(result: Result, game: Game, equals: list[Move], solver: EndgameSolver) -> Thinking[Move]:
    """Take the shortest win, or else the move that leaves the most ways to go wrong."""
    position, state, scores = game.position, solver.state_of(game), []
    for move in equals[:_MOST_COMPARED]:
        length = len((yield from _line(solver, position, state, move)))
        if result is Result.WIN:
            scores.append((0.0, -length))
        else:
            scores.append(((yield from _chance_of_mistake(solver, position.after(move).raw, moves_ahead=2)), length))
    return equals[scores.index(max(scores))]


def perfect_line(game: Game, move: Move) -> Thinking[list[Move]]:
    """Give a move and the perfect play after it, to the win. A draw has no end, so its line is the move alone."""
    solver = EndgameSolver(game.variant, game.rules)
    return (yield from _line(solver, game.position, solver.state_of(game), move))


def merit(position: Position, move: Move) -> tuple[int, int]:
    """Rank a move, with fresh counts: by its result, and then by how soon it wins or how long it holds out."""
    solver = EndgameSolver(position.variant, Rules())
    return _merit(solver, position, solver.fresh(position.raw), move)


def _merit(solver: EndgameSolver, position: Position, state: State, move: Move) -> tuple[int, int]:
    reply = solver.verdict(solver.after(state, position.after(move).raw))
    if reply == DRAWN:
        return Result.DRAW, 0
    if is_win(reply):
        return Result.LOSS, plies_of(reply)
    return Result.WIN, -plies_of(reply) if position.is_quiet(move) else 1


def _best_that_give(result: Result, game: Game, candidates: list[Move], solver: EndgameSolver) -> Thinking[list[Move]]:
    """List the moves of the highest rank among those with this result."""
    position, state = game.position, solver.state_of(game)
    is_saved_by_count = result is Result.DRAW and solver.fresh_result(position.raw) < 0
    ranks = {}
    for move in candidates:
        yield
        risks_win = result is Result.WIN and _allows_claim(game, move)
        runs_count = is_saved_by_count and position.is_quiet(move)
        # Of the moves that a running count makes draws, one that would otherwise win keeps the most chances.
        otherwise = -solver.fresh_result(position.after(move).raw) if result is Result.DRAW else 0
        ranks[move] = not risks_win, runs_count, _merit(solver, position, state, move), otherwise

    found = []
    for _, equals in groupby(sorted(candidates, key=ranks.__getitem__, reverse=True), key=ranks.__getitem__):
        for move in equals:
            if (yield from solver.result(solver.after(state, position.after(move).raw))) is result.opposite:
                found.append(move)  # noqa: PERF401 - a comprehension cannot pause
        if found:
            break
    return found


def _allows_claim(game: Game, move: Move) -> bool:
    """Tell whether the other side could claim a draw by repetition after a move."""
    after, claimable = game.position.after(move), game.claimable_positions
    return bool(claimable) and not claimable.isdisjoint([after, *map(after.after, after.moves())])


def _line(solver: EndgameSolver, position: Position, state: State, first: Move) -> Thinking[list[Move]]:
    line, position = [first], position.after(first)
    state = solver.after(state, position.raw)
    result = yield from solver.result(state)
    while result is not Result.DRAW and (moves := position.moves()):
        yield
        result, merits = result.opposite, {move: _merit(solver, position, state, move) for move in moves}
        for move in sorted(moves, key=merits.__getitem__, reverse=True):
            if (yield from solver.result(after := solver.after(state, position.after(move).raw))) is result:
                break
        line.append(move)
        position, state = position.after(move), after
    return line


def _chance_of_mistake(solver: EndgameSolver, position: RawPosition, moves_ahead: int) -> Thinking[float]:
    """Estimate how likely the side to move is to worsen its result, if any move is as likely as another."""
    result, replies = solver.fresh_result(position), [*solver.replies(position)]
    mistakes = 0.0
    for after in replies:
        if solver.fresh_result(after) != -result:
            mistakes += 1
        elif moves_ahead > 1:
            worst = 0.0
            answers = (answer for answer in solver.replies(after) if solver.fresh_result(answer) == result)
            for answer in islice(answers, _MOST_COMPARED):
                yield
                worst = max(worst, (yield from _chance_of_mistake(solver, answer, moves_ahead - 1)))
            mistakes += _LATER_WEIGHT * worst
    return mistakes / len(replies) if replies else 0.0
