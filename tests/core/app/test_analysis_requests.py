"""`analysis.lines`, as the page asks for it."""

import pytest

from checkers_core import CheckersError
from checkers_core.app.coaching import analysis
from tests.core.app.asking import ask, game_of


def lines(start="B:W21-32:B1-12", turn=0, **fields):
    return ask("analysis.lines", game_of("human", "human", start=start, **fields), round=turn)


def test_only_the_last_round_ends_an_open_search(monkeypatch):
    monkeypatch.setattr(analysis, "NODES_BY_ROUND", (100, 2000))
    first, last = lines(), lines(turn=1)
    assert (first["isLast"], last["isLast"]) == (False, True)
    assert first["depth"] < last["depth"]
    assert (last["lines"][0]["outlook"], last["lines"][0]["leader"]) == ("About level", None)


@pytest.mark.parametrize("turn", "BW")
@pytest.mark.parametrize(("pieces", "side", "sign"), [("W23-32:B1-12", "Red", 1), ("W21-32:B1-10", "White", -1)])
def test_scores_are_from_reds_side_whoever_moves(turn, pieces, side, sign):
    best = lines(f"{turn}:{pieces}")["lines"][0]
    assert best["score"] * sign > 100
    assert (best["outlook"], best["leader"]) == (f"{side} is winning", side.lower())


@pytest.mark.parametrize(
    ("fen", "outlooks"),
    [
        ("B:W18:B14", {"Red wins in 1 move"}),
        ("B:WK32:BK1", {"Draw"}),
        ("W:WK29:BK22", {"Red wins in 1 move"}),
        ("B:WK29:BK18", {"Red wins in 2 moves", "Red wins in 4 moves"}),
    ],
)
def test_the_tables_speak_in_results(fen, outlooks):
    found = lines(fen)
    assert (found["depth"], found["isLast"]) == (None, True)
    assert {(line["outlook"], line["score"]) for line in found["lines"]} == {(outlook, None) for outlook in outlooks}


def test_a_count_that_the_tables_do_not_hold_is_called_about():
    assert lines("B:WK28,K32:BK1,K2,K3")["lines"][0]["outlook"].startswith("Red wins in about ")


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"turn": -1}, "from 0 to 4"),
        ({"turn": 5}, "from 0 to 4"),
        ({"turn": "1"}, "round"),
        ({"rules": {"drawPlies": None, "mustCapture": False}}, "house rule"),
        ({"start": "W:W:B1"}, "The game is over"),
    ],
)
def test_what_cannot_be_analysed_is_explained(fields, message):
    with pytest.raises(CheckersError, match=message):
        lines(**fields)
