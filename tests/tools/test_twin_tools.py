"""The tools that are built on the compiled twin."""

import pytest

from checkers_core import Game, Position
from checkers_core.engine.endgame_file import Table, tables_of
from checkers_core.engine.endgames import materials
from checkers_core.rules.variants import ENGLISH, variant_named
from tools import book, twin
from tools.endgames import packed_table
from tools.twin import tables

pytestmark = pytest.mark.skipif(not twin.compiler(), reason="the twin needs a C compiler")


@pytest.mark.parametrize("name", ["english", "russian"])
def test_the_shipped_tables_are_what_the_tool_makes(name, tmp_path, monkeypatch):
    variant = variant_named(name)
    small = [material for material in materials(variant) if sum(material) <= 3]
    monkeypatch.setattr(tables, "FOLDER", tmp_path)
    tables.find_ways(variant, small)
    for material in small:
        made, shipped = Table(*packed_table(variant, material)[:2]), tables_of(variant).table(material)
        assert (made.ways, made.block(0)) == (shipped.ways, shipped.block(0))


def test_the_book_drops_a_move_whose_refutation_lies_beyond_its_own_search():
    start = Game()
    start.play("11-15")
    start.play("21-17")
    trap = start.position

    def judge(position):
        return -500 if position == trap else 0

    made = book.build(ENGLISH, 12, judge)
    assert trap in made.scores
    moves, _ = made.survey()
    assert sorted(map(str, moves[Position()])) == sorted(
        str(move) for move in Position().moves() if str(move) != "11-15"
    )


def test_the_scout_finds_a_two_for_one_and_the_slip_that_allows_it():
    before = Game("B:W22,24,29,30,31:B1,3,6,10,14").position
    shots = (twin.Shot * 50)()
    found = shots[: twin.library(ENGLISH).find_shots(twin.board(before), 2, 3, 5, shots, len(shots))]
    game = Game(before)
    for move in ("1-5", "29-25"):
        game.play(move)
    assert 3 in [shot.plies for shot in found if (shot.after.own, shot.after.other) == game.position.raw[1:3]]
