"""What both kinds of drawing share: where each square goes, and what it is called."""

from string import ascii_lowercase
from typing import Literal

from checkers_core.errors import CheckersError
from checkers_core.language import tr
from checkers_core.rules.position import Position
from checkers_core.rules.variant import Variant

LabelChoice = bool | Literal["numbers", "letters"]
"""True chooses the rule set's own notation."""


class Layout:
    """A board with the side that moves first at the bottom, unless it is flipped."""

    def __init__(self, variant: Variant, *, flipped: bool, labels: LabelChoice) -> None:
        """Place the squares, by row and column from the top left."""
        if labels not in (True, False, "numbers", "letters"):
            raise CheckersError('labels must be True, False, "numbers" or "letters".')
        board = variant.board
        self.size = board.size
        self.bottom = variant.first.other if flipped else variant.first
        self.places = {square: board.place(square, self.bottom) for square in board.squares}
        self.has_letters = labels == "letters" or (labels is True and variant.is_lettered)
        self.has_numbers = bool(labels) and not self.has_letters
        order = -1 if flipped else 1
        self.column_names = ascii_lowercase[: board.size][::order]
        self.row_names = range(board.size, 0, -1)[::order]


def turn_sentence(position: Position) -> str:
    """Say who is to move."""
    return tr("{side} to move.", side=position.side_name(position.turn))
