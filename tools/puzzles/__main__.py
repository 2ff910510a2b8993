"""Remake the puzzles: `.venv/bin/python -m tools.puzzles`. With `--check`, search the shipped ones again, deeper."""

import argparse
from collections import Counter

from tqdm import tqdm

from checkers_core.coach.puzzles import Puzzle, collection
from checkers_core.engine import knowledge
from tools.puzzles.mine import QUOTAS, mine
from tools.puzzles.proof import CHECK, holds

SEED = 1
SHARE_TO_HOLD = 0.99
REPORT_EVERY = 10


def remake() -> None:
    puzzles = sorted(tqdm(mine(SEED, QUOTAS), total=sum(QUOTAS.values()), desc="puzzles", disable=None))
    text = "".join(f"{puzzle.row}\n" for puzzle in puzzles)
    (knowledge.FOLDER / knowledge.PUZZLES).write_text(text, encoding="utf-8", newline="\n")
    print(f"{len(puzzles)} puzzles, by grade: {dict(sorted(Counter(puzzle.grade for puzzle in puzzles).items()))}")


def check(skip: int) -> bool:
    """Report along the way. The order is random, so a run that is cut short is a fair sample."""
    puzzles = [*collection().values()][skip:]
    held = 0
    for done, puzzle in enumerate(puzzles, 1):
        if _holds(puzzle):
            held += 1
        else:
            print(f"Does not hold: {puzzle.row}", flush=True)
        if done % REPORT_EVERY == 0 or done == len(puzzles):
            print(f"{held} of {done} hold at {CHECK.nodes:,} nodes: {held / done:.1%}", flush=True)
    return held >= SHARE_TO_HOLD * len(puzzles)


def _holds(puzzle: Puzzle) -> bool:
    return holds(puzzle.game().position, puzzle.game(len(puzzle.line)).moves[1:], CHECK)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    parser.add_argument("--check", action="store_true", help="report the share that holds with ten times the nodes")
    parser.add_argument("--skip", type=int, default=0, metavar="N", help="go on with a check after N puzzles")
    options = parser.parse_args()
    if not options.check:
        remake()
    elif not check(options.skip):
        raise SystemExit(1)


if __name__ == "__main__":
    main()
