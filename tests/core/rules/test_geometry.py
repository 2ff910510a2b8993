"""The bitboards, set against a slow and plain reading of the rules on rows and columns."""

from random import Random

import pytest

from checkers_core import Move, Side
from checkers_core.rules.bitboards import ENGLISH_BOARD, row_and_column
from tests.core.strategies import position_of

DARK = [(row, column) for row in range(8) for column in range(8) if (row + column) % 2]
PLACES = dict(enumerate(DARK, 1))
SQUARES = {place: square for square, place in PLACES.items()}


def test_the_squares_lie_as_in_the_usual_diagram_and_red_sees_it_turned():
    assert [row_and_column(square) for square in PLACES] == DARK
    assert [ENGLISH_BOARD.place(square, Side.WHITE) for square in PLACES] == DARK
    assert [ENGLISH_BOARD.place(square, Side.RED) for square in PLACES] == DARK[::-1]


def moves_from(position, origin):
    king, forward = position.piece_at(origin).king, 1 if position.turn is Side.RED else -1
    ways = [(down, across) for down in (1, -1) for across in (1, -1) if king or down == forward]
    empty = {square for square in PLACES if not position.piece_at(square)} | {origin}
    prey = set(position.squares(position.turn.other))

    def beyond(square, way, distance):
        return SQUARES.get(tuple(at + distance * step for at, step in zip(PLACES[square], way, strict=True)))

    def move(path, captures):
        return Move(path, captures, not king and PLACES[path[-1]][0] == (7 if forward > 0 else 0))

    def jumps(path, taken):
        hops = [(beyond(path[-1], way, 1), beyond(path[-1], way, 2)) for way in ways]
        onward = [(over, to) for over, to in hops if over in prey - set(taken) and to in empty]
        if taken and not onward:
            yield move(path, taken)
        for over, to in onward:
            yield from jumps((*path, to), (*taken, over))

    return [*jumps((origin,), ()), *(move((origin, to), ()) for way in ways if (to := beyond(origin, way, 1)) in empty)]


@pytest.mark.parametrize("seed", range(4))
def test_any_position_has_the_moves_that_the_plain_rules_give_in_the_order_of_their_paths(seed):
    chance = Random(seed)
    for _ in range(150):
        pieces = [(square, chance.random() < 0.5) for square in chance.sample([*PLACES], 2 * chance.randint(1, 12))]
        position = position_of(chance.choice([*Side]), pieces[::2], pieces[1::2])
        every = sorted(move for origin in position.squares(position.turn) for move in moves_from(position, origin))
        assert position.moves(must_capture=False) == every, position
        assert position.moves() == ([move for move in every if move.captures] or every), position
