import csv

from checkers_core import Game
from checkers_core.rules.ballots import BALLOTS


def fen_after(moves):
    game = Game()
    assert tuple(str(game.play(move)) for move in moves) == moves
    return game.fen


def test_the_deck_is_156_legal_openings_that_never_transpose():
    assert {len(moves) for moves in BALLOTS.values()} == {3}
    assert len({fen_after(moves) for moves in BALLOTS.values()}) == len(BALLOTS) == 156


def test_the_deck_is_the_published_one(shared):
    with (shared / "data" / "ballots.tsv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["class"] != "barred"]
    published = {int(row["acf_no"]): (row["moves"], row["fen"]) for row in rows}
    assert {number: (" ".join(moves), fen_after(moves)) for number, moves in BALLOTS.items()} == published
