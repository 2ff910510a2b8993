"""The review's time beside Master's, and its verdicts beside a far deeper search: `python -m tools.bench.review FILE`.

The file is PDN. Its games are joined by as many between Easy and Medium, whose many mistakes cost a review most.
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from checkers_core import VARIANTS, Game, Move, choose_move, pdn, probe
from checkers_core.coach.review.judge import Judgement, judge
from checkers_core.coach.scale import FAULTS, Verdict, chances_of, cost
from checkers_core.engine.thinking import finish
from tools.bench.games import play_out
from tools.twin import player

PLIES = 50
GAMES = 4
MASTER_MOVES = 10
TWIN_NODES = 1_500_000


def turns(moves: list[Move]) -> Iterator[tuple[Game, Move]]:
    game = Game(variant=moves[0].variant)
    for move in moves[:PLIES]:
        yield game, move
        game.play(move)


def masters_time(moves: list[Move]) -> float:
    """Time ten moves that Master has to think about: none forced, and none from its book."""
    choices = (game for game, _ in turns(moves) if len(game.moves) > 10 and len(game.legal_moves) > 1)
    start = time.process_time()
    for game in islice(choices, 0, 2 * MASTER_MOVES, 2):
        choose_move(game, "master")
    return time.process_time() - start


def twins_cost(game: Game, move: Move) -> float:
    legal = game.legal_moves
    best = player.opinion(game, legal, TWIN_NODES, tables=True)
    if legal[best.move] == move:
        return 0
    return cost(chances_of(best.score), chances_of(player.opinion(game, [move], TWIN_NODES, tables=True).score))


def check(moves: list[Move], judgements: list[Judgement]) -> Iterator[str]:
    """Say how each judgement stands beside the twin's. One near a threshold could fairly go either way."""
    for (game, move), found in zip(turns(moves), judgements, strict=True):
        if found.verdict in {Verdict.FORCED, Verdict.BOOK} or probe(game.position):
            continue
        loss = twins_cost(game, move)
        yield "moves judged"
        if found.verdict in FAULTS:
            yield f"{found.verdict}: flagged"
            if loss < FAULTS[Verdict.INACCURACY] / 2:
                yield f"{found.verdict}: false alarms"
        if loss >= FAULTS[Verdict.MISTAKE]:
            yield "mistakes and blunders by the twin"
            if found.verdict not in FAULTS:
                yield "mistakes and blunders by the twin: missed"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--verdicts", action="store_true", help="check the verdicts instead of the time")
    parser.add_argument("--variant", choices=VARIANTS, default="english")
    options = parser.parse_args()
    real = (record.game for record in pdn.read(options.file.read_bytes(), variant=options.variant) if not record.error)
    casual = (play_out("easy", "medium", seed, options.variant) for seed in range(100))
    tally: Counter[str] = Counter()
    yardstick = 0.0
    for source, games in (("file", real), ("casual", casual)):
        for game in islice((game for game in games if len(game.moves) >= PLIES), GAMES):
            start = time.process_time()
            judgements = [finish(judge(*turn)) for turn in turns(game.moves)]
            seconds = time.process_time() - start
            if options.verdicts:
                tally.update(check(game.moves, judgements))
                continue
            yardstick = yardstick or masters_time(game.moves)
            nodes = sum(found.nodes for found in judgements)
            print(f"{source}: {nodes:,} nodes, {seconds / yardstick:.2f} of the time of ten of Master's moves")
    for name, count in sorted(tally.items()):
        print(f"{name}: {count}")


if __name__ == "__main__":
    main()
