"""A list of legal moves, and which of them a text names. `referee.py` says why a text names none."""

from collections.abc import Callable
from itertools import dropwhile, pairwise

from checkers_core.errors import InvalidMoveError
from checkers_core.rules.move import Move, parse_path, parse_short

Naming = Callable[[int], str]
"""How a square is written."""


class LegalMoves(list[Move]):
    """A list in which `in` also finds a move by any text that `Game.play` would take for it."""

    __slots__ = ()

    def __contains__(self, move: object) -> bool:
        return len(named_by(self, move)) == 1 if isinstance(move, str) else super().__contains__(move)


def named_by(legal: list[Move], text: str) -> list[Move]:
    """List the moves that standard `text` may mean. One that is no move means none."""
    if not legal:
        return []
    variant = legal[0].variant
    try:
        if short := parse_short(text, variant):
            return from_column(legal, *short, variant.square_name)
        return over_squares(legal, parse_path(text, variant))
    except InvalidMoveError:
        return []


def from_column(legal: list[Move], column: str, end: int, name: Naming) -> list[Move]:
    """List the moves that fit one such as `cd4`, which gives only the letter of its first square."""
    fitting = [move for move in legal if name(move.path[0])[0].lower() == column and move.path[-1] == end]
    origins = {move.path[0] for move in fitting}
    return over_squares(legal, (*origins, end)) if len(origins) == 1 else fitting


def over_squares(legal: list[Move], squares: tuple[int, ...]) -> list[Move]:
    """List the moves that fit a path. A jump may leave out landings."""
    fitting = [move for move in legal if move.path == squares] or [move for move in legal if move.fits(squares)]
    if not legal or not legal[0].variant.movement.kings_fly:
        return fitting
    fitting = fitting or [move for move in legal if passes_over(move, squares)]
    # Players of flying kings write only a capture's ends, and mean any path that takes those pieces.
    return fitting[:1] if len({frozenset(move.captures) for move in fitting}) == 1 else fitting


def passes_over(move: Move, squares: tuple[int, ...]) -> bool:
    """Tell whether `squares` follows a capture. A king that goes straight on may name any square on its way."""
    board = move.variant.board
    way = [each for start, end in pairwise(move.path) for each in (*board.between(start, end), end)]
    landings = [each for each in dropwhile(lambda each: each not in move.captures, way) if each not in move.captures]
    return bool(landings) and Move((move.path[0], *landings)).fits(squares)
