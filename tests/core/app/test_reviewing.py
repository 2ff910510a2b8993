"""The review on the analysis board: its progress, its notes, and trying again."""

import pytest

from checkers_core.app.coaching.analysis import session
from tests.core.app.analysing import agree, as_pdn, click, fen, heard, items, listed, new_visit, open_pdn, own_game
from tests.core.app.coaching import said

# Red throws away a win, then the draw, and then the last piece.
ENDING = "B:WK2,13:B3,K5"
MOVES = "3-8 2-7 8-11 7x16 5-9 13x6"
BEFORE_THE_TURN = "B:WK7,13:BK5,8"
ANNOTATED = "1. 12-16 24-19 2. 10-15!? {Bold [sic]} (2. 8-12) 19x12 *"


def review_lost_game():
    return new_visit(**own_game(MOVES, ENDING)).open("analysis", own="mine", review="1")


def review_of(visit, *names):
    return tuple(visit.panel["review"][name] for name in names)


def test_a_review_is_stopped_goes_on_and_ends_at_the_turning_point():
    visit = review_lost_game().send({"type": "judge"})
    assert review_of(visit, "stage", "done", "total", "faults") == ("running", 1, 6, [{"ply": 1, "fault": "blunder"}])
    assert said(visit.panel["review"]["description"]) == "13x6, not yet reviewed"
    visit.send({"type": "pauseReview"})
    assert (review_of(visit, "stage"), "next" in visit.screen) == (("stopped",), False)

    visit.send({"type": "pauseReview"}).settle()
    assert heard(visit) == (
        "The review is done. Your faults: 0 inaccuracies, 1 mistake, 2 blunders. Red moved from 8 to 11. "
        "The board shows the position before that move. Better was 5 to 1."
    )
    assert visit.status == (
        "The game turned on your 8-11, a blunder at move 2. It turns a draw into a loss. "
        "It gives away a piece: White jumps 7x16."
    )
    assert (fen(visit), visit.screen["arrows"]) == (BEFORE_THE_TURN, [[5, 1]])
    assert said(visit.panel["review"]["description"]) == "Move 2, Red, 8-11, blunder. White is winning"
    assert review_of(visit, "stage", "chances", "whose") == ("done", [1, 0.5, 0.5, 0, 0, 0, 0], "Your faults:")
    assert visit.panel["review"]["counts"] == [
        {"fault": "mistake", "count": 1, "name": "mistake"},
        {"fault": "blunder", "count": 2, "name": "blunders"},
    ]


def test_the_graph_leads_along_the_main_line_and_the_advice_into_a_variation():
    visit = review_lost_game().settle()
    assert visit.send({"type": "graph", "by": 10}).status.startswith("The game turned on")
    assert visit.send({"type": "graph", "by": -1}).status.startswith("5-9 is a mistake. It gives away a piece")
    assert visit.send({"type": "graph", "ply": 2}).status == "After 1… 2-7: Red to move."
    assert review_of(visit, "previous", "next", "better") == (1, 3, [])
    assert visit.send({"type": "graph", "ply": 1}).status == "3-8 is a blunder. It turns a win into a draw."
    assert (review_of(visit, "previous"), fen(visit)) == ((None,), ENDING)
    assert said(visit.panel["review"]["better"]).startswith("5-1, ")

    visit.send({"type": "better"})
    assert (fen(visit), visit.answer["moves"][0]["move"]["text"]) == ("W:WK2,13:BK1,3", "5-1")
    assert review_of(visit, "ply", "better") == (1, [])


def test_a_move_on_the_position_before_a_fault_is_played_in_its_place():
    visit = review_lost_game().settle().move("5-1")
    assert (visit.status, review_of(visit, "stage")) == ("Variation 2. 5-1: White to move.", ("done",))


def test_a_player_who_has_begun_to_look_around_is_left_there():
    visit = review_lost_game().key("arrowleft").key("e")
    assert visit.panel["lines"]["note"] == "The engine’s lines wait for the review."
    assert review_of(visit.settle(), "ply") == (5,)
    assert visit.panel["lines"]["rows"]


def test_a_reload_judges_nothing_again_and_keeps_its_place(monkeypatch):
    visit = review_lost_game().settle().send({"type": "graph", "ply": 5})
    before = listed(visit)
    monkeypatch.setattr(session, "_trees", {})
    assert review_of(visit.reload(), "done") == (6,)
    assert (review_of(visit.settle(), "stage", "ply"), listed(visit)) == (("done", 5), before)


