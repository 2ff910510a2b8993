"""The puzzles, as the page asks for them."""

import pytest

from checkers_core import CheckersError
from checkers_core.coach import puzzles
from checkers_core.coach.puzzles import Puzzle
from tests.core.app.asking import ask

SHOT = Puzzle.from_row("shot 3 B:W19,21,26,29,30,31:B2,10,11,12,13,14 14-18 19-15 10x19 26-23 18x27 31x24x15x8")


@pytest.fixture
def shot(monkeypatch):
    monkeypatch.setattr(puzzles, "collection", lambda: {SHOT.id: SHOT})


@pytest.mark.usefixtures("shot")
def test_a_puzzle_is_opened_hinted_and_played_through():
    opened = ask("puzzle.open", puzzle="shot")
    assert (opened["solver"], opened["slip"], opened["line"]) == ("white", "14-18", [*SHOT.line])
    assert (opened["goal"], opened["gain"]) == ("White to move and win a piece.", "White is one piece up.")
    assert ask("puzzle.hint", puzzle="shot", plies=2) == {
        "move": "26-23",
        "nudge": "Look at the piece on {26}.",
        "text": "Play {26} to {23}.",
    }
    tries = [ask("puzzle.try", puzzle="shot", plies=plies, move=SHOT.line[plies]) for plies in (0, 2, 4)]
    assert [(each["right"], each["replies"]) for each in tries] == [(True, ["10x19"]), (True, ["18x27"]), (True, [])]


@pytest.mark.usefixtures("shot")
def test_a_wrong_try_is_answered_and_explained():
    answer = ask("puzzle.try", puzzle="shot", plies=2, move="21-17")
    assert (answer["right"], answer["replies"][0]) == (False, "13x22")
    assert answer["text"].startswith("Red answers {13} to {22}. That leaves White")


def test_the_puzzles_get_harder_with_success_and_easier_with_failure():
    log = []
    for result in ["solved"] * 9 + ["failed"] * 3:
        puzzle = ask("puzzle.next", log=log)
        log.append({"id": puzzle["id"], "grade": puzzle["grade"], "result": result})
    assert [entry["grade"] for entry in log] == [1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 2]
    assert len({entry["id"] for entry in log}) == len(log)
    assert ask("puzzle.standing", log=log) == {"grade": 2, "topGrade": 5, "steps": 2, "stepsAGrade": 4, "solved": 9}


def test_a_result_from_another_set_of_puzzles_still_counts():
    assert ask("puzzle.standing", log=[{"id": "gone", "grade": 1, "result": "solved"}])["steps"] == 1


def test_the_date_alone_picks_the_daily_puzzle():
    first, again, later = (ask("puzzle.daily", day=day)["id"] for day in (21_000, 21_000, 21_001))
    assert first == again != later


@pytest.mark.parametrize(
    ("verb", "fields", "message"),
    [
        ("open", {"puzzle": "gone"}, "There is no puzzle “gone”"),
        ("open", {}, "“puzzle” is missing"),
        ("daily", {"day": "today"}, "“day” is missing or has the wrong type"),
        ("hint", {"puzzle": "shot", "plies": 1}, "not the solver’s turn"),
        ("hint", {"puzzle": "shot", "plies": -2}, "not the solver’s turn"),
        ("try", {"puzzle": "shot", "plies": 6, "move": "8-3"}, "not the solver’s turn"),
        ("try", {"puzzle": "shot", "plies": 0, "move": "19-23"}, "is not legal"),
        ("next", {"log": [None]}, "“id” is missing"),
        ("standing", {"log": [{"id": "a", "grade": 1, "result": "won"}]}, "solved, helped or failed"),
    ],
)
@pytest.mark.usefixtures("shot")
def test_a_bad_request_is_explained(verb, fields, message):
    with pytest.raises(CheckersError, match=message):
        ask(f"puzzle.{verb}", **fields)
