"""A rule set as one object. `variants.py` has each of them."""

from dataclasses import dataclass, replace
from functools import cached_property
from string import ascii_lowercase
from typing import Literal, Self

from checkers_core.rules.board import Board
from checkers_core.rules.drawn_endings import DrawnEnding
from checkers_core.rules.general_movegen import GeneralGenerator
from checkers_core.rules.generator import Generator
from checkers_core.rules.movement import Movement
from checkers_core.rules.side import Side

Colour = Literal["red", "black", "white"]


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Variant(str):  # noqa: SLOT000 - its fields and its cached tables need a dictionary
    """It is also its own name, as in `game.variant == "russian"`. Its fields are for this package alone."""

    name: str
    label: str
    """What players call it, in English. It is translated when it is shown."""
    board: Board
    rows_of_men: int = 3
    first: Side = Side.WHITE
    dark_colour: Colour = "black"
    """What `Side.RED` is called, and how it is drawn."""
    movement: Movement
    tuned_generator: Generator | None = None

    draw_plies: int
    """A game is drawn after this many plies with no capture and no man moved."""
    drawn_endings: tuple[DrawnEnding, ...] = ()
    repetitions: int = 3
    """A draw can be claimed when a position has stood so many times."""

    game_type: int
    """Its number in PDN."""
    is_lettered: bool = False
    """Whether its moves are written as `c3-d4`, rather than in numbers."""
    capture_sign: str = "x"
    lists_landings: bool = True
    """Whether a list of moves on the page has `9x18x27`, rather than `9x27`."""
    points_for_win: int = 1
    """With 2, results are written as `2-0` and `1-1`."""

    def __new__(cls, *, name: str, **_: object) -> Self:
        """Make the string. The fields are set afterwards."""
        return super().__new__(cls, name)

    @property
    def pieces_a_side(self) -> int:
        """How many men each side starts with."""
        return self.rows_of_men * self.board.size // 2

    def colour(self, side: Side) -> Colour:
        """Give the colour by which players of this variant know a side."""
        return self.dark_colour if side is Side.RED else "white"

    @cached_property
    def generator(self) -> Generator:
        """The move generator. Its tables are made when it is first needed."""
        return self.tuned_generator or GeneralGenerator(self.board, self.movement)

    @cached_property
    def free_generator(self) -> Generator:
        """The same with no priority among captures, which is how a game with optional captures is played."""
        if not self.movement.priorities:
            return self.generator
        return GeneralGenerator(self.board, replace(self.movement, priorities=()))

    @cached_property
    def letters(self) -> dict[int, str]:
        """Each square's name in letters, with a1 at the left hand of the side that moves first."""
        places = {square: self.board.place(square, self.first) for square in self.board.squares}
        return {square: f"{ascii_lowercase[column]}{self.board.size - row}" for square, (row, column) in places.items()}

    @cached_property
    def lettered_squares(self) -> dict[str, int]:
        """The square for each of `letters`."""
        return {name: square for square, name in self.letters.items()}

    def square_name(self, square: int) -> str:
        """Name a square in this variant's own notation."""
        return self.letters[square] if self.is_lettered else str(square)


# Otherwise `dataclasses.asdict` would take a variant apart, tables and all, in whatever holds one. It stays a name.
del Variant.__dataclass_fields__
