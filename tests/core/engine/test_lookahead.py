"""The search against a plain minimax that is written with nothing but `Game`."""

from math import inf
from random import Random

import pytest

from checkers_core import Game, Rules, choose_move
from checkers_core.engine.heuristic import heuristic

WIN = 100_000


def minimax(game, depth):
    if game.outcome:
        return len(game.moves) - WIN if game.outcome.winner else 0
    moves, best = game.legal_moves, -inf
    if depth <= 0:
        if not all(move.captures for move in moves):
            best = heuristic(game.variant).evaluate(*game.position.raw)
        moves = [move for move in moves if move.captures]
    return max([best, *(value_of(game, move, depth) for move in moves)])


def value_of(game, move, depth):
    game.play(move)
    value = -minimax(game, depth - 1)
    game.undo()
    return value


@pytest.mark.parametrize(("must_capture", "pieces"), [(True, 20), (True, 12), (True, 7), (False, 6)])
@pytest.mark.parametrize("seed", range(3))
def test_pruning_never_loses_the_best_move(must_capture, pieces, seed):
    chance, game = Random(seed), Game()
    while (game.position.red | game.position.white).bit_count() > pieces or len(game.legal_moves) < 2:
        if game.outcome:
            game = Game()
        game.play(chance.choice(game.legal_moves))
    game = Game(game.position, Rules(must_capture=must_capture))
    values = {move: value_of(game, move, 4) for move in game.legal_moves}
    assert values[choose_move(game, "medium", seed)] == max(values.values())
