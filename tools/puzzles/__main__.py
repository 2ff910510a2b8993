"""Remake the puzzles: `.venv/bin/python -m tools.puzzles`. Those that hold are kept, and the others are replaced."""

import argparse
from collections import Counter

from tqdm import tqdm

from checkers_core.coach.puzzles import Puzzle, collection
from checkers_core.engine import knowledge
from checkers_core.rules.variants import ENGLISH
from tools.puzzles.mine import QUOTAS, mine
from tools.puzzles.proof import holds


def remake() -> None:
    """Keep all that hold, because players have results for them and addresses that name them."""
    kept = holding([*collection().values()])
    mined = tqdm(mine(kept), total=sum(QUOTAS.values()) - len(kept), desc="mining", disable=None)
    puzzles = sorted([*kept, *mined])
    text = "".join(f"{puzzle.row}\n" for puzzle in puzzles)
    knowledge.path(ENGLISH, knowledge.PUZZLES).write_text(text, encoding="utf-8", newline="\n")
    print(f"{len(puzzles)} puzzles, by grade: {dict(sorted(Counter(puzzle.grade for puzzle in puzzles).items()))}")


def holding(puzzles: list[Puzzle]) -> list[Puzzle]:
    """Give the puzzles that hold, and print the others as they are found."""
    held = []
    for puzzle in tqdm(puzzles, desc="checking", disable=None):
        if holds(puzzle):
            held.append(puzzle)
        else:
            print(f"Does not hold: {puzzle.row}", flush=True)
    print(f"{len(held)} of {len(puzzles)} hold", flush=True)
    return held


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    parser.add_argument("--check", action="store_true", help="change nothing, and fail unless every puzzle holds")
    parser.add_argument("--skip", type=int, default=0, metavar="N", help="go on with a check after N puzzles")
    options = parser.parse_args()
    if not options.check:
        remake()
    elif holding(puzzles := [*collection().values()][options.skip :]) != puzzles:
        raise SystemExit(1)


if __name__ == "__main__":
    main()
