"""Counting move paths: the standard proof of a move generator."""

from checkers_core.errors import CheckersError, require_kind
from checkers_core.rules.position import Position

DEEPEST = 100
"""Far more than could ever be counted, and far less than Python's stack holds."""


def perft(position: Position, depth: int) -> int:
    """Count the lines of exactly `depth` plies, with compulsory captures and no draws."""
    require_kind(position, Position)
    if type(depth) is not int or not 0 <= depth <= DEEPEST:
        raise CheckersError(f"The depth must be a whole number from 0 to {DEEPEST}.")
    generator = position.variant.generator
    jumpers, jumps, steps, every_step = generator.jumpers, generator.jumps, generator.steps, generator.STEPS

    def count(red_to_move: bool, own: int, other: int, kings: int, depth: int) -> int:
        total = 0
        if starters := jumpers(red_to_move, own, other, kings):
            captures = jumps(red_to_move, own, other, kings, starters)
            if depth == 1:
                return len(captures)
            for moved, captured, crowns, _ in captures:
                total += count(not red_to_move, other ^ captured, own ^ moved, kings ^ crowns, depth - 1)
            return total
        quiet = steps(red_to_move, own, other, kings)
        if depth == 1:
            return len(quiet)
        for step in quiet:
            moved, _, crowns, _ = every_step[step]
            total += count(not red_to_move, other, own ^ moved, kings ^ crowns, depth - 1)
        return total

    return count(*position.raw, depth) if depth else 1
