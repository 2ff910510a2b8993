"""Check the published perft figures of every rule set.

Each ply is a table of the positions reached and of the number of lines to each, so a position is expanded once.
Counts are kept in .cache until the rules' source changes, and a second run skips the positions that are finished.
"""

import argparse
import csv
import json
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from hashlib import sha256
from math import inf
from pathlib import Path

from checkers_core import Position

ROOT = Path(__file__).parents[2]
_SOURCES = ("board", "general_movegen", "movement")
_WIDTH = 64
_LOW = (1 << _WIDTH) - 1


def counts(start: Position, deepest: int, largest: float = inf) -> Iterator[tuple[int, int]]:
    """Give the leaves at each depth from 1: by every path, and with captures of the same ends and victims merged.

    The count ends one ply after the table has grown beyond `largest` positions.
    """
    generator = start.variant.generator
    jumpers, jumps, steps, every_step = generator.jumpers, generator.jumps, generator.steps, generator.STEPS
    red_to_move, own, other, kings = start.raw
    # To save memory, a position is one integer, and so are its two counts.
    reached = {own | other << _WIDTH | kings << 2 * _WIDTH: 1 | 1 << _WIDTH}
    for depth in range(1, deepest + 1):
        following: dict[int, int] = defaultdict(int)
        leaves, goes_on = 0, depth < deepest and len(reached) <= largest
        while reached:
            key, lines = reached.popitem()
            own, other, kings = key & _LOW, key >> _WIDTH & _LOW, key >> 2 * _WIDTH
            if starters := jumpers(red_to_move, own, other, kings):
                seen = set()
                for moved, captured, crowns, path in jumps(red_to_move, own, other, kings, starters):
                    outcome = (path[0], path[-1], captured, crowns)
                    added = lines & _LOW if outcome in seen else lines
                    seen.add(outcome)
                    leaves += added
                    if goes_on:
                        following[other ^ captured | (own ^ moved) << _WIDTH | (kings ^ crowns) << 2 * _WIDTH] += added
                continue
            quiet = steps(red_to_move, own, other, kings)
            leaves += lines * len(quiet)
            for step in quiet if goes_on else ():
                moved, _, crowns, _ = every_step[step]
                following[other | (own ^ moved) << _WIDTH | (kings ^ crowns) << 2 * _WIDTH] += lines
        yield leaves & _LOW, leaves >> _WIDTH
        if not goes_on:
            return
        reached, red_to_move = following, not red_to_move


def _cache_file() -> Path:
    source = b"".join((ROOT / f"checkers_core/rules/{name}.py").read_bytes() for name in _SOURCES)
    return ROOT / ".cache" / f"variant-perft-{sha256(source).hexdigest()[:12]}.json"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", nargs="?", type=Path, default=ROOT.parent / "shared/data/variants/perft.tsv")
    parser.add_argument("--table-size", type=float, default=inf, help="go only one ply beyond this many positions")
    parser.add_argument("--minutes", type=float, default=inf, help="begin no position after this CPU time")
    options = parser.parse_args()
    with options.table.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    series = defaultdict(list)
    for row in rows:
        series[row["variant"], row["FEN"]].append(row)

    cache = _cache_file()
    cache.parent.mkdir(exist_ok=True)
    known = json.loads(cache.read_text(encoding="utf-8")) if cache.exists() else {}
    agreed = differing = 0
    for (variant, fen), figures in series.items():
        start = Position.from_fen(fen, variant)
        key = f"{variant} {start.variant.movement} {fen}"
        deepest = max(int(row["depth"]) for row in figures)
        size, found = known.get(key, (0, []))
        if len(found) < deepest and size < options.table_size and time.process_time() < 60 * options.minutes:
            found = list(counts(start, deepest, options.table_size))
            known[key] = options.table_size, found
            cache.write_text(json.dumps(known), encoding="utf-8")
        for row in figures:
            if int(row["depth"]) > len(found):
                continue
            ours = found[int(row["depth"]) - 1][row["duplicates merged"] == "yes"]
            agreed += ours == int(row["leaves"])
            if ours != int(row["leaves"]):
                differing += 1
                print(f"We count {ours} for {row}")
        print(f"{variant} {fen[:40]}: to depth {len(found)}, {time.process_time():.0f} s so far", flush=True)
    print(f"Of {len(rows)} figures, {agreed} agree, {differing} differ, {len(rows) - agreed - differing} not reached.")
    sys.exit(bool(differing))


if __name__ == "__main__":
    main()
