"""What every kind of player gives back."""

from collections.abc import Callable
from typing import NamedTuple

from checkers_core import Game, Move


class Turn(NamedTuple):
    """A move and what it cost. Not every player counts its nodes."""

    move: Move
    seconds: float
    nodes: int | None = None


Player = Callable[[Game], Turn]
