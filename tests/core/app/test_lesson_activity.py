"""The lessons, as the page visits them."""

import pytest

from checkers_core import CheckersError
from checkers_core.app.coaching.protocol import AddressError
from checkers_core.coach.lessons.course import LESSONS
from tests.core.app.coaching import Visit, said

DONE = {"at": 1}


def at(lesson, stored=None, **address):
    return Visit(stored).open("lessons", lesson=lesson, **address)


def entries(visit):
    return [entry for group in visit.panel["groups"] for entry in group["lessons"]]


def card(visit):
    return visit.panel["card"]


def labels(visit):
    return [action["label"] for action in card(visit)["actions"]]


def press_card(visit, label):
    return visit.send(card(visit)["actions"][labels(visit).index(label)]["event"])


def enabled(visit):
    return {tool["label"] for tool in visit.screen["tools"] if tool["event"]}


def finish_step(visit):
    while card(visit)["state"] != "done":
        [path] = visit.key("h").screen["arrows"]
        visit.move("-".join(map(str, path))).settle()
    return visit


def test_the_list_ticks_what_is_done_and_points_to_what_is_next():
    visit = Visit({"lesson:rules": DONE, "lesson:fork": DONE, "lesson:gone": DONE}).open("lessons")
    assert (visit.status, visit.screen["board"]) == ("2 of 10 lessons done.", "none")
    assert [group["title"] for group in visit.panel["groups"]] == [
        "New to checkers",
        "Shots that win a piece",
        "Endings",
    ]
    assert len({entry["picture"]["board"] for entry in entries(visit)}) == 10
    assert [entry["title"] for entry in entries(visit) if entry["isDone"]] == ["How to play", "The fork"]
    [due] = [entry for entry in entries(visit) if entry["isDue"]]
    assert visit.send(due["event"]).screen["title"] == "Two for one"
    assert (visit.address, visit.screen["bottom"]) == ({"lesson": "two-for-one", "step": "1"}, "red")
    assert (visit.send(visit.screen["back"]).screen["title"], visit.address) == ("Lessons", {})


def test_the_rules_lead_step_by_step_to_a_game_against_easy():
    visit = at("rules")
    for number, step in enumerate(LESSONS["rules"].steps, 1):
        if number > 1:
            assert (visit.status, "sound" in visit.answer) == ("Well done!", False)
            assert visit.stored[f"lesson-step:rules:{number - 1}"] == {"at": visit.now}
            assert press_card(visit, "Next").answer["focus"] == "board"
        assert said(visit.answer["say"]) == f"Step {number} of 12. {step.task}"
        assert card(visit)["marks"] == ["done"] * (number - 1) + ["now"] + [""] * (12 - number)
        assert card(finish_step(visit))["text"] == said(visit.answer["say"]) == step.praise
        assert visit.answer["focus"] == "lesson-action"
    assert (visit.status, visit.answer["sound"], visit.answer["persist"]) == ("Lesson complete!", "win", True)
    assert visit.stored == {"lesson:rules": {"at": visit.now}}
    assert (labels(visit), enabled(visit)) == (["Play a game", "More lessons"], {"Undo", "Restart"})
    setup = press_card(visit, "Play a game").answer["play"]
    assert setup == {"variant": "english", "opponent": "dozy", "side": "red", "mustCapture": True, "ballot": None}


def test_the_focus_goes_back_to_the_field_of_a_player_who_types():
    visit = at("rules", {"setting:typing": {"value": True}}).move("11-15")
    assert press_card(visit, "Next").answer["focus"] == "typed"


def test_white_replies_after_a_pause_and_only_then_does_the_card_change():
    visit = at("two-for-one")
    task = card(visit)
    assert (visit.status, visit.screen["arrows"], enabled(visit)) == ("Your move.", [[15, 18]], {"Hint", "Skip"})
    visit.move("15-18")
    assert (card(visit), visit.status, visit.screen.get("board"), "say" in visit.answer) == (task, "", None, False)
    assert visit.key("h").reload().screen["next"] == {"event": {"type": "reply"}, "delay": 350}
    assert [each["move"]["text"] for each in visit.settle().answer["moves"]] == ["22x15"]
    assert card(visit)["text"] == said(visit.answer["say"]) == "White had to jump. Now collect!"
    assert (visit.status, visit.screen["arrows"]) == ("You must jump! Pick the marked piece.", [[10, 19, 28]])
    assert visit.address == {"lesson": "two-for-one", "step": "1", "moves": "15-18,22x15"}
    assert visit.screen == visit.reload().screen


def test_a_step_without_arrows_gives_nothing_away():
    assert at("two-for-one", step="2").screen["arrows"] == []


def test_a_mistake_is_shown_and_stops_the_play_until_it_is_taken_back():
    visit = at("rules", step="4").move("15-18").settle()
    assert (visit.screen["view"]["fen"], visit.screen.get("board"), visit.status) == ("B:W15:B", None, "Not quite.")
    assert (card(visit)["state"], visit.answer["focus"]) == ("mistake", "lesson-action")
    assert card(visit)["text"] == "Oops, White can jump you there. Never mind: try the other way."
    press_card(visit, "Try again")
    assert (visit.screen["view"]["fen"], visit.answer["focus"], visit.stored) == ("B:W22:B15", "board", {})
    assert said(visit.answer["say"]).startswith("Taken back. White can jump you too.")


