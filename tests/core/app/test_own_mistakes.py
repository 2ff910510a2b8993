"""A lost game's turning point, and its mistakes as puzzles."""

import json

import pytest

from checkers_core import CheckersError
from checkers_core.app.requests import serve
from checkers_core.coach.mistakes import Schedule, schedule
from checkers_core.coach.puzzles import Result
from checkers_core.coach.review import report
from checkers_core.engine.thinking import finish
from tests.core.app.analysing import fen, listed, new_visit, own_game
from tests.core.app.coaching import Visit, said
from tests.games import game_after

# Red gives a man away with 10-15, and plays on.
LOST = "12-16 24-19 10-15 19x12 9-13 22-17 13x22 26x17 5-9 28-24"
BEFORE_THE_GIFT = game_after("12-16 24-19")
TODAY = 20_000


def look(moves=LOST, cache=None, start=None, **more):
    request = {"type": "afterLoss", "game": own_game(moves, start)["game:mine"]["game"], "now": 1, "cache": cache}
    return json.loads(json.dumps(finish(serve(request | more))))


@pytest.fixture(scope="module")
def found():
    return look()


@pytest.fixture
def visit(found):
    stored = {f"mistake:{name}": mistake for name, mistake in found["mistakes"].items()}
    return Visit(stored, TODAY).open("puzzles").settle()


def kept(visit, kind):
    return {key: value for key, value in visit.stored.items() if key.startswith(f"{kind}:")}


def best(visit):
    return visit.state["mistake"]["better"][0]


def test_the_look_names_the_turning_point_without_judging_the_whole_game(found):
    assert (said(found["text"]), found["fault"]) == ("The game turned on your 10-15, a blunder at move 2.", "blunder")
    assert sorted(ply for ply, _ in found["cache"]["report"]["later"]) == [3, 10]


def test_a_second_look_judges_nothing_and_keeps_nothing_again(found, monkeypatch):
    monkeypatch.delattr(report, "judge")
    assert look(cache=found["cache"]) == found | {"mistakes": {}}


def test_an_early_look_saves_the_last_one_the_work_on_the_moves_that_they_share(found, monkeypatch):
    cache = look("12-16 24-19 10-15 19x12 9-14", isEarly=True)["cache"]
    plies, judge = [], report.judge
    monkeypatch.setattr(report, "judge", lambda game, move: plies.append(len(game.moves) + 1) or judge(game, move))
    last = look(cache=cache)
    assert (plies, last["text"], last["mistakes"]) == ([10], found["text"], found["mistakes"])
    assert 5 not in dict(last["cache"]["report"]["later"])


def test_the_review_opens_at_the_looks_move_and_says_what_it_would_have_said_alone(found):
    alone = new_visit(**own_game(LOST, counted=False)).open("analysis", own="mine", review="1").settle()
    led = new_visit(**own_game(LOST, counted=False), **{"tab:turning-point": found["cache"]}).open(
        "analysis", own="mine", review="1"
    )
    assert (fen(led), led.status, led.panel["review"]["canRetry"]) == (BEFORE_THE_GIFT.fen, alone.status, True)
    assert (led.panel["review"]["done"], led.status.startswith(said(found["text"]))) == (0, True)
    assert (led.settle().panel["review"], listed(led)) == (alone.panel["review"], listed(alone))
    assert kept(alone, "mistake").keys() == {f"mistake:{name}" for name in found["mistakes"]}


def test_the_look_at_another_game_is_not_used(found):
    stored = own_game("11-15 23-19", counted=False) | {"tab:turning-point": found["cache"]}
    assert new_visit(**stored).open("analysis", own="mine", review="1").panel["review"]["turningPly"] is None


@pytest.mark.parametrize(
    ("moves", "start", "text"),
    [
        ("11-15 23-19 8-11 22-17", None, "The game was still level when you resigned."),
        ("1-5 32-28", "B:WK32:BK1,K2,K3", "You were ahead when you resigned."),
        ("1-6 32-28", "B:WK30,K31,K32:BK1", "There was no turning point"),
    ],
)
def test_where_no_move_lost_the_game_the_look_blames_none(moves, start, text):
    found = look(moves, start=start)
    assert (said(found["text"]).startswith(text), found["fault"], found["mistakes"]) == (True, None, {})


