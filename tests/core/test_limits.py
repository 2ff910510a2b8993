"""The limits that docs/library.md states: each size is taken, and one more is refused."""

import json
import sys
from base64 import b64encode

import pytest

from checkers_core import CheckersError, Game, Position, Rules, Side, pdn, perft
from checkers_core.app import Inbox
from checkers_core.app.requests import serve
from checkers_core.notation.labels import Labels
from checkers_core.notation.link import SentGame, format_code, parse_code
from checkers_core.notation.pdn import decoding, scanning
from checkers_core.notation.typed import read_move
from tests.core.app.asking import ROUND_TRIP, TWO_KINGS


def send(plies=0, name="a"):
    game = Game(TWO_KINGS, Rules(draw_plies=None))
    for move in (ROUND_TRIP.split() * plies)[:plies]:
        game.play(move)
    code = format_code(SentGame(name, game, Side.RED))
    assert parse_code(code).game.moves == game.moves
    return code


def read_game(text):
    if error := next(pdn.read(text)).error:
        raise error


def request(kind, size):
    inbox = Inbox(lambda: 0.0)
    inbox.put(f'{{"type":"{kind}","file":"none","size":1,"id":1}}'.rjust(size))
    if error := json.loads(inbox.advance()).get("error"):
        raise CheckersError(error["message"])


LIMITS = {
    "a FEN": (400, lambda size: Position.from_fen(TWO_KINGS.rjust(size)), "at most 400"),
    "a move": (100, lambda size: Game().play("11-15".rjust(size)), "at most 100"),
    "a typed move": (
        100,
        lambda size: read_move(Game(), "11" + "15".rjust(size - 2), Labels.OFF, Side.RED),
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
    "a request": (100_000, lambda size: request("lesson.list", size), "at most 100000"),
    "a request for a file": (30_000_000, lambda size: request("pdn.open", size), "at most 30000000"),
}


@pytest.mark.parametrize(("limit", "attempt", "message"), LIMITS.values(), ids=LIMITS)
def test_a_limit_is_exact(limit, attempt, message):
    attempt(limit)
    with pytest.raises(CheckersError, match=message):
        attempt(limit + 1)


def test_a_long_file_with_no_game_in_sight_is_read_with_pauses():
    data = b"Nothing to see here. " * 5_000 + b"\n1. 11-15 *"
    fields = {"file": "a", "size": len(data), "data": b64encode(data).decode(), "count": 9}
    assert sum(1 for _ in serve({"type": "pdn.list", **fields})) > 50


ENDLESS = {
    "a line of prose": ("11-15 ", "and so on "),
    "lines of prose": ("11-15 ", "and so on\n"),
    "blanks": ("11-15", " "),
    "a comment": ("11-15 {", "and so on "),
    "a remark": ("11-15 ;", "and so on "),
    "a tag": ('[Site "', "and so on "),
}


@pytest.mark.parametrize(("start", "unit"), ENDLESS.values(), ids=ENDLESS)
def test_an_endless_game_is_cut_short_and_the_rest_passed_over_with_pauses(start, unit, monkeypatch):
    monkeypatch.setattr(scanning, "MOST_CHARACTERS", 1_000)
    data = f'[Event "A"] {start}{unit * (300_000 // len(unit))}\n[Event "B"] 9-14 *'.encode()
    fields = {"file": "a", "size": len(data), "data": b64encode(data).decode(), "count": 9}
    for kind in ("pdn.list", "pdn.open"):
        assert sum(1 for _ in serve({"type": kind, **fields})) > 14
    endless, good = pdn.read(data)
    assert "at most 1,000 characters" in str(endless.error)
    assert len(pdn.write(endless)) < 4_000
    assert (good.tags, good.error) == ({"Event": "B"}, None)


@pytest.mark.parametrize("size", range(1, 12))
def test_a_file_is_decoded_in_pieces_that_may_end_anywhere(size, monkeypatch):
    monkeypatch.setattr(decoding, "_PIECE", size)
    pieces = list(decoding.decode('[A "**a**"] [b]11\u200b-15[/b] {[b]so[/b]} **22-18** ' * 9))
    assert "".join(pieces) == '[A "**a**"]  11-15  {[b]so[/b]}  22-18  ' * 9
    assert len(pieces) > 50


@pytest.mark.parametrize("gap", range(1_990, 2_005))
def test_a_game_is_found_on_either_side_of_a_pause(gap):
    [record] = pdn.read("a" * gap + '\n[Event "A"] 11-15 9-13 *')
    assert record.tags == {"Event": "A"}
    assert str(record.error).startswith("Game 1, line 2,")


def test_the_work_on_a_post_with_many_gaps_is_in_proportion_to_its_length():
    def steps_to_read(count):
        steps = 0

        def trace(*_):
            nonlocal steps
            steps += 1
            return trace

        earlier = sys.gettrace()
        sys.settrace(trace)
        try:
            next(pdn.read("1. 11-15 " + "9-13 " * 400 + "\n\n11-15 22-18" * count))
        finally:
            sys.settrace(earlier)
        return steps

    assert steps_to_read(400) < 4 * steps_to_read(100)
