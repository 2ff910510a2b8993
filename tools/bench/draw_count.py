"""Whether table endings near the 40-move limit get the verdict and the move that a plain solver gives."""

import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from random import Random

from tqdm import tqdm

from checkers_core import Game, Limit, Position, Rules, analyse, choose_move, probe
from checkers_core.engine.endgames import MATERIALS, plies_of, table_verdict
from checkers_core.engine.scores import DECIDED
from tools.bench.endings import random_ending
from tools.bench.plain_solver import PlainSolver

POSITIONS = 2_000
MOST_PLIES_LEFT = 12
# The count can only have run if both sides have a king to move.
_MATERIALS = [material for material in MATERIALS if material[1] and material[3]]
_SHARE_OF_ANY_KIND = 0.02
_PLIES_SHORT = 8


def with_plies_left(position: Position, left: int) -> Game | None:
    """Make a standard game that reaches a position with so many plies left, or give None if there is none."""
    positions = _walk_back([position], Rules().quiet_limit - left, dead_ends=set())
    if positions is None:
        return None
    game = Game(positions[0])
    for later in positions[1:]:
        game.play(next(move for move in game.legal_moves if game.position.after(move) == later))
    return game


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


def games_near_the_limit(seed: int, most_left: int) -> Iterator[Game]:
    """Deal table positions, most of them where the count is close to deciding a win."""
    chance = Random(seed)
    while True:
        position, left = random_ending(chance, chance.choice(_MATERIALS)), chance.randint(1, most_left)
        is_close = probe(position) != "draw" and 0 <= plies_of(table_verdict(position)) - left <= _PLIES_SHORT
        is_wanted = len(position.moves()) > 1 and (is_close or chance.random() < _SHARE_OF_ANY_KIND)
        if is_wanted and (game := with_plies_left(position, left)):
            yield game


def compare(game: Game) -> dict[str, bool]:
    """Tell where the engine differs from the plain solver, and what kind of position this is."""
    solver, position, left = PlainSolver(), game.position, game.plies_to_draw or 0
    value, score = solver.value(position, left), analyse(game, Limit(depth=1)).score

    def spoils(level: str) -> bool:
        return solver.value_of_move(position, left, choose_move(game, level)) != value

    is_drawn_anyway = probe(position) == "draw"
    return {
        "wrong verdicts": value != (score > DECIDED) - (score < -DECIDED),
        "wrong moves by Master": spoils("master"),
        "wrong moves by Hard, outside the draws that it plays unaided": not is_drawn_anyway and spoils("hard"),
        "drawn at any count": is_drawn_anyway,
        "drawn by the count": not value and not is_drawn_anyway,
        "won only by making the loser reset the count": value != 0 and plies_of(table_verdict(position)) > left,
    }


def main() -> None:
    totals, start = Counter[str](), time.process_time()
    for game in tqdm(islice(games_near_the_limit(0, MOST_PLIES_LEFT), POSITIONS), total=POSITIONS, disable=None):
        totals.update({name: int(holds) for name, holds in compare(game).items()})
    print(f"{POSITIONS:,} positions with 1 to {MOST_PLIES_LEFT} plies left, in {time.process_time() - start:.0f} s")
    for name, count in totals.items():
        print(f"{name}: {count}")


if __name__ == "__main__":
    main()
