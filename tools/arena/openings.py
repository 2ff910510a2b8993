"""Level openings for the rule sets that have no ballots. Without them two engines would play one game over and over."""

from collections.abc import Iterator
from itertools import count
from random import Random

from checkers_core import Game, Position
from checkers_core.engine.lookahead import best_and_score
from checkers_core.engine.thinking import finish

FEWEST_PLIES = 4
PLIES_TO_JUDGE = 5
MOST_LEAD = 25
"""In hundredths of a man."""


def level_openings(variant: str, seed: int) -> Iterator[str]:
    """Give moves that lead to different level positions, in a seeded order. Longer ones follow when these run out."""
    chance = Random(seed)
    lines = {Game(variant=variant).position: ""}
    for plies in count(1):
        lines = {at.after(move): f"{line} {move.numbered}" for at, line in lines.items() for move in at.moves()}
        if plies >= FEWEST_PLIES:
            yield from (lines[at].strip() for at in sorted(lines, key=lambda _: chance.random()) if is_level(at))


def is_level(position: Position) -> bool:
    """Judge by the lower levels' search, so that no trained weights choose the openings that they are tested on."""
    moves = position.moves()
    if moves[0].captures or position.red.bit_count() != position.white.bit_count():
        return False
    _, score = finish(best_and_score(Game(position), moves, PLIES_TO_JUDGE))
    return abs(score) <= MOST_LEAD
