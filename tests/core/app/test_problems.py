"""A book of problems: what counts as one, and solving with and without the book's solution."""

import json

import pytest

from checkers_core import VARIANTS, pdn
from checkers_core.app.coaching.files.opened import cache
from checkers_core.coach import problem_attempt, puzzles
from tests.core.app.coaching import Visit

BOOK = """
[Event "A trap"] [Black "Black"] [White "White"] [FEN "B:W22,30:B9,13,14"] {Secret} 13-17 22x6 0-1
[Event "Corner"] [FEN "W:WK10:B5"] 0-1
[Event "Two for one"] [FEN "W:W18,26,30:B10,11,19"] 0-1
[Event "Hold on"] [FEN "B:WK14,K15:BK1"] 1/2-1/2
[Event "Misprint"] [FEN "W:WK32:BK1"] 0-1
[Event "Exposure"] [FEN "W:W22,24,27,32:B7,10,15,20"] 27-23 {Secret} 20x27 23-18 0-1
"""


@pytest.fixture
def visit(monkeypatch):
    monkeypatch.setattr(problem_attempt, "REPLY_NODES", 2_000)
    monkeypatch.setattr(problem_attempt, "ADVICE_NODES", 5_000)
    cache.clear()
    visit = Visit()
    visit.file = ("book.pdn", BOOK.encode())
    return visit


def problem(visit, number):
    return visit.open("problems", number=str(number))


def follow_hints(visit):
    while visit.settle().panel["phase"] == "asking":
        visit.move("-".join(map(str, visit.key("h").settle().screen["arrows"][0])))
    return visit.panel["phase"]


def test_a_book_is_listed_by_titles_and_terms(visit):
    assert visit.open("files", {"isNew": True}).status == "6 problems to solve in book.pdn."
    assert [(row["title"], row["details"]) for row in visit.panel["list"]["rows"][:4]] == [
        ("A trap", "Red to play, and White wins."),
        ("Corner", "White to play and win."),
        ("Two for one", "White to play and win."),
        ("Hold on", "Red to play and draw."),
    ]


@pytest.mark.parametrize(
    ("tags", "activity"),
    [
        ('[Result "0-1"]', "problems"),
        ('[Event "No. 1"] [Black "The composer"]', "problems"),
        ("", "analysis"),
        ('[Black "Ann"] [White "Bob"] [Result "0-1"]', "analysis"),
        ('[Result "0-1"] [Captures "optional"]', "analysis"),
    ],
)
def test_a_set_position_with_a_title_or_a_result_but_no_two_players_is_a_problem(visit, tags, activity):
    visit.file = ("book.pdn", f'{tags} [FEN "W:WK10:B5"] *\n{BOOK}'.encode())
    assert visit.open("files", {"isNew": True}).send({"type": "choose", "top": 0, "active": 0}).activity == activity


def test_the_solution_is_hidden_until_it_is_asked_for(visit):
    shown = json.dumps(problem(visit, 6).screen)
    assert (visit.screen["title"], visit.status, visit.screen["bottom"]) == (
        "Exposure",
        "White to play and win.",
        "white",
    )
    assert "Secret" not in shown
    assert not visit.screen.keys() & {"arrows", "next"}
    assert "Secret" in json.dumps(visit.press("problem-solution").panel["moves"])
    assert visit.activity == "analysis"


def test_the_book_answers_and_another_move_can_be_taken_back_or_played_on(visit):
    start = problem(visit, 6).screen["view"]["fen"]
    assert visit.move("22-17").status.startswith("That is not the book’s move.")
    retry, play_on = (action["event"] for action in visit.panel["actions"])
    assert len(visit.send(play_on).settle().screen["game"]["moves"]) == 2
    assert visit.send(retry).screen["view"]["fen"] == start
    assert visit.move("27-23").settle().screen["game"]["moves"] == ["27-23", "20x27"]
    assert (visit.move("23-18").status, visit.answer["sound"]) == ("Solved!", "win")


def test_the_loser_moves_first_if_it_is_their_turn(visit):
    assert problem(visit, 1).settle().screen["game"]["moves"] == ["13-17"]
    assert visit.control("problem-undo")["event"] is None
    assert visit.move("22x13x6").status == "Solved!"


def test_with_no_solution_the_engine_defends_and_the_tables_judge(visit):
    assert follow_hints(problem(visit, 3)) == "solved"
    assert problem(visit, 2).move("10-7").settle().move("7-3").settle().status == "The win has slipped away."
    assert follow_hints(visit.send(visit.panel["actions"][0]["event"])) == "solved"
    assert visit.key("s").status == "Thinking…"
    assert "engine’s line" in json.dumps(visit.send(visit.screen["next"]["event"]).panel["moves"], ensure_ascii=False)


def test_a_book_that_the_tables_refute_is_blamed_and_not_the_player(visit):
    assert problem(visit, 5).move("32-27").settle().panel["phase"] == "disputed"
    assert follow_hints(problem(visit, 4)) == "disputed"


def test_a_draw_has_to_be_held(visit):
    visit.file = ("book.pdn", b'[FEN "W:WK32:BK1"] 1/2-1/2')
    assert problem(visit, 1).move("32-27").settle().panel["phase"] == "asking"
    assert follow_hints(visit) == "solved"


def test_stepping_through_the_book_outlasts_the_worker(visit):
    assert problem(visit, 1).press("problem-previous").answer["notice"] == "This is the first in the list."
    cache.clear()
    assert (visit.key("n").screen["title"], visit.address) == ("Corner", {"number": "2"})
    assert visit.send(visit.screen["back"]).panel["list"]["active"] == 1
    assert problem(visit, 6).key("]").answer["notice"] == "This is the last in the list."
    assert problem(visit, 7).activity == "files"


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_problem_is_solved_in_every_rule_set(visit, variant):
    puzzle = next(iter(puzzles.collection(variant).values()))
    record = pdn.Record({"Event": "Shot"}, "1-0" if puzzle.solver is variant.first else "0-1")
    record.tree.start = puzzle.game().position
    for move in puzzle.line:
        record.play(move)
    visit.file = ("shot.pdn", pdn.write(record).encode())
    assert follow_hints(visit.open("files", {"isNew": True})) == "solved"
    assert visit.screen["game"]["moves"] == [*puzzle.line]


@pytest.mark.parametrize(
    ("name", "problems"),
    [("beginner", 57), ("Tricks_traps_and_shots", 18), ("oldbury1", 1), ("OCA_2.0", 0), ("playstrategy", 0)],
)
def test_real_books_are_told_from_games(visit, shared, name, problems):
    visit.file = ("book.pdn", (shared / "data" / "pdn" / f"{name}.pdn").read_bytes())
    visit.open("files").settle()
    assert cache.files[cache.latest.key].problems == problems
