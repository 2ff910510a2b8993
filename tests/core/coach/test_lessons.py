"""Every lesson is proved against the engine and the endgame tables."""

import random
import re

import pytest

from checkers_core import Game, Limit, Side, analyse, probe
from checkers_core.coach.lessons.attempt import Attempt, Standing
from checkers_core.coach.lessons.course import COURSES, LESSONS
from checkers_core.coach.lessons.lesson import ANY, MOVES_TO_HOLD, Goal
from checkers_core.coach.lessons.shots import SHOTS
from checkers_core.engine.endgame_results import table_verdict
from checkers_core.engine.endgames import plies_of
from checkers_core.engine.thinking import finish

STEPS = {f"{name}-{number}": step for name, lesson in LESSONS.items() for number, step in enumerate(lesson.steps, 1)}
SHOT_STEPS = [step for lesson in SHOTS for step in lesson.steps]
# What a small phone has room for.
LONGEST_SENTENCE = 105
LONGEST_OVER_BUTTONS = 72
A_MAN = 100


def each_step(keep=bool):
    return pytest.mark.parametrize("step", [pytest.param(step, id=name) for name, step in STEPS.items() if keep(step)])


def play(attempt, move):
    """The attempt after the player's move and White's reply, if there is one."""
    attempt = attempt.after(str(move))
    return attempt.after(str(finish(attempt.best_move()))) if attempt.awaits_reply else attempt


def follow_hints(attempt):
    while attempt.standing is not Standing.DONE:
        attempt = play(attempt, finish(attempt.best_move()))
        assert attempt.standing in {Standing.PLAYING, Standing.DONE}
        assert len(attempt.moves) < 200
    return attempt


def scores(game):
    """Of each legal move, for the side that plays it."""
    found = {}
    for move in game.legal_moves:
        after = Game(game.position.after(move))
        found[str(move)] = 30_000 if after.outcome else -analyse(after, Limit(nodes=2_000)).score
    return found


def test_no_two_lessons_share_a_name():
    assert len(LESSONS) == sum(len(group) for course in COURSES.values() for group in course.values())


def test_every_step_has_short_words_for_each_move():
    for step in STEPS.values():
        assert len(step.cues) == max(0, len(step.line.split()) - 1) // 2
        assert max(len(step.praise), len(step.wrong)) <= LONGEST_OVER_BUTTONS
        for sentence in (step.task, step.praise, step.wrong, *step.cues):
            assert len(sentence) <= LONGEST_SENTENCE
            assert not re.search(r"\d|\bdot", sentence), "the board may show no numbers and no markers"


@each_step()
def test_following_the_hints_completes_the_step(step):
    attempt = follow_hints(Attempt(step))
    game = attempt.game
    pairs = zip(step.line.split(), attempt.moves, strict=step.goal is Goal.LINE)
    assert all(taught in {ANY, move} for taught, move in pairs)
    if step.goal is Goal.WIN:
        assert game.outcome.winner is Side.RED
    elif step.goal is Goal.HOLD:
        assert (len(game.moves), probe(game.position)) == (2 * MOVES_TO_HOLD, "draw")
    elif step.goal is not Goal.LINE:
        assert probe(game.position) == {Side.RED: "win", Side.WHITE: "loss"}[game.position.turn]
    if step.goal is Goal.CAPTURE:
        assert len(game.position.squares(Side.WHITE)) == 1


@each_step(lambda step: step.goal is Goal.LINE and ANY not in step.line and step.variant == "english")
def test_the_move_taught_is_the_best_and_so_is_whites_answer(step):
    game = Game(step.fen)
    for ply, move in enumerate(step.line.split()):
        others = scores(game)
        taught = others.pop(move)
        if ply % 2:
            assert taught >= max(others.values(), default=taught) - A_MAN / 2
        else:
            assert all(taught > score + A_MAN / 2 for score in others.values()), (move, taught, others)
            assert step not in SHOT_STEPS or taught > A_MAN > max(others.values(), default=0)
        game.play(move)


@each_step(lambda step: ANY in step.line)
def test_where_any_move_will_do_each_one_does(step):
    assert {play(Attempt(step), move).standing for move in Attempt(step).game.legal_moves} == {Standing.DONE}


@each_step(lambda step: step.goal is not Goal.LINE and step.line)
def test_an_endings_line_is_the_quickest_win_against_the_longest_defence(step):
    game = Game(step.fen)
    for move in step.line.split():
        before = plies_of(table_verdict(game.position))
        game.play(move)
        assert plies_of(table_verdict(game.position)) == before - 1, move


@each_step(lambda step: step.goal is not Goal.LINE)
def test_just_the_moves_that_spoil_the_result_are_mistakes(step):
    position = Game(step.fen).position
    sound = "draw" if step.goal is Goal.HOLD else "loss"
    for move in position.moves():
        standing, result = play(Attempt(step), move).standing, probe(position.after(move))
        assert standing.is_mistake == (result != sound)
        if result != sound:
            assert standing is (Standing.DRAWN if result == "draw" else Standing.LOST)


def test_a_wrong_try_is_answered_only_by_a_jump():
    assert play(Attempt(STEPS["rules-4"]), "15-18").moves == ["15-18", "22x15"]
    assert play(Attempt(STEPS["two-for-one-1"]), "3-7").moves == ["3-7"]


def test_going_round_in_circles_is_pointed_out_and_the_hints_still_win():
    attempt = play(Attempt(STEPS["two-against-one-3"]), "10-6")
    assert attempt.standing is Standing.PLAYING
    for move in ["6-10", "10-6", "6-10"]:
        attempt = play(attempt, move)
    assert attempt.standing is Standing.CIRCLING
    assert follow_hints(attempt).game.outcome.winner is Side.RED


@pytest.mark.parametrize("name", ["two-against-one", "three-against-two", "first-position"])
def test_the_hints_win_after_any_wandering(name):
    chance, attempt = random.Random(name), Attempt(LESSONS[name].steps[-1])
    while len(attempt.moves) < 12 and attempt.standing is not Standing.DONE:
        tried = play(attempt, chance.choice(attempt.game.legal_moves))
        if not tried.standing.is_mistake:
            attempt = tried
    end = follow_hints(attempt).game.position
    assert (
        len(end.squares(Side.RED)) > len(end.squares(Side.WHITE)) < len(attempt.game.positions[0].squares(Side.WHITE))
    )
