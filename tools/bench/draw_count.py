"""Whether table endings near a draw by a count get the verdict and the move that a plain solver gives."""

import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from random import Random

from tqdm import tqdm

from checkers_core import Game, Limit, Position, Rules, analyse, choose_move
from checkers_core.engine.endgame_results import table_verdict
from checkers_core.engine.endgames import DRAWN, materials, plies_of
from checkers_core.engine.scores import DECIDED
from checkers_core.rules.drawn_endings import Count, DrawnEnding
from checkers_core.rules.variant import Variant
from checkers_core.rules.variants import ENGLISH
from tools.bench.endings import options, random_ending
from tools.bench.plain_solver import PlainSolver

MOST_PLIES_LEFT = 12
MOST_WITH_FLYING_KINGS = 6
_SHARE_OF_ANY_KIND = 0.002
_PLIES_SHORT = 8
_NO_COUNTS = Rules(draw_plies=None)


def with_plies_left(position: Position, left: int) -> Game | None:
    """Make a standard game that reaches a position with so many plies left, or give None if it finds none."""
    positions = _walk_back([position], (Game(position).plies_to_draw or 0) - left, dead_ends=set())
    if positions is None:
        return None
    game = Game(positions[0])
    for later in positions[1:]:
        if game.outcome:
            return None
        game.play(next(move for move in game.legal_moves if game.position.after(move) == later))
    return game if game.plies_to_draw == left else None


def _walk_back(positions: list[Position], plies: int, dead_ends: set[tuple[Position, int]]) -> list[Position] | None:
    """Put so many positions before these, joined by king moves, and avoiding repetitions where that is possible."""
    if not plies:
        return positions
    turned = replace(positions[0], turn=positions[0].turn.other)
    steps = filter(turned.is_quiet, turned.moves(must_capture=False))
    for earlier in sorted((replace(turned.after(step), turn=turned.turn) for step in steps), key=positions.count):
        if (earlier, plies) not in dead_ends and not any(move.captures for move in earlier.moves()):
            if found := _walk_back([earlier, *positions], plies - 1, dead_ends):
                return found
            dead_ends.add((earlier, plies))
    return None


def endings_that_can_run(position: Position) -> list[DrawnEnding]:
    """List the drawn endings whose counts can be running. One that has begun goes on off the long diagonal."""
    variant = position.variant

    def can_run(ending: DrawnEnding) -> bool:
        anywhere = replace(ending, long_diagonal=None) if ending.count is Count.ONCE_BEGUN else ending
        return anywhere.plies_left(None, position.raw, variant.board, is_changed=False) is not None

    return [*filter(can_run, variant.drawn_endings)]


def with_ending_count(position: Position, ending: DrawnEnding, left: int) -> Game:
    """Make a game in which one drawn ending leaves so many plies. The moves that led there could be hard to find."""
    game = Game(position)
    counts = game._counts[0]
    pairs = zip(position.variant.drawn_endings, counts.endings, strict=True)
    game._counts[0] = counts._replace(endings=tuple(left if each is ending else count for each, count in pairs))
    return game


def games_near_the_limit(seed: int, most_left: int, variant: Variant = ENGLISH) -> Iterator[Game]:
    """Deal table positions, most of them where one of the counts is close to deciding a win."""
    chance = Random(seed)
    # A count can only have run if both sides have a king to move.
    with_kings = [material for material in materials(variant) if material[1] and material[3]]
    while True:
        position, left = random_ending(chance, chance.choice(with_kings), variant), chance.randint(1, most_left)
        verdict = table_verdict(position, _NO_COUNTS)
        is_close = verdict != DRAWN and -1 <= plies_of(verdict) - left <= _PLIES_SHORT
        if len(position.moves()) > 1 and (is_close or chance.random() < _SHARE_OF_ANY_KIND):
            ending = chance.choice([None, *endings_that_can_run(position)])
            if game := with_ending_count(position, ending, left) if ending else with_plies_left(position, left):
                yield game


def compare(game: Game) -> dict[str, bool]:
    """Tell where the engine differs from the plain solver, and what kind of position this is."""
    solver, verdict = PlainSolver(game), table_verdict(game.position, _NO_COUNTS)
    value, score = solver.value(), analyse(game, Limit(depth=1)).score

    def spoils(level: str) -> bool:
        return solver.value_of_move(choose_move(game, level)) != value

    return {
        "wrong verdicts": value != (score > DECIDED) - (score < -DECIDED),
        "wrong moves by Master": spoils("master"),
        "wrong moves by Hard, outside the draws that it plays unaided": verdict != DRAWN and spoils("hard"),
        "drawn at any count": verdict == DRAWN,
        "drawn by the count": not value and verdict != DRAWN,
        "won only by making the loser reset the count": value != 0 and plies_of(verdict) > (game.plies_to_draw or 0),
    }


def main() -> None:
    (variant, count), totals, start = options(__doc__, 2_000), Counter[str](), time.process_time()
    most_left = MOST_WITH_FLYING_KINGS if variant.movement.kings_fly else MOST_PLIES_LEFT
    for game in tqdm(islice(games_near_the_limit(0, most_left, variant), count), total=count, disable=None):
        totals.update({name: int(holds) for name, holds in compare(game).items()})
    print(f"{count:,} positions with 1 to {most_left} plies left, in {time.process_time() - start:.0f} s")
    for name, total in totals.items():
        print(f"{name}: {total}")


if __name__ == "__main__":
    main()
