"""How many gifts of a piece the review names, and how many sound moves it flags: `python -m tools.bench.gifts FILE`.

The gifts come from simulated beginners' games, and the sound moves from the masters' games in the PDN file and from
the level Master. The twin judges them, by a deep search and by playing on. It shares no code with the rule for a gift.
"""

import argparse
from collections import Counter
from collections.abc import Iterable, Iterator
from copy import copy
from functools import cache, partial
from itertools import count, islice
from pathlib import Path
from random import Random

from checkers_core import VARIANTS, Game, Move, Position, Side, pdn
from checkers_core.coach.review.judge import judge
from checkers_core.coach.scale import FAULTS, Verdict, chances_of, cost
from checkers_core.engine.levels import LEVELS
from checkers_core.engine.patterns import MAN
from checkers_core.engine.scores import DECIDED
from checkers_core.engine.thinking import finish
from tools.bench.games import play_out
from tools.twin import player

GIFTS = 200
MASTERS_GAMES = 20
TOP_LEVELS_GAMES = 10
OPPONENTS = ("easy", "medium")
DEEP_NODES = 500_000
PLAY_ON_NODES = 20_000
PLAY_ON_PLIES = 6
MOST_PIECES = 20

Turn = tuple[Game, Move]


def turns(game: Game) -> Iterator[Turn]:
    """Give each move that was not forced, with the game before it."""
    before = Game(game.positions[0])
    for move in game.moves:
        if before.outcome:
            return
        if len(before.legal_moves) > 1:
            yield copy(before), move
        before.play(move)


def beginners_turns(variant: str, seed: int) -> Iterator[Turn]:
    """Give Easy's moves as Red, against Easy and Medium in turn. None is given twice from the same position."""
    seen = set()
    for number in count():
        game = play_out("easy", OPPONENTS[number % len(OPPONENTS)], seed * 1_000 + number, variant)
        for before, move in turns(game):
            if before.position.turn is Side.RED and (before.position, move) not in seen:
                seen.add((before.position, move))
                yield before, move


def masters_turns(variant: str, file: Path, seed: int, size: int) -> Iterator[Turn]:
    games = [record.game for record in pdn.read(file.read_bytes(), variant=variant) if not record.error]
    for game in Random(seed).sample(games, size):
        yield from turns(game)


def top_levels_turns(variant: str, seed: int, size: int) -> Iterator[Turn]:
    """Give Master's moves as Red against Medium. It is soon far ahead, and sacrifices to finish the game."""
    for number in range(seed * 1_000, seed * 1_000 + size):
        game = Game(variant=variant)
        while not game.outcome:
            level = player.TWINS["master-twin"] if game.position.turn is Side.RED else LEVELS["medium"]
            game.play(finish(level.think(game, number)))
        yield from (turn for turn in turns(game) if turn[0].position.turn is Side.RED)


def pieces_won(game: Game, move: Move) -> int:
    """Have the twin play on for both sides, and count what the mover has won once no capture is pending."""
    game, won = copy(game), len(move.captures)
    game.play(move)
    for ply in count():
        if game.outcome or (ply >= PLAY_ON_PLIES and not game.must_jump):
            break
        legal = game.legal_moves
        reply = legal[player.opinion(game, legal, PLAY_ON_NODES, tables=True).move if len(legal) > 1 else 0]
        won += len(game.play(reply).captures) * (1 if ply % 2 else -1)
    return won


def deep_opinion(game: Game, move: Move) -> tuple[Move, int, int]:
    """Give the best move, its score, and the score of the move that was played."""
    best = player.opinion(game, game.legal_moves, DEEP_NODES, tables=True)
    choice = game.legal_moves[best.move]
    return choice, best.score, (best if choice == move else player.opinion(game, [move], DEEP_NODES, tables=True)).score


def pieces_by_force(
    position: Position, move: Move, plies: int, least: int = -MOST_PIECES, most: int = MOST_PIECES
) -> int:
    """Count what a move wins when both sides play for pieces alone, by a full-width alpha-beta search."""
    after, taken = position.after(move), len(move.captures)
    replies = after.moves()
    if not replies or (plies <= 0 and not replies[0].captures):
        return taken
    for reply in replies:
        most = min(most, taken - pieces_by_force(after, reply, plies - 1, taken - most, taken - least))
        if most <= least:
            break
    return most


def is_gift(game: Game, move: Move) -> bool:
    """A gift loses a piece by force that the best move keeps, does not win it back, and scores a fifth of a man less.

    If even the best move loses the game, all the pieces will go. A gift then hands one over at once, and loses sooner.
    """
    by_force = cache(partial(pieces_by_force, game.position))
    if (won := pieces_won(game, move)) >= 0 or (by_force(move, 0) >= 0 and by_force(move, PLAY_ON_PLIES) >= 0):
        return False
    choice, best, played = deep_opinion(game, move)

    def is_forced(plies: int) -> bool:
        return by_force(move, plies) < min(0, by_force(choice, plies))

    if best < -DECIDED:
        return played < best and is_forced(0)
    return best - played >= MAN // 5 and won < pieces_won(game, choice) and (is_forced(0) or is_forced(PLAY_ON_PLIES))


def is_sound(game: Game, move: Move) -> bool:
    """A sound move is no gift, and loses under half the chances of the least fault."""
    _, best, played = deep_opinion(game, move)
    return cost(chances_of(best), chances_of(played)) < FAULTS[Verdict.INACCURACY] / 2 and not is_gift(game, move)


def is_named(game: Game, move: Move) -> bool:
    found = finish(judge(game, move))
    return found.verdict in {Verdict.MISTAKE, Verdict.BLUNDER} and "piece" in found.reason


def count_false_alarms(moves: Iterable[Turn]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for turn in moves:
        is_flagged = finish(judge(*turn)).verdict in FAULTS
        counts["moves"] += 1
        counts["flagged"] += is_flagged
        counts["flagged falsely"] += is_flagged and is_sound(*turn)
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--seed", type=int, default=3, help="the review was tuned on seeds 1 and 2")
    parser.add_argument("--variant", choices=VARIANTS, default="english")
    parser.add_argument("--gifts", type=int, default=GIFTS)
    parser.add_argument("--games", type=int, default=MASTERS_GAMES, help="from the file")
    parser.add_argument("--own-games", type=int, default=TOP_LEVELS_GAMES, help="of the level Master")
    options = parser.parse_args()
    variant, seed = options.variant, options.seed
    gifts = islice((turn for turn in beginners_turns(variant, seed) if is_gift(*turn)), options.gifts)
    print(f"Beginners: {sum(is_named(*gift) for gift in gifts)} of {options.gifts} gifts named")
    print("The file's masters:", dict(count_false_alarms(masters_turns(variant, options.file, seed, options.games))))
    print("The level Master:", dict(count_false_alarms(top_levels_turns(variant, seed, options.own_games))))


if __name__ == "__main__":
    main()
