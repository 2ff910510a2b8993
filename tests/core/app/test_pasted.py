"""What is made of text that is pasted on the page."""

import pytest

from checkers_core import CheckersError
from checkers_core.app.requests import serve
from checkers_core.engine.thinking import finish


def paste(text):
    return finish(serve({"type": "paste", "text": text[:10_001]}))


@pytest.mark.parametrize("fragment", ["g=1abc", "coach=analysis&fen=W:W19:B9"])
def test_one_of_our_links_is_followed_even_within_a_message(fragment):
    assert paste(f"After 11-15: https://games.example/checkers/#{fragment}\nSee you") == {"fragment": fragment}


@pytest.mark.parametrize(
    "fen", ["B:W18:B9", "w:b9:w18", "B:W99:B9", "B:Wf6:Bc3", "FEN: B:W18:B9", '"B:W18:B9"', "B:W18,\n19:B9"]
)
def test_a_position_goes_to_the_analysis_board_which_judges_it(fen):
    assert paste(f" {fen}\n") == {"open": {"activity": "analysis", "address": {"fen": fen}}}


@pytest.mark.parametrize(
    "text", ["Look: 11-15", "9x18", "11 \u2013 15", "c3-d4", "c3d4", '[FEN "B:W18:B9"]', "A preface. " * 1_000]
)
def test_moves_and_any_text_too_long_to_judge_are_opened_as_a_file(text):
    assert paste(text) == {"isFile": True}


@pytest.mark.parametrize("text", ["B:W18:B9\nW:Wf6:Bc3\n", "B:W18:B9\r\n\r\nW:W18:B9", "B:W18:B9\n1. 9-14"])
def test_a_position_with_more_after_it_is_opened_as_a_file(text):
    assert paste(text) == {"isFile": True}


def test_a_link_in_an_archive_is_not_followed():
    assert paste("{From https://games.example/#g=1abc } " + "11-15 *\n" * 2_000) == {"isFile": True}


@pytest.mark.parametrize("text", ["", "my shopping list", "https://games.example/#top"])
def test_other_text_is_refused(text):
    with pytest.raises(CheckersError, match=r"^The pasted text holds no game, position or link\.$"):
        paste(text)


@pytest.mark.parametrize(
    ("fen", "played", "variant"),
    [("W:W31-50:B1-20", "english", "international"), ("W:W18:B9", "italian", "italian")],
)
def test_a_position_is_of_the_rule_set_being_played_unless_it_needs_a_larger_board(fen, played, variant):
    answer = finish(serve({"type": "paste", "text": fen, "variant": played}))
    assert answer["open"]["address"] == {"fen": fen, "variant": variant}


@pytest.mark.parametrize("text", ["1. cd4", "cd4 fg5", "\u04413-\u04324", "W:Wa1,c3:Bb8"])
def test_russian_moves_and_positions_are_opened_as_a_file(text):
    assert paste(text) == {"isFile": True}
