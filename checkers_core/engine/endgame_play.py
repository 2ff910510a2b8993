"""Playing from the tables: win by the shortest line, and otherwise give a human every chance to go wrong."""

from collections.abc import Iterator

from checkers_core.engine.endgames import DRAWN, is_win, plies_of, verdict_of
from checkers_core.engine.lookahead import look_ahead
from checkers_core.engine.thinking import Thinking
from checkers_core.rules.game import Game
from checkers_core.rules.move import Move
from checkers_core.rules.position import Position

# A mistake on the second move from now counts for less, since the opponent may avoid that position.
_LATER_WEIGHT = 0.5
_WIN_SEARCH_PLIES = 5
_DRAW_SEARCH_PLIES = 6


def best_in_ending(game: Game, candidates: list[Move]) -> Thinking[Move]:
    """Choose in a position that the tables hold. Among equals the first wins, so shuffle them for variety."""
    position = game.position
    if is_win(table_verdict(position)):
        # The tables know the quickest way to the next capture, which near the end may not be the quickest win.
        move, wins = yield from look_ahead(game, candidates, _WIN_SEARCH_PLIES)
        if wins:
            return move
    elif table_verdict(position) != DRAWN and game.plies_to_draw:
        for move in filter(position.is_quiet, candidates):
            yield
            if draw_comes_first(position.after(move), game.plies_to_draw - 1):
                return move
    best = max(merit(position, move) for move in candidates)
    equals = [move for move in candidates if merit(position, move) == best]
    scores = []
    for move in equals:
        yield
        after = position.after(move)
        length = sum(1 for _ in perfect_line(after))
        if is_win(table_verdict(position)):
            scores.append((0.0, -length))
        else:
            scores.append(((yield from _chance_of_mistake(after, moves_ahead=2)), length))
    return equals[scores.index(max(scores))]


def perfect_line(position: Position) -> Iterator[Move]:
    """Play a won or lost ending out. A drawn one has no end, and so no line."""
    while table_verdict(position) != DRAWN and (moves := position.moves()):
        move = max(moves, key=lambda move: merit(position, move))
        yield move
        position = position.after(move)


def draw_comes_first(position: Position, plies_left: int | None) -> bool:
    """Tell whether the loser can be seen to run out the count by king moves, which the tables know nothing of."""
    verdict, moves = table_verdict(position), position.moves()
    if plies_left is None or plies_left > _DRAW_SEARCH_PLIES or not moves:
        return False
    if verdict == DRAWN or plies_left == 0:
        return True
    if plies_of(verdict) <= plies_left:
        return False
    # The winner has no capture or man's move that keeps the win, or its count of plies would be 1.
    quiet = [position.after(move) for move in moves if position.is_quiet(move)]
    if is_win(verdict):
        return all(is_win(table_verdict(after)) or draw_comes_first(after, plies_left - 1) for after in quiet)
    return any(draw_comes_first(after, plies_left - 1) for after in quiet)


def table_verdict(position: Position) -> int:
    """Look up a position that the tables hold."""
    return verdict_of(*position.raw) or DRAWN


def merit(position: Position, move: Move) -> tuple[int, int]:
    """Rank a move by its result, and then by how soon it wins or how long it holds out."""
    reply = table_verdict(position.after(move))
    if reply == DRAWN:
        return 0, 0
    if is_win(reply):
        return -1, plies_of(reply)
    return 1, -plies_of(reply) if position.is_quiet(move) else 1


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
