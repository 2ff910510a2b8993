"""The share of clearly won endings that each level wins against Medium, before a draw by the count or by repetition."""

import sys
from collections.abc import Iterator
from itertools import cycle, islice
from random import Random

from checkers_core import LADDER, FenError, Game, Position, Side
from checkers_core.engine.scores import in_hundredths
from tools.arena.play import play_out
from tools.arena.players import seat
from tools.twin.player import fastest, opinion

POSITIONS = 50
MATERIALS = ((2, 1), (3, 1), (4, 2), (5, 3), (6, 4))
CLEARLY_WON = 200
"""In hundredths of a man, by Master's search."""
NODES_TO_JUDGE = 100_000


def won_endings() -> Iterator[Position]:
    """Deal quiet positions that Red, to move, should win. About half of the pieces are kings."""
    chance = Random(0)
    for red, white in cycle(MATERIALS):
        while True:
            squares = sorted(range(1, 33), key=lambda _: chance.random())[: red + white]
            pieces = [f"{'K' * (chance.random() < 1 / 2)}{square}" for square in squares]
            try:
                game = Game(f"B:W{','.join(pieces[red:])}:B{','.join(pieces[:red])}")
            except FenError:
                continue
            moves = game.legal_moves
            if not moves or moves[0].captures:
                continue
            if in_hundredths(opinion(game, moves, NODES_TO_JUDGE, tables=True).score, game.variant) >= CLEARLY_WON:
                yield game.position
                break


def wins(level: str, position: Position, seed: int) -> bool:
    with seat(fastest(level), seed, patience=0) as red, seat("medium", seed, patience=0) as white:
        outcome, _ = play_out(Game(position), {Side.RED: red, Side.WHITE: white})
    return outcome.winner is Side.RED


def main() -> None:
    positions = list(islice(won_endings(), POSITIONS))
    for level in sys.argv[1:] or LADDER:
        won = sum(wins(level, position, seed) for seed, position in enumerate(positions))
        print(f"{level}: wins {won} of {POSITIONS}", flush=True)


if __name__ == "__main__":
    main()
