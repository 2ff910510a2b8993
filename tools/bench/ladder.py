"""Each rung against the one below, the ratings that follow, a beginner against the first rung, and each one's style.

Games are kept in `.cache/ladder`, by the settings of both players. Delete that folder after changing the engine's code.
"""

import argparse
import os
from collections import defaultdict
from dataclasses import replace
from hashlib import sha256
from itertools import pairwise
from pathlib import Path

from checkers_core import LADDER, VARIANTS, Side
from checkers_core.engine.levels import LEVELS
from tools.arena.match import Match
from tools.arena.play import Played
from tools.arena.run import run
from tools.arena.score import elo, share_and_interval, tally
from tools.arena.style import style, style_table
from tools.twin.player import fastest

CACHE = Path(__file__).parents[2] / ".cache" / "ladder"
FIRST_RATING = 400


def play(first: str, second: str, options: argparse.Namespace) -> list[Played]:
    """Play a match from the start, as people meet the levels, or take it from the cache."""
    match = Match(
        fastest(first), fastest(second), options.games, options.seed, from_start=True, variant=options.variant
    )
    settings = [replace(LEVELS[name], name="", blurb="", rating=None) for name in (first, second) if name in LEVELS]
    key = sha256(repr((match, settings)).encode()).hexdigest()[:12]
    CACHE.mkdir(parents=True, exist_ok=True)
    return run(match, CACHE / f"{first}-{second}-{key}", options.jobs, patience=0)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.ladder", description=__doc__)
    parser.add_argument("rungs", nargs="*", help="play only these against the ones below, and give no ratings")
    parser.add_argument("--games", type=int, default=200, help="an even number for each step (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=0, help="tune on another seed than the default")
    parser.add_argument("--variant", choices=[each.name for each in VARIANTS], default=Match.variant)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1, help="games at once (default: all cores)")
    options = parser.parse_args()
    if unknown := set(options.rungs) - set(LADDER):
        parser.error(f"not on the ladder: {', '.join(sorted(unknown))}")
    if options.games < 2 or options.games % 2 or options.jobs < 1:
        parser.error("--games must be even and above zero, and --jobs above zero")

    if not options.rungs or LADDER[0] in options.rungs:
        games = play("beginner", LADDER[0], options)
        wins = sum(game.points == 1 for game in games) / len(games)
        print(f"beginner against {LADDER[0]}: wins {wins:.1%}; {tally(games)}", flush=True)
    rating: float = FIRST_RATING
    seats: dict[str, list[tuple[list[str], Side]]] = defaultdict(list)
    for weaker, stronger in pairwise(LADDER):
        if options.rungs and stronger not in options.rungs:
            continue
        games = play(stronger, weaker, options)
        share, low, high = share_and_interval(games)
        rating += elo(share)
        rated = "" if options.rungs else f"; rating {round(rating, -1):.0f} (listed: {LEVELS[stronger].rating})"
        print(f"{stronger} against {weaker}: {share:.1%} ({low:.1%} to {high:.1%}); {tally(games)}{rated}", flush=True)
        seats[weaker] += [(game.moves, game.fixture.first_side.other) for game in games]
        seats[stronger] += [(game.moves, game.fixture.first_side) for game in games]
    if seats:
        print(style_table({name: style(games, options.variant) for name, games in seats.items()}))


if __name__ == "__main__":
    main()
