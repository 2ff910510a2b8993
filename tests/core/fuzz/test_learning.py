"""Lessons and puzzles under play that nobody would try: each screen leaves the player something to do."""

import pytest

from checkers_core import Game, Rules
from checkers_core.coach.lessons.course import LESSONS
from tests.core.app.coaching import Visit
from tests.core.fuzz.mutation import chances

STEPS = [(name, *step) for name, lesson in LESSONS.items() for step in enumerate(lesson.steps, 1)]


def test_a_lesson_follows_any_legal_play_by_either_side():
    for chance in chances("lesson", 20):
        name, number, step = chance.choice(STEPS)
        game = Game(step.fen, Rules(draw_plies=None), step.variant)
        for _ in range(chance.choice([1, 2, 3, 4, 9, 30])):
            if game.legal_moves:
                game.play(chance.choice(game.legal_moves))
        visit = Visit().open("lessons", lesson=name, step=str(number), moves=",".join(map(str, game.moves))).settle()
        assert (visit.screen.get("board") == "play") != bool(visit.panel["card"]["actions"])
        if visit.panel["card"]["state"] != "done":
            [hinted] = visit.key("h").screen["arrows"]
            assert hinted in [move["path"] for move in visit.screen["view"]["moves"]]


@pytest.mark.parametrize(("activity", "address"), [("lessons", {"lesson": "three-for-two"}), ("puzzles", {})])
def test_any_order_of_events_leaves_a_way_on(activity, address):
    for chance in chances(activity, 3):
        visit = Visit().open(activity, **address)
        for _ in range(25):
            screen, card = visit.screen, visit.panel["card"]
            assert "next" in screen or screen.get("board") == "play" or card.get("action") or card.get("actions")
            events = [event for key, event in screen["keys"].items() if key != "a"]
            events += [screen["next"]["event"]] * 10 if "next" in screen else []
            if screen.get("board") == "play":
                events += [{"type": "move", "move": move["text"]} for move in screen["view"]["moves"]]
            first_results = {**visit.stored}
            visit.send(chance.choice(events))
            assert first_results.items() <= visit.stored.items()
