"""Setting up a position."""

import pytest

from checkers_core import CheckersError
from checkers_core.app.coaching.protocol import AddressError
from checkers_core.rules.position import Position
from tests.core.app.coaching import Visit, said

PROMPT = "Choose a piece, then pick the squares for it."
UNCROWNED = "Red\u2019s man on 29 stands on the far row, so it would be a king."
SETUP = {"opponent": "master", "side": "red", "mustCapture": True}


@pytest.fixture
def visit():
    return Visit().open("setup")


def tap(visit, square, origin=None):
    return visit.send({"type": "square", "square": square, "from": origin})


def type_fen(visit, text):
    return visit.send({"type": "typeFen", "text": text})


def load(visit, text):
    return type_fen(visit, text).send({"type": "load"})


def fen(visit):
    return visit.screen["view"]["fen"]


def heard(visit):
    return said(visit.answer["say"])


def test_a_tap_places_the_chosen_piece_and_a_second_takes_it_off(visit):
    assert (fen(visit), visit.status, visit.screen["board"]) == (Position().fen, PROMPT, "edit")
    assert heard(visit.press("set-up-clear")) == "The board is empty."
    assert heard(visit.key("4")) == "White king"
    assert tap(visit, 29).answer["say"] == [29, ", white king."]
    assert "say" not in visit.send({"type": "brush", "brush": "R"}).answer
    assert (fen(tap(visit, 18)), visit.panel["fen"], visit.panel["brush"]) == ("B:WK29:BK18", "B:WK29:BK18", "R")
    assert fen(tap(visit, 29)) == "B:W:BK18,K29"
    assert (heard(tap(visit, 29)), fen(visit)) == ("29, empty.", "B:W:BK18")
    assert fen(tap(visit.key("5"), 18)) == "B:W:B"


def test_a_drag_moves_a_piece_of_either_side_whatever_is_chosen(visit):
    load(visit, "B:WK32,20:B1")
    assert fen(tap(visit, 17, origin=32)) == "B:WK17,20:B1"
    assert (fen(tap(visit, 20, origin=1)), heard(visit)) == ("B:WK17:B20", "20, red man.")
    assert fen(tap(visit, 20, origin=20)) == "B:WK17:B20"


def test_the_turn_is_changed_and_reset_brings_back_the_opening(visit):
    load(visit, "B:W18:B1").send({"type": "turn"})
    assert (fen(visit), visit.panel["turn"], heard(visit)) == ("W:W18:B1", "White to move", "White to move")
    assert (fen(visit.press("set-up-start")), heard(visit)) == (Position().fen, "The opening position.")


@pytest.mark.parametrize("tool", ["set-up-play", "set-up-done"])
def test_an_impossible_position_is_shown_and_read_out_but_cannot_be_used(visit, tool):
    tap(visit.press("set-up-clear"), 29)
    assert (fen(visit), visit.status) == ("B:W:B29", UNCROWNED)
    assert said(visit.screen["readout"]) == f"29, red man. {UNCROWNED}"
    with pytest.raises(CheckersError, match=UNCROWNED):
        visit.press(tool)
    assert visit.stored == {}


def test_a_typed_fen_is_left_alone_until_it_is_loaded(visit):
    assert visit.key("t").answer == {"focus": "set-up-fen"}
    assert (type_fen(visit, "w:wk29:bk18").panel["fen"], fen(visit)) == (None, Position().fen)
    assert visit.send({"type": "load"}).panel["fen"] == fen(visit) == "W:WK29:BK18"
    assert heard(visit).startswith("White is to move. Red has a king on 18.")

    with pytest.raises(CheckersError, match="no square 40"):
        load(visit, "B:W40:B1")
    assert tap(visit, 1).panel["fen"] == "W:WK29:B1,K18"


def test_a_reload_finds_the_same_pieces():
    visit = tap(Visit().open("setup", board="." * 31 + "W", turn="white", study="abc"), 2)
    assert visit.address == {"board": ".r" + "." * 29 + "W", "turn": "white", "study": "abc"}
    assert fen(visit.reload()) == "W:WK32:B2"


@pytest.mark.parametrize(
    ("address", "message"),
    [
        ({"board": "rw"}, "Its “board” must be 32 squares, each one of r, R, w, W or a dot."),
        ({"board": "x" * 32}, "Its “board” must be 32 squares"),
        ({"turn": "black"}, "Its “turn” must be “red” or “white”."),
    ],
)
def test_a_malformed_address_is_refused(address, message):
    with pytest.raises(AddressError, match=message):
        Visit().open("setup", **address)


def test_the_position_is_analysed_from_the_same_side_and_back_leads_to_its_study(visit):
    load(visit, "W:WK29:BK18").send({**visit.control("set-up-done")["event"], "bottom": "white"})
    assert (visit.activity, fen(visit), visit.screen["bottom"]) == ("analysis", "W:WK29:BK18", "white")
    study = visit.address["study"]

    load(visit.open("setup"), "B:W18:B1").press("set-up-done")
    assert visit.open("setup", study=study).screen["bottom"] == "white"
    assert (visit.send(visit.screen["back"]).activity, fen(visit)) == ("analysis", "W:WK29:BK18")


def test_a_typed_position_is_played_without_loading_and_kept_as_the_players_own(visit):
    assert type_fen(visit, "B:WK32:BK1").press("set-up-play").answer["dialog"]["name"] == "play-out"
    assert visit.stored == {}
    practice = visit.send({"type": "practise", "setup": SETUP}).answer["practise"]
    assert (practice["fen"], practice["setup"]) == ("B:WK32:BK1", {**SETUP, "variant": "english"})
    stored = visit.stored[f"study:{practice['study']}"]
    assert (stored["study"]["start"], stored["edited"]) == ("B:WK32:BK1", True)


def test_a_position_that_is_over_cannot_be_played(visit):
    answer = load(visit, "B:W18:B").press("set-up-play").answer
    assert "dialog" not in answer
    assert answer["notice"].startswith("Red has no pieces left")
