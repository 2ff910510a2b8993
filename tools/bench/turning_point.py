"""The look after a loss beside a whole review, in CPU time under CPython: `python -m tools.bench.turning_point`."""

import time
from itertools import count, islice, pairwise
from statistics import median

from checkers_core import LADDER, Side
from checkers_core.coach.review.report import Report
from checkers_core.coach.review.turning_point import Swing, turning_point
from checkers_core.coach.scale import Verdict
from checkers_core.engine.thinking import finish
from tools.bench.games import play_out, winner

GAMES_A_PAIR = 4
PAIRS = [*pairwise(LADDER[:5])]


def main() -> None:
    looks, reviews, agreeing = [], [], 0
    for loser, opponent in PAIRS:
        games = (play_out(loser, opponent, seed) for seed in count())
        for game in islice((game for game in games if winner(game) is Side.WHITE), GAMES_A_PAIR):
            look, review = Report(Side.RED), Report(Side.RED)
            start = time.process_time()
            finish(look.conclude(game))
            looks.append(time.process_time() - start)
            for _ in game.moves:
                finish(review.judge_next(game))
            reviews.append(time.process_time() - start - looks[-1])
            swings = [Swing(Verdict(each["verdict"]), each["before"], each["after"]) for each in review.findings]
            agreeing += look.conclusion == turning_point(game, swings, Side.RED)[1]
    for name, times in (("look", looks), ("review", reviews)):
        print(f"{name}: median {median(times):.2f} s, longest {max(times):.2f} s")
    print(f"Passing over lost positions leaves the sentence the same in {agreeing} of {len(looks)} games")


if __name__ == "__main__":
    main()
