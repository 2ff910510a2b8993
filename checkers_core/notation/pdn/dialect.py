"""How one game names its squares: as its rule set does, or as the long form of its `GameType` says."""

import re
from functools import cache, lru_cache
from string import ascii_lowercase
from typing import NamedTuple

from checkers_core.notation.pdn import tokens
from checkers_core.rules.position import Position
from checkers_core.rules.side import Side
from checkers_core.rules.variant import Variant

Squares = tuple[int, ...]
"""A written move, in its rule set's own numbers. A name that is no dark square is 0.

A short move such as `cd4` names only the column that it leaves, and begins with minus the bitboard of that column.
"""

_NAMES = re.compile("[a-j][0-9]*|[0-9]+")
_FEN_ITEM = re.compile(r"(k?)(?:([a-j][0-9]{1,2})|([0-9]{1,3})(?:-k?([0-9]{1,3}))?)")
_OTHER_COLOUR = {"b": "w", "w": "b"}


class Layout(NamedTuple):
    """The long form of a `GameType`."""

    starter: Side
    """Which colour the file gives to the side that moves first."""
    is_lettered: bool
    corner: int
    """Where that side sees the first square: 0 is bottom left, 1 bottom right, 2 top left and 3 top right."""
    is_mirrored: bool
    """Whether the bottom left corner is not played on."""


class Dialect:
    """A rule set, and the names that a game's text has for its squares and sides. Get one from `dialect_of`."""

    def __init__(self, variant: Variant, layout: Layout | None) -> None:
        """Work out the names."""
        board = variant.board
        self.variant = variant
        self.start = Position.start(variant)
        self.starter = layout.starter if layout else variant.first
        self.swaps_colours = self.starter is not variant.first
        self._has_short_moves = variant.is_lettered or bool(layout and layout.is_lettered)
        own = {**variant.lettered_squares, **{str(square): square for square in board.squares}}
        self._squares = own
        if layout:
            others = {name: square for name, square in own.items() if name.isdigit() is layout.is_lettered}
            self._squares = others | _names(variant, layout)
        self._is_own = self._squares == own and not self.swaps_colours
        self._columns = {
            column: -board.bitboard(square for name, square in self._squares.items() if name[0] == column)
            for column in ascii_lowercase[: board.size]
        }
        self.squares_in = lru_cache(maxsize=4096)(self._squares_in)
        """Gives the `Squares` of a `move` token."""

    def _squares_in(self, move: str) -> Squares:
        return tuple(map(self._square, _NAMES.findall(move.lower().translate(tokens.LATIN))))

    def _square(self, name: str) -> int:
        if name.isdigit():
            return self._squares.get(str(int(name)), int(name))
        if len(name) == 1 and self._has_short_moves:
            return self._columns.get(name, 0)
        return self._squares.get(name, 0)

    def own_fen(self, fen: str) -> str:
        """Put a FEN in the rule set's own names and colours."""
        fen = fen.translate(tokens.LATIN)
        if self._is_own:
            return fen
        fields = re.sub(tokens.DASH + "+", "-", "".join(fen.lower().split())).split(":")
        return ":".join(self._own_colour(each[:1]) + _FEN_ITEM.sub(self._own_item, each[1:]) for each in fields).upper()

    def _own_colour(self, letter: str) -> str:
        return _OTHER_COLOUR.get(letter, letter) if self.swaps_colours else letter

    def _own_item(self, item: re.Match[str]) -> str:
        names = [item[2]] if item[2] else list(map(str, range(int(item[3]), int(item[4] or item[3]) + 1)))
        if not names or not all(name in self._squares for name in names):
            return item[0]  # The FEN's reader says what is wrong with it.
        return ",".join(f"{item[1]}{self._squares[name]}" for name in names)

    def may_begin(self, origin: int, squares: Squares) -> bool:
        """Tell whether a written move may begin on this square."""
        return bool(-squares[0] & self.variant.board.bit[origin]) if squares[0] < 0 else squares[0] == origin

    def is_hop(self, squares: Squares) -> bool:
        """Tell whether these are the two ends of one jump."""
        rows, columns = self._distance(squares) if len(squares) == 2 else (0, 0)
        return rows == 2 or (rows == columns > 2 and self.variant.movement.kings_fly)

    def names_move(self, text: str) -> bool:
        """Tell whether a text holds a move that some position allows, and not just a range such as 1-20."""
        return any(map(self._is_possible, tokens.LONE_MOVE.findall(text)))

    def _is_possible(self, move: str) -> bool:
        squares = self.squares_in(move)
        if not all(square < 0 or square in self.variant.board.squares for square in squares):
            return False
        rows, columns = self._distance(squares)
        if self.variant.movement.kings_fly and (rows == columns or not re.search(tokens.DASH, move)):
            return True
        return rows == columns == 1 or (rows % 2 == 0 and (rows - columns) % 4 == 0)

    def _distance(self, squares: Squares) -> tuple[int, int]:
        """Count the rows and the columns between a move's ends, if both are squares."""
        board = self.variant.board
        if squares[0] not in board.squares or squares[-1] not in board.squares:
            return 0, 0
        (row, column), (last_row, last_column) = board.place(squares[0]), board.place(squares[-1])
        return abs(row - last_row), abs(column - last_column)


@cache
def dialect_of(variant: Variant, layout: Layout | None = None) -> Dialect:
    """Give the one object, so that games share the moves that it has looked up."""
    return Dialect(variant, layout)


def _names(variant: Variant, layout: Layout) -> dict[str, int]:
    """Name the squares from the layout's corner. The rules are the same in a mirror, so either board will do."""
    board, last = variant.board, variant.board.size - 1
    places = {square: board.place(square, variant.first) for square in board.squares}
    is_reflected = layout.is_mirrored is ((last, 0) in places.values())
    from_right, from_top = bool(layout.corner & 1) is not is_reflected, bool(layout.corner & 2)
    counted = sorted(
        (row if from_top else last - row, last - column if from_right else column, square)
        for square, (row, column) in places.items()
    )
    if layout.is_lettered:
        return {f"{ascii_lowercase[column]}{row + 1}": square for row, column, square in counted}
    return {str(number): square for number, (_, _, square) in enumerate(counted, 1)}
