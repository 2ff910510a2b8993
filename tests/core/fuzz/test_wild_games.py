"""Sound requests about games that nobody would play, worked to their end: each is answered, in the game's own moves."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from checkers_core import CheckersError, Game, Rules
from checkers_core.coach.lessons.course import LESSONS
from tests.core.app.asking import ask, game_of
from tests.core.fuzz.mutation import EFFORT, chances
from tests.core.strategies import SEEDED, STRICT_RULES, games_under_way


def value_of(game):
    rules = {"drawPlies": game.rules.draw_plies, "mustCapture": True}
    return game_of("human", "expert", " ".join(map(str, game.moves)), start=game.positions[0].fen, rules=rules)


def assert_playable(game, line):
    """The coach's lines may run on past the automatic draw."""
    onward = Game(game.position, Rules(draw_plies=None))
    assert [str(onward.play(move)) for move in line] == line


@settings(SEEDED, max_examples=6 * EFFORT)
@given(games_under_way(STRICT_RULES), st.integers(0, 99))
def test_the_coach_speaks_only_of_legal_moves(game, choice):
    value = value_of(game)
    assert_playable(game, [ask("hint", value)["move"]])
    for line in ask("analysis.lines", value, round=0)["lines"]:
        assert_playable(game, line["moves"])
    offered = ask("offerDraw", value)
    assert bool(offered["view"]["outcome"]) != ("remark" in offered)
    value["moves"].append(str(game.legal_moves[choice % len(game.legal_moves)]))
    assert_playable(game, ask("review.judge", value)["better"])


def test_a_lesson_follows_any_legal_play_by_either_side():
    steps = [(name, *step) for name, lesson in LESSONS.items() for step in enumerate(lesson.steps, 1)]
    for chance in chances("lesson", 20):
        name, number, step = chance.choice(steps)
        game = Game(step.fen, Rules(draw_plies=None))
        for _ in range(chance.choice([1, 2, 3, 4, 9, 30])):
            if game.legal_moves:
                game.play(chance.choice(game.legal_moves))
        place = {"lesson": name, "step": number, "moves": [*map(str, game.moves)]}
        view = ask("lesson.view", **place)
        assert_playable(game, [view["reply"]] if view["reply"] else [])
        if view["state"] in {"playing", "circling"} and view["view"]["turn"] == "red":
            assert_playable(game, [ask("lesson.hint", **place)["move"]])
        else:
            with pytest.raises(CheckersError):
                ask("lesson.hint", **place)
