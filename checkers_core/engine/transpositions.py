"""The hash table, which saves searching a position again when another order of moves reaches it."""

from collections.abc import Iterator

from checkers_core.rules import movegen
from checkers_core.rules.generator import RawPosition, raw_moves
from checkers_core.rules.move import Move, move_of
from checkers_core.rules.movegen import STEPS
from checkers_core.rules.position import Position

Key = RawPosition
"""The whole position is the key, so there are no collisions."""
Entry = tuple[int, int, int, int, int, int]
"""The depth searched, the kind of bound, the score, the best move, the evaluation and the count of quiet plies.

The move is an index into `STEPS`, or into the position's captures if it has any.
"""

UPPER, LOWER, EXACT = range(3)
NO_MOVE = -1
MOST_ENTRIES = 300_000


def evict_shallow(entries: dict[Key, Entry]) -> None:
    """If there are too many entries, drop the shallower half: they are the cheapest to work out again."""
    if len(entries) > MOST_ENTRIES:
        for key in sorted(entries, key=lambda key: entries[key][0])[: len(entries) // 2]:
            del entries[key]


def expected_line(entries: dict[Key, Entry], position: Position) -> Iterator[Move]:
    """Follow the stored best moves, and the forced ones, until they end or a position repeats."""
    seen = set()
    while position not in seen and (legal := raw_moves(movegen, position.raw, must_capture=True)):
        seen.add(position)
        best = entries[position.raw][3] if position.raw in entries else NO_MOVE
        if len(legal) > 1 and best == NO_MOVE:
            return
        _, captured, _, _ = legal[0]
        move = move_of(legal[0] if len(legal) == 1 else (legal if captured else STEPS)[best])
        yield move
        position = position.after(move)
