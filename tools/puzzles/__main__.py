"""Remake a variant's puzzles. Those that hold are kept, and the others are replaced. An interrupted run goes on."""

import argparse
from collections import Counter

from tqdm import tqdm

from checkers_core.coach.puzzles import Puzzle, collection
from checkers_core.engine import knowledge
from checkers_core.rules.variant import Variant
from checkers_core.rules.variants import VARIANTS, variant_named
from tools.puzzles.mine import mine, quotas
from tools.puzzles.proof import holds


def remake(variant: Variant) -> None:
    """Keep all that hold, because players have results for them and addresses that name them."""
    path = knowledge.path(variant, knowledge.PUZZLES)
    kept = holding([*collection(variant).values()]) if path.exists() else []
    puzzles = kept.copy()
    _write(variant, puzzles)
    missing = sum(quotas(variant).values()) - len(kept)
    for puzzle in tqdm(mine(variant, kept), total=missing, desc="mining", disable=None):
        puzzles.append(puzzle)
        _write(variant, puzzles)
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


def _write(variant: Variant, puzzles: list[Puzzle]) -> None:
    text = "".join(f"{puzzle.row}\n" for puzzle in sorted(puzzles))
    knowledge.path(variant, knowledge.PUZZLES).write_text(text, encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    parser.add_argument("variant", choices=VARIANTS)
    parser.add_argument("--check", action="store_true", help="change nothing, and fail unless every puzzle holds")
    options = parser.parse_args()
    variant = variant_named(options.variant)
    if not options.check:
        remake(variant)
    elif holding(puzzles := [*collection(variant).values()]) != puzzles:
        raise SystemExit(1)


if __name__ == "__main__":
    main()
