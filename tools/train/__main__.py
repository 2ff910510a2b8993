"""Remake a variant's evaluation and move order, by self-play.

An interrupted run goes on from its last generation. Delete the variant's folder in .cache/train to start again.
"""

import argparse
import os
from concurrent.futures import ThreadPoolExecutor

from checkers_core.engine import knowledge
from checkers_core.rules.variants import variant_named
from tools.build import ROOT
from tools.train.run import Training
from tools.train.schedules import FROM_SCRATCH, SCHEDULES
from tools.twin import tables


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    parser.add_argument("variant", choices=SCHEDULES)
    parser.add_argument("--from-scratch", action="store_true", help="start from random weights, and train for hours")
    parser.add_argument("--generations", type=int, help="stop after this many (default: the whole schedule)")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="games at once (default: all cores)")
    options = parser.parse_args()
    variant = variant_named(options.variant)
    generations, starts_from = FROM_SCRATCH if options.from_scratch else SCHEDULES[variant]
    folder = ROOT / ".cache" / "train" / (f"{variant}-from-scratch" if options.from_scratch else variant)
    start = knowledge.read(variant_named(starts_from), knowledge.PATTERNS) if starts_from else None
    tables.solve(variant, tables.for_teaching(variant))
    with ThreadPoolExecutor(options.jobs) as pool:
        training = Training(variant, folder, start, pool)
        weights = training.run(generations[: options.generations])
    for name, content in ((knowledge.PATTERNS, weights.evaluation), (knowledge.POLICY, weights.policy)):
        knowledge.path(variant, name).parent.mkdir(exist_ok=True)
        knowledge.path(variant, name).write_bytes(content)


if __name__ == "__main__":
    main()
