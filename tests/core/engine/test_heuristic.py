from random import Random

import pytest

from checkers_core import Game, Position
from checkers_core.engine.heuristic import heuristic
from checkers_core.rules.bitboards import bitboard, squares_of
from checkers_core.rules.variants import ENGLISH

evaluate = heuristic(ENGLISH).evaluate

BETTER_THAN = {
    "a man more": ("B:W21,22:B1,2,3", "B:W21,22:B1,2"),
    "a king for a man": ("B:W21,22:B1,K25", "B:W21,22:B1,25"),
    "a trade when ahead": ("B:W29:B1,2", "B:W29,30:B1,2,3"),
    "no trade when behind": ("B:W29,30,31:B1,2", "B:W29,30:B1"),
    "the centre": ("B:W21-32:B1-8,14", "B:W21-32:B1-8,13"),
    "the back row": ("B:W21-32:B1-4", "B:W21-32:B5-8"),
    "a man nearer its crown": ("B:WK4:B21", "B:WK4:B5"),
    "closing in when ahead": ("B:WK32:BK20,K24", "B:WK32:BK1,K5"),
}


@pytest.mark.parametrize(("better", "worse"), BETTER_THAN.values(), ids=BETTER_THAN)
def test_what_the_evaluation_prefers(better, worse):
    assert evaluate(*Position.from_fen(better).raw) > evaluate(*Position.from_fen(worse).raw)


def turned(board):
    return bitboard(33 - square for square in squares_of(board))


@pytest.mark.parametrize("seed", range(10))
def test_both_colours_are_judged_alike(seed):
    chance, game = Random(seed), Game()
    while not game.outcome:
        red_to_move, *boards = game.position.raw
        assert evaluate(red_to_move, *boards) == evaluate(not red_to_move, *map(turned, boards))
        game.play(chance.choice(game.legal_moves))
