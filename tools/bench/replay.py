"""Whether a line that beat a level once can simply be played again."""

from itertools import count, islice
from statistics import median

from checkers_core import Game, Move, Side, choose_move
from tools.bench.games import CASUAL_LEVELS, play_out, winner

LINES = 5
OTHER_SEEDS = range(1_000_000, 1_000_100)


def winning_lines(level: str) -> list[list[Move]]:
    """The first games that Hard, standing in for the player, wins as Red."""
    games = (play_out("hard", level, seed) for seed in count())
    return list(islice((game.moves for game in games if winner(game) is Side.RED), LINES))


def departure(line: list[Move], level: str, seed: int) -> int | None:
    """The number of the level's first move that leaves the line, if any does."""
    game = Game()
    for ply, move in enumerate(line):
        if game.position.turn is Side.WHITE and choose_move(game, level, seed) != move:
            return ply // 2 + 1
        game.play(move)
    return None


def main() -> None:
    for level in CASUAL_LEVELS:
        by_line = [
            [move for seed in OTHER_SEEDS if (move := departure(line, level, seed))] for line in winning_lines(level)
        ]
        moves = [move for departures in by_line for move in departures]
        print(
            f"{level}: the worst of {LINES} lines diverges in {min(map(len, by_line))} of {len(OTHER_SEEDS)} replays;"
            f" median at move {median(moves):g}, latest at move {max(moves)}"
        )


if __name__ == "__main__":
    main()
