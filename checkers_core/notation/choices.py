"""A series of choices as one large number. Each is a digit, in the base of how many options there were."""

from collections.abc import Sequence
from typing import TypeVar

from checkers_core.notation.envelope import damaged_error

T = TypeVar("T")


class Choices:
    """It gives the choices back in the order in which they were put."""

    def __init__(self, number: int = 0) -> None:
        """Begin with no choices, or with those that a number holds."""
        self.number = number
        self._place = 1

    def put(self, options: Sequence[T], chosen: T) -> None:
        """Add a choice."""
        self.number += options.index(chosen) * self._place
        self._place *= len(options)

    def take(self, options: Sequence[T]) -> T:
        """Remove the earliest choice. Once none is left, each is the first option."""
        if not options:
            raise damaged_error()
        self.number, index = divmod(self.number, len(options))
        return options[index]