def test_a_hint_takes_a_mistake_back_and_numbers_the_board():
    visit = at("first-position", moves="6-2")
    assert card(visit)["text"] == "That lets the win slip: White can now hold a draw."
    assert visit.press("lesson-hint").status == "Try 6 to 1."
    assert (visit.screen["arrows"], visit.screen["namesSquares"]) == ([[6, 1]], True)
    assert card(visit.move("6-1").settle())["text"].startswith("One king holds the corner.")
    assert "namesSquares" not in visit.screen


def test_undo_goes_back_to_the_players_turn_and_restart_to_the_start():
    visit = at("first-position", moves="6-1,5-9,10-15,9-5,15-18")
    assert (visit.key("u").address["moves"], "next" in visit.screen) == ("6-1,5-9,10-15,9-5", False)
    assert visit.press("lesson-back").address["moves"] == "6-1,5-9"
    assert visit.press("lesson-again").key("u").address == {"lesson": "first-position", "step": "1"}


def test_going_round_in_circles_is_said_and_the_play_goes_on():
    visit = at("two-against-one", step="3")
    for move in ["10-6", "6-10", "10-6", "6-10"]:
        visit.move(move).settle()
    assert (card(visit)["state"], visit.screen["board"]) == ("circling", "play")
    assert card(visit)["text"] == "You can still win, but you are going round in circles."


def test_holding_a_draw_counts_the_moves_down():
    visit, statuses = at("holding-a-draw"), []
    while card(visit)["state"] != "done":
        statuses.append(visit.status)
        visit.move("-".join(map(str, visit.key("h").screen["arrows"][0]))).settle()
    assert statuses == [*(f"Hold on for {left} more moves." for left in range(6, 1, -1)), "Hold on for one more move."]


def test_a_move_that_loses_says_so():
    visit = at("holding-a-draw", step="2", moves="12-16").settle()
    assert card(visit)["text"] == "After that move, White can force a win."


def test_a_skipped_step_has_to_be_done_before_the_lesson_is():
    visit = finish_step(at("fork").press("lesson-skip"))
    assert (visit.status, card(visit)["marks"], [*visit.stored]) == ("Well done!", ["", "done"], ["lesson-step:fork:2"])
    assert card(visit)["text"] == "You did this one! Some steps are still waiting for you."
    assert labels(visit) == ["Go to step 1", "More lessons"]
    finish_step(press_card(visit, "Go to step 1"))
    assert (visit.status, visit.answer["sound"], [*visit.stored]) == ("Lesson complete!", "win", ["lesson:fork"])


def test_a_half_done_lesson_opens_at_its_first_unfinished_step():
    stored = {f"lesson-step:rules:{number}": DONE for number in (1, 2, 4)}
    assert at("rules", stored).address["step"] == "3"
    assert at("rules", stored, step="2").address["step"] == "2"
    assert at("rules", stored, moves="11-15").address["step"] == "1"


def test_a_lesson_taken_again_starts_at_step_1_and_keeps_its_date():
    visit = finish_step(at("fork", {"lesson:fork": DONE}))
    assert (visit.address["step"], visit.status) == ("1", "Well done!")
    assert finish_step(press_card(visit, "Next")).status == "Lesson complete!"
    assert (visit.stored, labels(visit)) == ({"lesson:fork": DONE}, ["More lessons"])
    assert "sound" not in visit.reload().answer
    assert press_card(visit, "More lessons").status == "1 of 10 lessons done."


def test_an_event_that_comes_at_the_wrong_time_changes_nothing():
    visit = at("rules").move("11-15")
    screen, stored = visit.screen, {**visit.stored}
    for event in [{"type": "hint"}, {"type": "reply"}, {"type": "move", "move": "30-26"}]:
        assert (visit.send(event).screen, visit.stored) == (screen, stored)


@pytest.mark.parametrize(
    ("address", "notice"),
    [
        ({"lesson": "chess"}, "There is no lesson “chess”."),
        ({"lesson": "rules", "step": "13"}, "This lesson has 12 steps."),
        ({"lesson": "rules", "moves": "1-5"}, "is not legal"),
        ({"lesson": "rules", "moves": "7"}, "is not a move"),
    ],
)
def test_an_address_that_leads_nowhere_opens_the_list_and_says_why(address, notice):
    visit = at(**address)
    assert notice in visit.answer["notice"]
    assert (visit.screen["title"], visit.address) == ("Lessons", {})


@pytest.mark.parametrize("step", ["0", "1.5", "-1", "1000", "two", "٢"])
def test_a_malformed_step_is_refused(step):
    with pytest.raises(AddressError, match="“step” must be the number of a step, from 1"):
        at("fork", step=step)


@pytest.mark.parametrize(
    ("event", "message"),
    [
        ({"type": "move", "move": "1-5"}, "is not legal"),
        ({"type": "step", "step": 0}, "12 steps"),
        ({"type": "step", "step": "1"}, "“step”"),
        ({"type": "resign"}, "no request of type “resign”"),
    ],
)
def test_a_bad_event_is_explained(event, message):
    with pytest.raises(CheckersError, match=message):
        at("rules").send(event)


def test_a_step_finished_in_another_way_is_not_praised_for_its_line():
    assert card(finish_step(at("three-against-two")))["text"].startswith("Two against one is left")
    visit = finish_step(at("three-against-two").move("15-18").settle())
    assert card(visit)["text"] == "You found another way, and it works too."