def test_the_players_fault_is_tried_again_against_the_same_opponent():
    visit = review_lost_game().settle()
    assert review_of(visit, "canRetry") == (True,)
    practice = visit.send({"type": "retry"}).answer["practise"]
    assert (practice["fen"], said(practice["task"])) == (BEFORE_THE_TURN, "Find a better move than 8-11.")
    assert practice["setup"] == {"variant": "english", "opponent": "easy", "side": "red", "mustCapture": True}
    assert review_of(visit.open("analysis", study=practice["study"]), "ply") == (3,)


@pytest.mark.parametrize("opponent", ["easy", "friend"])
def test_the_opponents_turning_point_is_shown_but_not_tried_again(opponent):
    stored = own_game(MOVES, ENDING)
    stored["game:mine"]["game"]["players"] = {"red": opponent, "white": "human"}
    visit = new_visit(**stored).open("analysis", own="mine", review="1").settle()
    assert review_of(visit, "turningPly", "faults", "whose") == (3, [], "No faults found in your moves")
    assert (bool(visit.panel["review"]["better"]), visit.panel["review"]["canRetry"]) == (True, False)
    assert not visit.send({"type": "retry"}).answer.keys() & {"practise", "dialog"}
    assert review_of(visit.reload().settle(), "faults") == ([],)


@pytest.mark.parametrize(("side", "has_task"), [("red", True), ("white", False)])
def test_in_a_files_game_the_player_first_chooses_an_opponent(side, has_task):
    visit = open_pdn(f'[FEN "{ENDING}"] {MOVES} 0-1').press("study-review").settle()
    assert visit.send({"type": "retry"}).answer["dialog"]["name"] == "play-out"
    practice = visit.send({"type": "practise", "setup": {"opponent": "hard", "side": side}}).answer["practise"]
    assert (practice["fen"], "task" in practice) == (BEFORE_THE_TURN, has_task)


def test_a_review_joins_a_files_own_notes_once_and_its_verdict_goes_with_the_moves():
    written = as_pdn(open_pdn(ANNOTATED).press("study-review").settle())
    text = " ".join(written.split())
    assert (
        "10-15!? {Bold [sic] [Coach: Blunder. It gives away a piece: White jumps 19x12.]} (2. 8-12) (2. 16-20" in text
    )
    assert "[Coach: The game turned on Red’s 10-15, a blunder at move 2.]" in text
    visit = open_pdn(written).press("study-review").settle()
    assert as_pdn(visit) == written

    agree(click(visit, "24-19").key("delete"))
    assert (listed(visit), visit.panel["review"], visit.screen["title"]) == (["Start 1. 12-16"], None, "Analysis")
    # What was found about the moves that are left still holds.
    assert review_of(visit.press("study-review"), "done") == (1,)


def test_a_closed_review_goes_on_and_leads_nowhere():
    visit = review_lost_game().press("study-review").settle()
    assert (visit.panel["review"], visit.status) == (None, "After 3… 13x6: Red has no pieces left.")
    assert [item["meaning"] for item in items(visit) if "mark" in item] == ["blunder", "blunder", "mistake"]


def test_only_the_coachs_notes_name_squares_as_the_board_does():
    visit = open_pdn("1. 11-15 {Not 9-13 [Coach: At move 2, 22-18 gets a king on 4.]} *")
    assert items(visit)[-1]["text"] == ["Not 9-13 At move 2, ", 22, "-", 18, " gets a king on ", 4, "."]


@pytest.mark.parametrize(
    ("text", "notice"),
    [('[FEN "B:WK32:BK1"] *', "no moves to review"), ('[Captures "optional"] 11-15 *', "optional jumps")],
)
def test_what_cannot_be_reviewed_is_explained(text, notice):
    visit = open_pdn(text).press("study-review")
    assert (notice in visit.answer["notice"], visit.panel["review"]) == (True, None)


def test_a_review_stops_at_the_games_automatic_draw():
    visit = open_pdn('[FEN "B:WK32:BK1"] 1-5 32-28 5-1 *')
    visit.stored[f"study:{visit.address['study']}"]["drawPlies"] = 2
    visit.reload().press("study-review").settle()
    assert review_of(visit, "stage", "done") == ("stopped", 2)
    assert "The game is over." in visit.answer["notice"]
