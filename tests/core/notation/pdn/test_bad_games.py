"""A bad game says where it went wrong, keeps its legal part, and costs no other game."""

import contextlib
from random import Random

import pytest

from checkers_core import CheckersError, pdn

GOOD = '[Event "Good"]\n1. 11-15 {fine} 23-19 (22-18) 1-0\n\n'

BAD = {
    "illegal": ("11-15 22-18\n9-13 23-19", 2, "Game 2, line 6, move 2 (ply 3): “9-13” is not legal. A jump is"),
    "no move": ("11-15 2218 15x22", 1, "line 5, move 1 (ply 2): “2218” is not a move"),
    "chess": ("1. e4 e5", 0, "“e4” is not a move"),
    "a light square": ("c3-d4 a6-b5", 1, "“a6-b5” is not a move"),
    "a slip": ("11-15 23-39", 1, "There is no square 39"),
    "in a variation": ("11-15 (9-14 9-13) 23-19", 2, "move 1 (ply 2) of a variation: “9-13”"),
    "ambiguous": ('[FEN "B:W6,7,14,15,32:B2"] 2x18 32-28', 0, "it could be 2x9x18 or 2x11x18"),
    "a jump cut short": ('[FEN "B:W6,14:B2"] 2x9', 0, "played to its end"),
    "open comment": ("11-15 {oops 23-19 1-0", 1, "line 5: A comment opens with {"),
    "nested comment": ("11-15 {a {b} } 23-19", 1, "A } closes no comment"),
    "open variation": ("11-15 (9-14 23-19 1-0", 1, "line 5: A variation opens with ("),
    "stray bracket": ("11-15 ) 23-19", 2, "A ) closes no variation"),
    "open quote": ('[Site "Oops]\n[Date ""]\n11-15', 1, 'line 5: The tag “[Site "Oops]” lacks'),
    "open tag": ('[Site "Oops"\n11-15', 1, "lacks a quote or its closing bracket"),
    "empty FEN": ('[FEN "W::."] 1-0', 0, "line 5: “W::.” is not a FEN"),
    "uncrowned": ('[FEN "W:W1:B12."] 0-1', 0, "White’s man on 1 stands on the far row"),
    "set-up": ('11-15 /FEN "B:W18:B1"/ 1-5', 1, "A new position within the moves"),
    "Czech": ('[GameType "29,W,8,8,A0,0"] c3-d4 f6-e5', 0, "Czech draughts"),
    "Frisian": ('[gametype "40"] 32-28', 0, "Frisian draughts"),
    "a named variant": ('[GameType "20"] [Variant "Antidraughts"] 32-28', 0, "“Antidraughts”"),
    "another board": ('[GameType "25,W,10,8,A0,0"] c3-d4', 0, "another game, “25,W,10,8,A0,0”"),
    "tags that disagree": ('[GameType "25"] [Variant "Brazilian"] c3-d4', 0, "but the Variant tag says Brazilian"),
    "a short move": ("cd4 fg5", 0, "legal in Russian draughts or Brazilian draughts."),
    "10x10 by a later move": ("32-28 19-23 28x19 14x23 37-32", 0, "“37-32” has square 37, as in 10x10"),
    "10x10 by its FEN": ('[FEN "W:W31-50:B1-20"]', 0, "10x10 International"),
    "10x10 from a FEN that fits": ('[FEN "W:W28:B12"] 28-23 12-17 23-34', 0, "10x10 International"),
    "too deep": ("11-15 " + "(9-14 " * 101 + ")" * 101, 1, "more than 100 deep"),
    "too long": ("11-15 " + "{}" * 50_000, 1, "at most 50,000"),
}


@pytest.mark.parametrize(("text", "plies", "message"), BAD.values(), ids=BAD)
def test_a_bad_game_between_good_ones(text, plies, message):
    before, bad, after = pdn.read(f'{GOOD}[Event "Bad"]\n{text}\n\n{GOOD}')
    assert before == after == next(pdn.read(GOOD))
    assert isinstance(bad.error, CheckersError)
    assert str(bad.error).startswith("Game 2, line ")
    assert message in str(bad.error)
    assert len(bad.game.moves) == plies


@pytest.mark.parametrize("opener", "{(")
def test_what_is_left_open_ends_at_the_next_game_even_without_tags(opener):
    bad, good = pdn.read(f"1. 11-15 23-19 {opener} oops\n\n1. 9-14 {{fine}} 22-18")
    assert (bool(bad.error), good.error, len(good.game.moves)) == (True, None, 2)


def test_the_deepest_variation_is_read_and_written():
    [record] = pdn.read("11-15 " + "(9-14 " * 100 + ")" * 100)
    assert record.error is None
    assert next(pdn.read(pdn.write(record))).tree == record.tree


@pytest.mark.parametrize("unit", [*'{([" \n1-\\%;a', '[A "', "[A “", "1-", "11-15 ", "1. ", "{a}", "a 1 ", "\n\u00a0"])
@pytest.mark.parametrize("start", ["", '[Event "A"] 11-15 '], ids=["between games", "in a game"])
def test_a_long_run_of_anything_is_got_through(start, unit):
    *_, last = pdn.read(f"{start}{unit * 20_000}\n\n{GOOD}")
    assert len(last.game.moves) == 2


PIECES = [
    *'{}()[]"\\*!?$%;/.-x \n\0“',
    *("11-15 ", "22-18 ", "15x22 ", "9-14 ", "c3-d4 ", "2x18 ", "2x9 ", "9x18 ", "0-5 ", "33-28 ", "1-0", "1/2", "1. "),
    *('[Event "', '"]', "[FEN ", '[FEN "B:W6,7,14,15:BK2"]', '[GameType "', "21", "word ", "$1", "\ud800", "\u0130"),
]


def test_anything_gives_records_that_read_back_or_a_refusal():
    chance, plies, bad_games = Random(0), 0, 0
    for _ in range(400):
        text, noise = "".join(chance.choices(PIECES, k=chance.randint(0, 30))), chance.randbytes(chance.randint(0, 40))
        records = []
        with contextlib.suppress(CheckersError):
            records = pdn.read(chance.choice([text, f"11-15 {text}", noise]))
        for record in records:
            [again] = pdn.read(pdn.write(record))
            assert again.game.moves == record.game.moves
            plies, bad_games = plies + len(record.game.moves), bad_games + bool(record.error)
    assert plies > 80
    assert bad_games > 80
