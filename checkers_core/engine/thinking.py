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


class OutOfBudgetError(Exception):
    """Unwinds a search that has had its nodes or its time."""


def within(thinking: Thinking[T], pauses: int) -> Thinking[T | None]:
    """Do the work, but give None if it pauses too often. That bounds it with no clock, the same on every machine."""
    try:
        for _ in range(pauses):
            yield next(thinking)
    except StopIteration as done:
        result: T = done.value
        return result
    return None


def until(thinking: Thinking[T], is_out_of_time: Callable[[], bool]) -> Thinking[T | None]:
    """Do the work, but give None if the time runs out first."""
    try:
        while not is_out_of_time():
            yield next(thinking)
    except StopIteration as done:
        result: T = done.value
        return result
    return None


def finish(thinking: Thinking[T]) -> T:
    """Run the work to its end without pausing."""
    try:
        while True:
            next(thinking)
    except StopIteration as done:
        result: T = done.value
        return result
