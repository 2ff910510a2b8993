"""A plain solver of table positions, which tries every line to the end of the 40-move count.

It shares nothing with `checkers_core.engine.endgame_results`. Of the tables it uses only win, draw and loss, which the
tests hold to an outside database: they are the truth once the count has been reset.
"""

from checkers_core import Move, Position, probe

_VALUES = {"win": 1, "draw": 0, "loss": -1, None: 0}


class PlainSolver:
    """Gives 1, 0 or -1 for the side to move, with `left` quiet plies until the draw."""

    def __init__(self) -> None:
        self._known: dict[tuple[Position, int], int] = {}

    def value(self, position: Position, left: int) -> int:
        if (position, left) not in self._known:
            self._known[position, left] = self._search(position, left)
        return self._known[position, left]

    def value_of_move(self, position: Position, left: int, move: Move) -> int:
        after = position.after(move)
        return -(self.value(after, left - 1) if position.is_quiet(move) else _VALUES[probe(after)])

    def _search(self, position: Position, left: int) -> int:
        if not (moves := position.moves()):
            return -1
        # The count can turn a win or a loss into a draw, and can change nothing else.
        without_count = _VALUES[probe(position)]
        if not left or not without_count:
            return 0
        if without_count > 0:
            winning = (move for move in moves if probe(position.after(move)) == "loss")
            return int(any(self.value_of_move(position, left, move) > 0 for move in winning))
        return -int(all(self.value_of_move(position, left, move) < 0 for move in moves))
