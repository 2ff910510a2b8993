"""Remake the puzzles: `.venv/bin/python -m tools.puzzles`. With `--check`, search the shipped ones again, deeper."""

import argparse
from collections import Counter

from tqdm import tqdm

from checkers_core.coach.puzzles import Puzzle, collection
from checkers_core.engine import knowledge
from tools.puzzles.mine import QUOTAS, mine
from tools.puzzles.proof import CHECK, holds

SEED = 1
TARGET = 0.99


def remake() -> None:
    puzzles = sorted(tqdm(mine(SEED, QUOTAS), total=sum(QUOTAS.values()), desc="puzzles", disable=None))
    text = "".join(f"{puzzle.row}\n" for puzzle in puzzles)
    (knowledge.FOLDER / knowledge.PUZZLES).write_text(text, encoding="utf-8", newline="\n")
    print(f"{len(puzzles)} puzzles, by grade: {dict(sorted(Counter(puzzle.grade for puzzle in puzzles).items()))}")


def check() -> bool:
    puzzles = collection().values()
    failures = [puzzle for puzzle in tqdm(puzzles, desc="checks", disable=None) if not _holds(puzzle)]
    for puzzle in failures:
        print(f"Does not hold: {puzzle.row}")
    held = len(puzzles) - len(failures)
    print(f"{held} of {len(puzzles)} hold at {CHECK.nodes:,} nodes: {held / len(puzzles):.1%}")
    return held >= TARGET * len(puzzles)


def _holds(puzzle: Puzzle) -> bool:
    return holds(puzzle.game().position, puzzle.game(len(puzzle.line)).moves[1:], CHECK)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    parser.add_argument("--check", action="store_true", help="report the share that holds with ten times the nodes")
    if not parser.parse_args().check:
        remake()
    elif not check():
        raise SystemExit(1)


if __name__ == "__main__":
    main()
