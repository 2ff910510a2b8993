"""The three ways to name a square: `11`, `c3` and the Timex's `C6`. The two letterings share no dark square."""

from enum import StrEnum

from checkers_core.rules.bitboards import SQUARES
from checkers_core.rules.position import Side, seen_from

COLUMNS = "abcdefgh"


class Labels(StrEnum):
    """What the board shows on its squares."""

    OFF = "off"
    NUMBERS = "numbers"
    LETTERS = "letters"
    """With a1 at Red's left hand, however the board is turned."""
    TIMEX = "timex"
    """With A1 at the top left of the screen."""

    def names(self, bottom: Side) -> dict[int, str]:
        """Name every square, on a board that has this side at the bottom. With no labels, squares go by number."""
        return {square: self._name(square, bottom) for square in SQUARES}

    def _name(self, square: int, bottom: Side) -> str:
        if self is Labels.LETTERS:
            row, column = seen_from(Side.RED, square)
            return f"{COLUMNS[column]}{8 - row}"
        if self is Labels.TIMEX:
            row, column = seen_from(bottom, square)
            return f"{COLUMNS[column].upper()}{row + 1}"
        return str(square)
