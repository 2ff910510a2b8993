"""However long or odd a file is, it is read in short stretches, and in time that is in proportion to its length."""

import sys

import pytest

from checkers_core import pdn
from checkers_core.notation.pdn import decoding, scanning
from checkers_core.notation.pdn.reading import Place, read_on


def pauses_in(text):
    return sum(record is None for record, _ in read_on(text, Place()))


def test_a_long_file_with_no_game_in_sight_is_read_with_pauses():
    assert pauses_in("Nothing to see here. " * 5_000 + "\n1. 11-15 *") > 50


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
    data = f'[Event "A"] {start}{unit * (300_000 // len(unit))}\n[Event "B"] 9-14 *'
    assert pauses_in(data) >= 14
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
