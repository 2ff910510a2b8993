"""The limits on input: each size is taken, and one more is refused."""

import json

import pytest

from checkers_core import CheckersError, Game, Position, Side, pdn, perft
from checkers_core.app import Inbox
from checkers_core.notation.labels import Labels
from checkers_core.notation.link import SentGame, format_code, parse_code
from checkers_core.notation.typed import read_typed
from tests.games import TWO_KINGS, game_after, shuffling


def send(plies=0, name="a"):
    game = game_after(shuffling(plies), TWO_KINGS, draw_plies=None)
    code = format_code(SentGame(name, game, Side.RED))
    assert parse_code(code).game.moves == game.moves
    return code


def read_game(text):
    if error := next(pdn.read(text)).error:
        raise error


def request(kind, size):
    inbox = Inbox(lambda: 0.0)
    inbox.put(f'{{"type":"{kind}","text":"11-15","past":{{}},"id":1}}'.rjust(size))
    if error := json.loads(inbox.advance()).get("error"):
        raise CheckersError(error["message"])


LIMITS = {
    "a FEN": (400, lambda size: Position.from_fen(TWO_KINGS.rjust(size)), "at most 400"),
    "a move": (100, lambda size: Game().play("11-15".rjust(size)), "at most 100"),
    "a typed move": (
        100,
        lambda size: read_typed(Game(), "11" + "15".rjust(size - 2), Labels.OFF, Side.RED),
        "at most 100",
    ),
    "perft": (100, lambda size: perft(Position.from_fen("B:W18:B14"), size), "0 to 100"),
    "a pasted link": (10_000, lambda size: parse_code(send().rjust(size)), "too long"),
    "the plies in a link": (2_000, send, "too long"),
    "the id in a link": (16, lambda size: send(name="a" * size), "1 to 16"),
    "a PDN file": (20 * 2**20, lambda size: pdn.read("{".ljust(size)), "larger than 20 MB"),
    "variations": (100, lambda size: read_game("1. 11-15 " + "(9-14 " * size + ")" * size), "100 deep"),
    "the text of a PDN game": (500_000, lambda size: read_game('[A ""]{'.ljust(size - 1) + "}"), "at most 500,000"),
    "a PDN game": (50_000, lambda size: read_game('[A ""]' + "{}" * (size - 2) + "*"), "at most 50,000"),
    "a request": (100_000, lambda size: request("paste", size), "at most 100000"),
    "a request with stored values": (30_000_000, lambda size: request("pastGames", size), "at most 30000000"),
}


@pytest.mark.parametrize(("limit", "attempt", "message"), LIMITS.values(), ids=LIMITS)
def test_a_limit_is_exact(limit, attempt, message):
    attempt(limit)
    with pytest.raises(CheckersError, match=message):
        attempt(limit + 1)
