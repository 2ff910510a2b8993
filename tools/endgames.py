"""Remake the endgame tables: `.venv/bin/python -m tools.endgames`."""

import re
import sys
import zlib
from math import comb

from checkers_core import Rules
from checkers_core.engine import knowledge
from checkers_core.engine.endgames import (
    DRAWN,
    LONGEST_WAIT_AFTER_RESET,
    LOST_NOW,
    MATERIALS,
    MOST_PIECES,
    Material,
    canonical_ranks,
    plies_of,
)
from checkers_core.rules.variants import ENGLISH
from tools import twin
from tools.twin import tables


def packed_verdicts(material: Material) -> bytes:
    return _packed(tables.solved[ENGLISH, material].copy(), material, least_verdict=DRAWN)


def packed_slack(material: Material) -> bytes:
    return _packed(tables.slack_of(ENGLISH, material).copy(), material, least_verdict=LOST_NOW + 1)


def _packed(table: bytearray, material: Material, least_verdict: int) -> bytes:
    """Compress a table, first making each entry that is never read repeat the one before it."""
    needed, verdicts = bytearray(len(table)), twin.address(tables.solved[ENGLISH, material])
    twin.library(ENGLISH).mark_needed(twin.kinds(material), verdicts, least_verdict, twin.address(needed), len(table))
    own_men, own_kings, other_men, other_kings = material
    if not own_men and not other_men:
        width = comb(32, other_kings)
        for rank in set(range(comb(32, own_kings))) - canonical_ranks(own_kings):
            needed[rank * width : (rank + 1) * width] = bytes(width)
    for gap in re.finditer(b"\0+", needed):
        start, end = gap.span()
        table[start:end] = [table[max(0, start - 1)]] * (end - start)
    return zlib.compress(table, 9)


def longest_wait_for_reset(material: Material) -> int:
    entries = set(zip(tables.solved[ENGLISH, material], tables.slack_of(ENGLISH, material), strict=True))
    return max(plies_of(verdict) - slack for verdict, slack in entries)


def main() -> None:
    tables.solve(ENGLISH, MATERIALS)
    longest = max(plies_of(verdict) for material in MATERIALS for verdict in set(tables.solved[ENGLISH, material]))
    if longest > (Rules().draw_plies or longest):
        sys.exit(f"A win needs {longest} plies without progress, which the 40-move rule does not allow")
    # The largest tables have kings alone, so no capture or man's move within the tables leads to them.
    wait = max(longest_wait_for_reset(material) for material in MATERIALS if sum(material) < MOST_PIECES)
    if wait != LONGEST_WAIT_AFTER_RESET:
        sys.exit(f"LONGEST_WAIT_AFTER_RESET must be {wait}")
    streams = [*map(packed_verdicts, MATERIALS), *map(packed_slack, MATERIALS)]
    data = b"".join(len(stream).to_bytes(4) + stream for stream in streams)
    knowledge.path(ENGLISH, knowledge.ENDGAMES).write_bytes(data)
    print(f"{len(MATERIALS)} tables in {len(data):,} bytes; the longest wait for progress is {longest} plies")


if __name__ == "__main__":
    main()
