"""What the `level` command asks of a search, and how a game's time is shared among its moves."""

from dataclasses import dataclass
from math import inf, isfinite

from checkers_core.cli.hub.syntax import Arguments
from checkers_core.errors import CheckersError
from checkers_core.phrases import quoted

_MOVES_TO_PLAN_FOR = 30
_LARGEST_SHARE_OF_CLOCK = 0.75
_SECONDS_TO_ANSWER = 0.03
"""Kept back for stopping the search, and for the answer's way to the GUI."""


@dataclass(frozen=True)
class Limits:
    """A search ends at whichever of these it reaches first."""

    depth: int | None = None
    nodes: int | None = None
    seconds: float = inf


def read_limits(arguments: Arguments) -> Limits:
    """Read the arguments of `level`. With `infinite`, or none that is known, there is no limit."""
    if "infinite" in arguments:
        return Limits()
    seconds = inf
    if "move-time" in arguments:
        allowed = _seconds(arguments, "move-time")
        seconds = max(allowed - _SECONDS_TO_ANSWER, allowed * _LARGEST_SHARE_OF_CLOCK)
    if "time" in arguments:
        moves = _count(arguments, "moves", least=0)
        seconds = min(seconds, _share_of_clock(_seconds(arguments, "time"), _seconds(arguments, "inc"), moves))
    return Limits(_count(arguments, "depth"), _count(arguments, "nodes"), seconds)


def _share_of_clock(left: float, increment: float, moves_to_control: int | None) -> float:
    """Give the seconds for this move. The protocol adds the increment before each move, this one included."""
    moves = min(moves_to_control or _MOVES_TO_PLAN_FOR, _MOVES_TO_PLAN_FOR)
    share = min(left / moves + increment, (left + increment) * _LARGEST_SHARE_OF_CLOCK)
    return max(0, share - _SECONDS_TO_ANSWER)


def _count(arguments: Arguments, name: str, least: int = 1) -> int | None:
    if name not in arguments:
        return None
    try:
        if (count := int(arguments[name])) >= least:
            return count
    except ValueError:
        pass
    raise CheckersError(f"{name} must be a whole number from {least} up, not {quoted(arguments[name])}.")


def _seconds(arguments: Arguments, name: str) -> float:
    try:
        # A client takes the increment off the clock before it sends it, which can leave less than nothing.
        if isfinite(seconds := float(arguments.get(name, 0))) and (seconds >= 0 or name == "time"):
            return seconds
    except ValueError:
        pass
    raise CheckersError(f"{name} must be a number of seconds, not {quoted(arguments[name])}.")
