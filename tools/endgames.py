"""Remake the endgame tables: `.venv/bin/python -m tools.endgames`."""

import re
import sys
import zlib
from math import comb

from checkers_core import Rules
from checkers_core.engine import knowledge
from checkers_core.engine.endgames import MATERIALS, Material, canonical_ranks, plies_of
from tools import twin
from tools.twin import tables


def packed(material: Material) -> bytes:
    """Compress a solved table, first making each entry that is never read repeat the one before it."""
    table = tables.solved[material].copy()
    needed = bytearray(len(table))
    twin.library().mark_needed(twin.kinds(material), twin.address(needed), len(table))
    own_men, own_kings, other_men, other_kings = material
    if not own_men and not other_men:
        width = comb(32, other_kings)
        for rank in set(range(comb(32, own_kings))) - canonical_ranks(own_kings):
            needed[rank * width : (rank + 1) * width] = bytes(width)
    for gap in re.finditer(b"\0+", needed):
        start, end = gap.span()
        table[start:end] = [table[max(0, start - 1)]] * (end - start)
    return zlib.compress(table, 9)


def main() -> None:
    tables.solve(MATERIALS)
    longest = max(plies_of(verdict) for material in MATERIALS for verdict in set(tables.solved[material]))
    if longest > (Rules().draw_plies or longest):
        sys.exit(f"A win needs {longest} plies without progress, which the 40-move rule does not allow")
    data = b"".join(len(stream).to_bytes(4) + stream for stream in map(packed, MATERIALS))
    (knowledge.FOLDER / knowledge.ENDGAMES).write_bytes(data)
    print(f"{len(MATERIALS)} tables in {len(data):,} bytes; the longest wait for progress is {longest} plies")


if __name__ == "__main__":
    main()
