"""The result of perfect play in a position that the tables hold, with the 40-move count taken in."""

from enum import IntEnum

from checkers_core.engine.endgames import (
    DRAWN,
    LONGEST_WAIT_AFTER_RESET,
    is_loss,
    is_win,
    plies_to_reset,
    table_verdict,
)
from checkers_core.engine.thinking import Thinking
from checkers_core.rules.game import Game
from checkers_core.rules.move import Move
from checkers_core.rules.options import Rules
from checkers_core.rules.position import Position


class Result(IntEnum):
    """What perfect play gives a side."""

    LOSS = -1
    DRAW = 0
    WIN = 1

    @property
    def opposite(self) -> "Result":
        """What it gives the other side."""
        return Result(-self)


def exact_result(game: Game, move: Move | None = None) -> Thinking[Result]:
    """Give the result for the side to move in a table position, or that of its `move` if one is given."""
    solver, left = EndgameSolver(game.rules), plies_left(game)
    return (yield from solver.result_after(game.position, left, move) if move else solver.result(game.position, left))


def plies_left(game: Game) -> int:
    """Count the quiet plies until the draw. With no such draw, they are more than any ending needs."""
    return game.rules.quiet_limit - game.quiet_plies


class EndgameSolver:
    """Gives exact results under one set of rules. In each method, `left` counts the quiet plies until the draw.

    Under the usual rules the tables answer at once. A much shorter limit may also run out in a later stage of the
    ending, which the tables do not record, so then it searches.
    """

    def __init__(self, rules: Rules) -> None:
        """Begin with nothing searched."""
        self._limit = rules.quiet_limit
        # More plies never hurt the winner, so two numbers hold all that is known of a position.
        self._least_enough: dict[Position, int] = {}
        self._most_too_few: dict[Position, int] = {}

    def left_after(self, position: Position, left: int, move: Move) -> int:
        """Count the quiet plies that are left after a move."""
        return left - 1 if position.is_quiet(move) else self._limit

    def result(self, position: Position, left: int) -> Thinking[Result]:
        """Give the result for the side to move."""
        verdict = table_verdict(position)
        if verdict == DRAWN or not (yield from self._ends_in_time(position, left)):
            return Result.DRAW
        return Result.WIN if is_win(verdict) else Result.LOSS

    def result_after(self, position: Position, left: int, move: Move) -> Thinking[Result]:
        """Give the result of a move for the side that plays it."""
        return (yield from self.result(position.after(move), self.left_after(position, left, move))).opposite

    def _ends_in_time(self, position: Position, left: int) -> Thinking[bool]:
        """Tell whether the side that the tables make the winner can win before the draw."""
        if plies_to_reset(*position.raw) > left or self._most_too_few.get(position, -1) >= left:
            return False
        if self._limit >= LONGEST_WAIT_AFTER_RESET or self._least_enough.get(position, left + 1) <= left:
            return True
        yield
        in_time = yield from self._search(position, left)
        (self._least_enough if in_time else self._most_too_few)[position] = left
        return in_time

    def _search(self, position: Position, left: int) -> Thinking[bool]:
        """The winner needs one move that is in time, and the loser one that is not. The likeliest is tried first."""
        winning = is_win(table_verdict(position))
        replies = [(position.after(move), self.left_after(position, left, move)) for move in position.moves()]
        if winning:
            replies = [reply for reply in replies if is_loss(table_verdict(reply[0]))]
        replies.sort(key=lambda reply: reply[1] - plies_to_reset(*reply[0].raw), reverse=winning)
        for reply in replies:
            if (yield from self._ends_in_time(*reply)) == winning:
                return winning
        return not winning
