"""A capture written by its two ends, as PDN 3.0 asks and as players of International write it."""

from collections.abc import Callable

from checkers_core.rules.move import Move
from checkers_core.rules.options import Rules
from checkers_core.rules.position import Position


def shortened(move: Move, position: Position, rules: Rules, name: Callable[[int], str]) -> str:
    """Write a legal move without the landings in its middle, unless another move has the same ends."""
    ends = move.path[0], move.path[-1]
    if len(move.captures) > 1 and [legal for legal in rules.moves(position) if legal.fits(ends)] == [move]:
        return position.variant.capture_sign.join(map(name, ends))
    return move.written(name)
