"""The CPU time of a level's reply in each rule set, as a ratio to English Hard's in the same run.

The positions are those with a choice in whole games between Medium and Hard. The rule sets take turns, one position
each, so that a busy machine slows them all alike.
"""

import argparse
import time
from collections import defaultdict
from functools import partial
from itertools import zip_longest
from statistics import fmean, quantiles

from checkers_core import VARIANTS, Game, Side, choose_move
from checkers_core.coach.hints import hint
from checkers_core.engine.levels import HOUSE_RULE_LEVELS
from checkers_core.engine.thinking import finish
from checkers_core.rules.variants import ENGLISH

HINT = "hint"


def positions(variant: str, games: int, plies: int) -> list[Game]:
    found = []
    for seed in range(games):
        game, hard = Game(variant=variant), [*Side][seed % 2]
        while not game.outcome and not game.is_repeated_enough and len(game.moves) < plies:
            if len(game.legal_moves) > 1:
                found.append(game.copy())
            game.play(choose_move(game, "hard" if game.turn is hard else "medium", seed))
    return found


def seconds(player: str, game: Game) -> float:
    reply = partial(finish, hint(game)) if player == HINT else partial(choose_move, game, player)
    start = time.process_time()
    reply()
    return time.process_time() - start


def mean_and_95th(times: list[float]) -> tuple[float, float]:
    return fmean(times), quantiles(times, n=20)[-1]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.variant_replies", description=__doc__)
    parser.add_argument("players", nargs="*", help=f'levels to time besides Hard, or "{HINT}"')
    parser.add_argument("--games", type=int, default=10, help="for each rule set (default: %(default)s)")
    parser.add_argument("--plies", type=int, default=1_000, help="cut each game short, to time the opening alone")
    options = parser.parse_args()
    if unknown := set(options.players) - {*HOUSE_RULE_LEVELS, HINT}:
        parser.error(f"not in every rule set: {', '.join(sorted(unknown))}")
    if options.games < 1 or options.plies < 2:
        parser.error("--games must be above 0, and --plies above 1")

    players = dict.fromkeys(["hard", *options.players])
    times: dict[tuple[str, str], list[float]] = defaultdict(list)
    for games in zip_longest(*(positions(variant, options.games, options.plies) for variant in VARIANTS)):
        for game in filter(None, games):
            for player in players:
                times[player, game.variant].append(seconds(player, game))
    english_mean, english_95th = mean_and_95th(times["hard", ENGLISH])
    for player in players:
        for variant in VARIANTS:
            mean, slow = mean_and_95th(each := times[player, variant])
            print(
                f"{player:7}{variant:14}{len(each):5} positions:"
                f" mean {1000 * mean:6.1f} ms ({mean / english_mean:.2f}),"
                f" 95th percentile {1000 * slow:6.1f} ms ({slow / english_95th:.2f}), longest {1000 * max(each):.0f} ms"
            )


if __name__ == "__main__":
    main()
