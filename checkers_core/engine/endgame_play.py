"""Playing from the tables: win by the shortest line, and otherwise give a human every chance to go wrong."""

from itertools import groupby

from checkers_core.engine.endgame_results import EndgameSolver, Result, plies_left
from checkers_core.engine.endgames import DRAWN, is_loss, is_win, plies_of, plies_to_reset, table_verdict
from checkers_core.engine.lookahead import look_ahead
from checkers_core.engine.thinking import Thinking
from checkers_core.rules.game import Game
from checkers_core.rules.move import Move
from checkers_core.rules.position import Position

# A mistake on the second move from now counts for less, since the opponent may avoid that position.
_LATER_WEIGHT = 0.5
_WIN_SEARCH_PLIES = 5


def best_in_ending(game: Game, candidates: list[Move]) -> Thinking[Move]:
    """Choose in a position that the tables hold. Among equals the first wins, so shuffle them for variety."""
    position, left, solver = game.position, plies_left(game), EndgameSolver(game.rules)
    result = yield from solver.result(position, left)
    if result is Result.WIN:
        # The tables know the quickest way to the next capture, which near the end may not be the quickest win.
        move, wins = yield from look_ahead(game, candidates, _WIN_SEARCH_PLIES)
        if wins and not _allows_claim(game, move):
            return move
    # The candidates may leave out every move that keeps the result.
    while not (equals := (yield from _best_that_give(result, game, candidates, solver))):
        result = Result(result - 1)
    if len(equals) == 1:
        return equals[0]
    scores = []
    for move in equals:
        length = len((yield from _line(solver, position, left, move)))
        if result is Result.WIN:
            scores.append((0.0, -length))
        else:
            scores.append(((yield from _chance_of_mistake(position.after(move), moves_ahead=2)), length))
    return equals[scores.index(max(scores))]


def perfect_line(game: Game, move: Move) -> Thinking[list[Move]]:
    """Give a move and the perfect play after it, to the win. A draw has no end, so its line is the move alone."""
    return (yield from _line(EndgameSolver(game.rules), game.position, plies_left(game), move))


def merit(position: Position, move: Move) -> tuple[int, int]:
    """Rank a move, whatever the 40-move count: by its result, and then by how soon it wins or how long it holds out."""
    reply = table_verdict(position.after(move))
    if reply == DRAWN:
        return Result.DRAW, 0
    if is_win(reply):
        return Result.LOSS, plies_of(reply)
    return Result.WIN, -plies_of(reply) if position.is_quiet(move) else 1


def _best_that_give(result: Result, game: Game, candidates: list[Move], solver: EndgameSolver) -> Thinking[list[Move]]:
    """List the moves of the highest rank among those with this result."""
    position, left = game.position, plies_left(game)
    is_saved_by_count = result is Result.DRAW and is_loss(table_verdict(position))

    def rank(move: Move) -> tuple[bool, bool, tuple[int, int]]:
        risks_win = result is Result.WIN and _allows_claim(game, move)
        runs_count = is_saved_by_count and position.is_quiet(move)
        return not risks_win, runs_count, _merit_in_time(position, left, move)

    found = []
    for _, equals in groupby(sorted(candidates, key=rank, reverse=True), key=rank):
        for move in equals:
            yield
            if (yield from solver.result_after(position, left, move)) is result:
                found.append(move)
        if found:
            break
    return found


def _allows_claim(game: Game, move: Move) -> bool:
    """Tell whether the other side could claim a draw by repetition after a move."""
    after = game.position.after(move)
    return not game.claimable_positions.isdisjoint([after, *map(after.after, after.moves())])


def _merit_in_time(position: Position, left: int, move: Move) -> tuple[int, int]:
    """Rank a move as `merit` does. If the winner's own progress would come too late, the count must be reset first."""
    result, speed = merit(position, move)
    if result == Result.WIN and -speed >= left:
        return result, -left - plies_to_reset(*position.after(move).raw)
    return result, speed


def _line(solver: EndgameSolver, position: Position, left: int, first: Move) -> Thinking[list[Move]]:
    line = [first]
    result = yield from solver.result_after(position, left, first)
    while result is not Result.DRAW:
        yield
        position, left = position.after(line[-1]), solver.left_after(position, left, line[-1])
        result = result.opposite
        for move in _best_first(position, left):
            if (yield from solver.result_after(position, left, move)) is result:
                line.append(move)
                break
        else:
            break  # The loser has no move.
    return line


def _best_first(position: Position, left: int) -> list[Move]:
    return sorted(position.moves(), key=lambda move: _merit_in_time(position, left, move), reverse=True)


def _chance_of_mistake(position: Position, moves_ahead: int) -> Thinking[float]:
    """Estimate how likely the side to move is to worsen its result, if any move is as likely as another."""
    moves = position.moves()
    results = [merit(position, move)[0] for move in moves]
    mistakes = 0.0
    for move, result in zip(moves, results, strict=True):
        if result < max(results):
            mistakes += 1
        elif moves_ahead > 1:
            after, worst = position.after(move), 0.0
            for answer in after.moves():
                yield
                if merit(after, answer)[0] == -result:
                    worst = max(worst, (yield from _chance_of_mistake(after.after(answer), moves_ahead - 1)))
            mistakes += _LATER_WEIGHT * worst
    return mistakes / len(moves) if moves else 0.0
