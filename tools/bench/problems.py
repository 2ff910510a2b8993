"""Master on both sides of published problems: `python -m tools.bench.problems FILE`.

The file is tab-separated, with the columns `event`, `fen` and `published_result`.
"""

import argparse
import csv
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

from tqdm import tqdm

from checkers_core import FenError, Game, Side
from checkers_core.rules.outcome import result_for
from checkers_core.rules.variants import ENGLISH
from tools.arena.play import play_out
from tools.arena.players import seat
from tools.twin import player

SAMPLE = 100


def is_possible(fen: str) -> bool:
    try:
        Game(fen)
    except FenError:
        return False
    return True


def result(fen: str) -> str:
    with seat("master-twin", seed=0, patience=0) as master:
        outcome, _ = play_out(Game(fen), dict.fromkeys(Side, master))
    return result_for(outcome.winner, ENGLISH)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    chosen = parser.parse_args()
    with chosen.file.open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if is_possible(row["fen"])]
    problems = Random(chosen.seed).sample(rows, min(SAMPLE, len(rows)))

    player.get_ready(ENGLISH, tables=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(tqdm(pool.map(result, (row["fen"] for row in problems)), total=len(problems), disable=None))
    misses = [(row, ours) for row, ours in zip(problems, results, strict=True) if ours != row["published_result"]]
    for row, ours in misses:
        print(f"{row['event']}: {row['fen']} published {row['published_result']}, played {ours}")
    print(f"{len(problems) - len(misses)} of {len(problems)} end as published")


if __name__ == "__main__":
    main()
