"""The two sides, and their pieces."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple, NoReturn

from checkers_core.errors import CheckersError
from checkers_core.language import tr
from checkers_core.phrases import quoted


class Side(StrEnum):
    """Red is the side that FEN and PDN call Black. Outside English draughts the page calls it Black too."""

    RED = "red"
    WHITE = "white"

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        if isinstance(value, str) and value.lower() == "black":
            raise CheckersError(f"There is no side {quoted(value)}. In every rule set, Black is Side.RED.")
        raise CheckersError(tr("There is no side {text}. Choose red or white.", text=quoted(value)))

    @property
    def other(self) -> Side:
        """The opposing side."""
        return Side.WHITE if self is Side.RED else Side.RED


class Piece(NamedTuple):
    """A man or a king of one side."""

    side: Side
    king: bool
