"""Each casual level against the one below it. The arena matches the serious ones."""

from collections import Counter
from itertools import pairwise
from math import sqrt
from statistics import mean, stdev

from checkers_core import Side
from tools.bench.games import CASUAL_LEVELS, play_out, winner

GAMES = 100


def points(stronger: str, weaker: str, seed: int) -> float:
    """What the stronger level scores in one game. It has Red when the seed is even."""
    side = Side.WHITE if seed % 2 else Side.RED
    game = play_out(stronger, weaker, seed) if side is Side.RED else play_out(weaker, stronger, seed)
    return {side: 1, None: 0.5, side.other: 0}[winner(game)]


def main() -> None:
    for weaker, stronger in pairwise(CASUAL_LEVELS):
        scores = [points(stronger, weaker, seed) for seed in range(GAMES)]
        tally: Counter[float] = Counter(scores)
        margin = 1.96 * stdev(scores) / sqrt(GAMES)
        print(
            f"{stronger} against {weaker}: {mean(scores):.1%} +/- {margin:.1%} of the points"
            f" (won {tally[1]}, drew {tally[0.5]}, lost {tally[0]})"
        )


if __name__ == "__main__":
    main()
