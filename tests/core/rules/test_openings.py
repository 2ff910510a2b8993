import csv

import pytest

from checkers_core.rules.openings import NAMES
from tests.games import game_after


def name_after(moves, start=None):
    return game_after(moves, start).opening


def test_each_line_gets_its_own_name():
    assert {moves: name_after(moves) for moves in NAMES} == NAMES


def test_the_names_are_the_published_ones(shared):
    with (shared / "data" / "opening_names.tsv").open(encoding="utf-8") as file:
        assert {row["moves"]: row["name"] for row in csv.DictReader(file, delimiter="\t")} == NAMES


@pytest.mark.parametrize(
    ("moves", "name"),
    [
        ("", None),
        ("11-15 23-19 8-11 22-17", "Old Faithful"),
        ("11-15 22-17 8-11 23-19 4-8", "Old Fourteenth"),
        ("9-14 22-17 11-15 23-19 5-9", "Fife"),
        ("11-15 23-19 8-11 22-17 4-8 17-13 15-18 24-20 11-15 28-24 8-11 26-23", "Old Fourteenth"),
    ],
)
def test_the_last_named_position_counts_however_it_was_reached(moves, name):
    assert name_after(moves) == name


def test_the_same_move_from_a_set_position_has_no_name():
    assert name_after("11-15", "B:W32:B11") is None


def test_a_named_position_that_was_set_up_is_no_opening():
    assert name_after("", "W:W21-32:B1-10,12,15") is None
