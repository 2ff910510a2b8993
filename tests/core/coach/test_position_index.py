"""The index of positions, against a plain count of the same games."""

from collections import defaultdict

import pytest

from checkers_core import VARIANTS, Position
from checkers_core.coach.position_index import PositionIndex
from tests.core.notation.pdn.games import random_game


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_position_of_whole_games_gives_the_games_that_reach_it_and_their_first_move_there(variant):
    index, expected = PositionIndex(variant), defaultdict(dict)
    for number in range(12):
        game = random_game(variant, number)
        index.add(number, game.positions[0], game.moves)
        for position, move in zip(game.positions, [*game.moves, None], strict=True):
            expected[position].setdefault(number, move)
    assert any(position.kings for position in expected)
    for position, moves in expected.items():
        assert {number: move for move, games in index.games(position).items() for number in games} == moves
    assert index.games(Position.from_fen("W:WK14:BK15", variant)) == {}
