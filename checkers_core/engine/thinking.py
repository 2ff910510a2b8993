"""Work that can be paused.

A busy Web Worker hears no message, so long work is a generator that yields often. The worker takes messages between
yields, and stops a search by dropping it.
"""

from collections.abc import Callable, Generator
from typing import TypeVar

T = TypeVar("T")
Thinking = Generator[None, None, T]
Clock = Callable[[], float]
"""Counts seconds, from any start."""


def finish(thinking: Thinking[T]) -> T:
    """Run the work to its end without pausing."""
    try:
        while True:
            next(thinking)
    except StopIteration as done:
        result: T = done.value
        return result
