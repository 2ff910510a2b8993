"""Games that have come some way."""

from itertools import cycle, islice

from checkers_core import Game, Rules

TWO_KINGS = "B:WK32:BK1"
ROUND_TRIP = "1-5 32-28 5-1 28-32 "


def game_after(moves="", start=None, **rules):
    """`moves` is a list, or one text with spaces between them."""
    game = Game(start, Rules(**rules))
    for move in moves.split() if isinstance(moves, str) else moves:
        game.play(move)
    return game


def shuffling(plies, round_trip=ROUND_TRIP):
    """So many moves of kings that go to and fro."""
    return [*islice(cycle(round_trip.split()), plies)]
