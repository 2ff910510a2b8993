"""The three ways to name a square: `11`, `c3` and the Timex's `C6`."""

from enum import StrEnum
from string import ascii_uppercase

from checkers_core.rules.side import Side
from checkers_core.rules.variant import Variant


class Labels(StrEnum):
    """What the board shows on its squares."""

    OFF = "off"
    NUMBERS = "numbers"
    LETTERS = "letters"
    """With a1 at the left hand of the side that moves first, however the board is turned."""
    TIMEX = "timex"
    """With A1 at the top left of the screen."""

    def names(self, bottom: Side, variant: Variant) -> dict[int, str]:
        """Name every square, with this side at the bottom. With no labels, squares have the variant's own names."""
        return {square: self._name(square, bottom, variant) for square in variant.board.squares}

    def _name(self, square: int, bottom: Side, variant: Variant) -> str:
        if self is Labels.LETTERS:
            return variant.letters[square]
        if self is Labels.TIMEX:
            row, column = variant.board.place(square, bottom)
            return f"{ascii_uppercase[column]}{row + 1}"
        return str(square) if self is Labels.NUMBERS else variant.square_name(square)
