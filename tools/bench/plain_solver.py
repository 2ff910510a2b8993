"""A plain solver of table positions, which tries every line until a count that is nearly out ends or starts again.

It follows the counts with the game's own rules. It trusts the tables for who wins where there are no counts, and for
positions in which no count is nearly out any more.
"""

from checkers_core import Game, Move, Position, Rules, probe

_VALUES = {"win": 1, "draw": 0, "loss": -1, None: 0}
_NO_COUNTS = Rules(draw_plies=None)


class PlainSolver:
    """Gives 1, 0 or -1 for the side to move."""

    def __init__(self, game: Game) -> None:
        self._game, self._few_plies = game, game.plies_to_draw or 0
        self._known: dict[object, int] = {}
        self._uncounted: dict[Position, int] = {}

    def value(self) -> int:
        game = self._game
        key = game.position, game.quiet_plies, *game.running_endings.items()
        if key not in self._known:
            self._known[key] = self._search()
        return self._known[key]

    def value_of_move(self, move: Move) -> int:
        self._game.play(move)
        value = -self.value()
        self._game.undo()
        return value

    def _search(self) -> int:
        game = self._game
        if game.outcome:
            return -1 if game.outcome.winner else 0
        if (game.plies_to_draw or 0) > self._few_plies:
            return _VALUES[probe(game)]
        # A count can turn a win or a loss into a draw, and can change nothing else.
        uncounted = self._without_counts(game.position)
        if uncounted > 0:
            winning = (move for move in game.legal_moves if self._without_counts(game.position.after(move)) < 0)
            return int(any(self.value_of_move(move) > 0 for move in winning))
        return -int(uncounted < 0 and all(self.value_of_move(move) < 0 for move in game.legal_moves))

    def _without_counts(self, position: Position) -> int:
        if position not in self._uncounted:
            self._uncounted[position] = _VALUES[probe(Game(position, _NO_COUNTS))]
        return self._uncounted[position]
