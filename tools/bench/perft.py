"""The move generator's speed under Pyodide, beside the npm package rapid-draughts."""

import sys
from statistics import median

from tools.bench.under_node import run_script

DEPTH = 8
LEAVES = 845_931
ROUNDS = 7


def main() -> None:
    rounds = run_script("perft.mjs", DEPTH, ROUNDS)["rounds"]
    for side, name in (("ours", "checkers_core under Pyodide"), ("rival", "rapid-draughts")):
        if wrong := {each[side]["value"] for each in rounds} - {LEAVES}:
            sys.exit(f"{name} counted {wrong.pop()} leaves, but there are {LEAVES}.")
        print(f"{name}: {LEAVES / median(each[side]['seconds'] for each in rounds):,.0f} leaves/s")
    ratios = [each["rival"]["seconds"] / each["ours"]["seconds"] for each in rounds]
    print(f"ratio: {median(ratios):.2f} (from {min(ratios):.2f} to {max(ratios):.2f} over {ROUNDS} rounds)")


if __name__ == "__main__":
    main()