def test_a_review_keeps_a_mistake_once_and_only_from_a_game_against_the_computer(visit):
    first = kept(visit, "mistake")
    again = new_visit(**own_game(LOST, counted=False), **first).open("analysis", own="mine", review="1").settle()
    assert kept(again, "mistake") == first
    by_link = new_visit(**own_game(LOST, opponent="friend")).open("analysis", own="mine", review="1").settle()
    assert kept(by_link, "mistake") == {}


def test_a_mistake_comes_first_and_the_games_move_is_refuted(visit):
    assert (fen(visit), visit.status) == (BEFORE_THE_GIFT.fen, "You played 10-15 here. Find a better move.")
    assert visit.panel["card"]["detail"].startswith("From your game against ")
    visit.move("10-15").settle()
    assert visit.status == "That was your move in the game. It gives away a piece: White jumps 19x12."
    assert visit.send({"type": "retry"}).move(best(visit)).status.startswith("You got there.")
    assert [each["result"] for each in kept(visit, "mistake-try").values()] == ["failed"]
    assert (visit.panel["standing"]["note"], kept(visit, "puzzle")) == ("It comes back tomorrow", {})
    assert visit.key("n").address.keys() == {"puzzle"}


def test_any_move_that_is_about_as_good_solves_it(visit):
    def is_accepted(move):
        return visit.reload().settle().move(move).settle().panel["card"]["state"] == "solved"

    accepted = {str(move) for move in BEFORE_THE_GIFT.legal_moves if is_accepted(str(move))}
    assert {best(visit)} < accepted
    assert accepted.isdisjoint({"10-15", "9-13"})


def test_it_comes_back_at_growing_intervals_until_it_is_learnt(visit):
    asked = []
    for day in range(40):
        today = Visit(visit.stored, TODAY + day).open("puzzles").settle()
        if "mistake" in today.address:
            asked.append(day)
            note = today.move(best(today)).panel["standing"]["note"]
    assert (asked, note) == ([0, 3, 10], "Learnt! It will not come back")


def test_a_miss_starts_again_and_an_early_try_from_another_device_counts_for_nothing():
    assert schedule([(3, Result.HELPED), (0, Result.SOLVED)]) == Schedule(solved=0, due=4)
    assert schedule([(0, Result.SOLVED), (1, Result.SOLVED), (2, Result.FAILED)]) == Schedule(solved=1, due=3)


def test_a_skipped_mistake_waits_for_another_day(visit):
    assert [visit.key("n").address.keys() for _ in range(2)] == [{"puzzle"}] * 2
    assert Visit(visit.stored, TODAY + 1).open("puzzles").address.keys() == {"mistake"}


def test_its_analysis_has_both_moves_and_leads_back(visit):
    address, move = visit.address, best(visit)
    assert visit.key("s").settle().status.startswith(f"{move} is better than your 10-15.")
    assert "10-15?" in " ".join(listed(visit.key("a")))
    assert visit.send(visit.screen["back"]).address == address


def test_a_reset_removes_it_and_its_address_then_says_so(visit):
    address = visit.move(best(visit)).address
    assert (visit.send({"type": "reset"}).stored, visit.address.keys()) == ({}, {"puzzle"})
    assert visit.open("puzzles", **address).status.startswith("That puzzle is from a game that is not on this device.")


@pytest.mark.parametrize(
    "damage",
    [{"slip": "24-20"}, {"played": "1-5"}, {"better": ["10-15"]}, {"better": []}, {"level": "oracle"}, {"before": "?"}],
)
def test_a_damaged_mistake_is_not_imported_or_asked(visit, damage):
    def imported(values):
        data = json.dumps({"format": "checkers-export", "version": 1, "values": values}).encode()
        return finish(serve({"type": "import", "data": data}))["values"]

    assert imported(visit.stored) == visit.stored
    damaged = {key: value | damage for key, value in visit.stored.items()}
    with pytest.raises(CheckersError, match="damaged at “mistake:"):
        imported(damaged)
    assert Visit(damaged).open("puzzles").address.keys() == {"puzzle"}
