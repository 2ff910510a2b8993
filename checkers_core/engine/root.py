"""The top of a search, where `Move`s meet the integers of the inner loop."""

from collections.abc import Callable

from checkers_core.engine.ordering import MOST_MOVES, PLY, REDUCTIONS
from checkers_core.engine.scores import WIN
from checkers_core.engine.search import Search
from checkers_core.engine.thinking import Thinking
from checkers_core.engine.transpositions import HashTable
from checkers_core.rules.game import Game
from checkers_core.rules.move import Move


class RootSearch(Search):
    """A search that scores the moves of a game's current position, for the side that plays them."""

    def __init__(
        self,
        game: Game,
        node_limit: int,
        is_out_of_time: Callable[[], bool] = lambda: False,
        *,
        tables: bool,
        table: HashTable | None = None,
    ) -> None:
        super().__init__(game, node_limit, is_out_of_time, tables=tables, table=table)
        self._game, self._position = game, game.position

    def score(self, move: Move, place: int, plies: int, alpha: int) -> Thinking[int]:
        """Score the move at this place in an iteration's order: exactly, if it is better than `alpha`."""
        depth = (plies - 1) * PLY
        if place and depth:
            score = yield from self.score_within(
                move, depth - REDUCTIONS[plies - 1][min(place, MOST_MOVES - 1)], alpha, alpha + 1
            )
            if score <= alpha:
                return score
        return (yield from self.score_within(move, depth, alpha, WIN))

    def score_within(self, move: Move, depth: int, alpha: int, beta: int) -> Thinking[int]:
        """Search to a depth beyond a move. A score outside `alpha` and `beta` is only a bound."""
        quiet = self._game.quiet_plies_after(move)
        return -(yield from self.search(*self._position.after(move).raw, depth, -beta, -alpha, 1, quiet))

    def line_from(self, move: Move) -> list[Move]:
        """Give a move that has been scored, and the play expected after it."""
        return [move, *self.table.expected_line(self._position.after(move))]
