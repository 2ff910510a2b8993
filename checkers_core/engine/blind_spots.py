"""What a weak level overlooks. Its search leaves these replies out every time, so a player can learn to use them."""

from collections.abc import Sequence
from enum import Flag, auto

from checkers_core.rules.generator import Generator, RawMove
from checkers_core.rules.move import move_of
from checkers_core.rules.variant import Variant


class BlindSpot(Flag):
    """A kind of reply by the other side."""

    NONE = 0
    MOVED_PIECE = auto()
    """The capture of the piece that has just moved."""
    OTHER_PIECES = auto()
    """The capture of any piece but the one that has just moved."""
    BACKWARD = auto()
    """A capture that begins backwards."""
    SECOND_JUMP = auto()
    """All but the first jump of a capture."""
    RECAPTURE = auto()
    """A capture in answer to a capture."""
    SACRIFICE = auto()
    """A move that offers a piece."""


def seen_captures(
    blind: BlindSpot, captures: Sequence[RawMove], last: RawMove, variant: Variant, *, red: bool, kings: int
) -> tuple[RawMove, ...]:
    """Keep what a level sees of the captures that answer its move `last`. They are Red's captures if `red`."""
    last_moved, last_captured, _, _ = last
    if last_captured and BlindSpot.RECAPTURE in blind:
        return ()
    seen, bit = [], variant.board.bit
    for capture in captures:
        move = move_of(capture, variant)
        start, landing, jumped = bit[move.path[0]], bit[move.path[1]], bit[move.captures[0]]
        if (
            (BlindSpot.MOVED_PIECE in blind and jumped & last_moved)
            or (BlindSpot.OTHER_PIECES in blind and not jumped & last_moved)
            or (BlindSpot.BACKWARD in blind and (landing > start) != red)
        ):
            continue
        if BlindSpot.SECOND_JUMP in blind and len(move.captures) > 1:
            moved = start | landing
            seen.append((moved, jumped, (moved if start & kings else 0) | jumped & kings, move.path[:2]))
        else:
            seen.append(capture)
    return tuple(seen)


def without_sacrifices(
    generator: Generator, quiet: tuple[int, ...], red: bool, own: int, other: int, kings: int
) -> tuple[int, ...]:
    """Keep the steps that offer no piece, or all of them if there is no such step."""
    jumpers, moves = generator.jumpers, generator.STEPS
    safe = tuple(step for step in quiet if not jumpers(not red, other, own ^ moves[step][0], kings ^ moves[step][2]))
    return safe or quiet
