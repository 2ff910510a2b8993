import random
import re

import pytest

from checkers_core import CheckersError, Game, Limit, analyse, probe
from checkers_core.coach.lessons.course import ANY, LESSONS, MOVES_TO_HOLD, Goal
from checkers_core.engine.endgames import plies_of, verdict_of
from checkers_core.words import lessons as said
from tests.core.app.asking import ask

STEPS = {(name, number): step for name, lesson in LESSONS.items() for number, step in enumerate(lesson.steps, 1)}
# What a small phone has room for.
LONGEST_SENTENCE = 105
LONGEST_OVER_BUTTONS = 72
A_MAN = 100


def each_step(keep=bool):
    return pytest.mark.parametrize(("name", "number"), [key for key, step in STEPS.items() if keep(step)])


def look(name, number, moves):
    """The step as the player next sees it. White's answer is added to `moves`."""
    answer = ask("lesson.view", lesson=name, step=number, moves=moves)
    if not answer["reply"]:
        return answer
    moves.append(answer["reply"])
    return look(name, number, moves)


def follow_hints(name, number, moves):
    answer = look(name, number, moves)
    while answer["state"] != "done":
        moves.append(ask("lesson.hint", lesson=name, step=number, moves=moves)["move"])
        answer = look(name, number, moves)
        assert answer["state"] in {"playing", "done"}
        assert len(moves) < 200
    return answer


def scores(game):
    """Of each legal move, for the side that plays it."""
    found = {}
    for move in game.legal_moves:
        after = Game(game.position.after(move))
        found[str(move)] = 30_000 if after.outcome else -analyse(after, Limit(nodes=2_000)).score
    return found


def test_every_lesson_is_listed_and_has_short_words_for_each_step():
    assert [each["name"] for group in ask("lesson.list")["groups"] for each in group["lessons"]] == [*LESSONS]
    assert [*said.LESSONS] == [*LESSONS]
    for name, lesson in LESSONS.items():
        for step, words in zip(lesson.steps, said.LESSONS[name].steps, strict=True):
            assert len(words.cues) == max(0, len(step.line.split()) - 1) // 2
            assert max(len(words.praise), len(words.wrong)) <= LONGEST_OVER_BUTTONS
            for sentence in (words.task, words.praise, words.wrong, *words.cues):
                assert len(sentence) <= LONGEST_SENTENCE
                assert not re.search(r"\d(?!\d*})", sentence), "a square is written as {11}"


@each_step()
def test_following_the_hints_completes_the_step(name, number):
    step, moves = STEPS[name, number], []
    answer = follow_hints(name, number, moves)
    assert answer["text"] == said.LESSONS[name].steps[number - 1].praise
    assert all(taught in {ANY, move} for taught, move in zip(step.line.split(), moves, strict=step.goal is Goal.LINE))
    view = answer["view"]
    if step.goal is Goal.WIN:
        assert view["outcome"]["winner"] == "red"
    elif step.goal is Goal.HOLD:
        assert (len(moves), probe(Game(view["fen"]).position)) == (2 * MOVES_TO_HOLD, "draw")
    elif step.goal is not Goal.LINE:
        assert probe(Game(view["fen"]).position) == {"red": "win", "white": "loss"}[view["turn"]]
    if step.goal is Goal.CAPTURE:
        assert view["counts"]["white"] == 1


@each_step(lambda step: step.goal is Goal.LINE and ANY not in step.line)
def test_the_move_taught_is_the_best_and_so_is_whites_answer(name, number):
    step, is_shot = STEPS[name, number], LESSONS[name].group == "shots"
    game = Game(step.fen)
    for ply, move in enumerate(step.line.split()):
        others = scores(game)
        taught = others.pop(move)
        if ply % 2:
            assert taught >= max(others.values(), default=taught) - A_MAN / 2
        else:
            assert all(taught > score + A_MAN / 2 for score in others.values()), (move, taught, others)
            assert not is_shot or (taught > A_MAN and all(score < A_MAN / 2 for score in others.values()))
        game.play(move)


@each_step(lambda step: ANY in step.line)
def test_where_any_move_will_do_each_one_does(name, number):
    for move in Game(STEPS[name, number].fen).legal_moves:
        assert look(name, number, [str(move)])["state"] == "done"


@each_step(lambda step: step.goal is not Goal.LINE and step.line)
def test_an_endings_line_is_the_quickest_win_against_the_longest_defence(name, number):
    step = STEPS[name, number]
    game = Game(step.fen)
    for move in step.line.split():
        before = plies_of(verdict_of(*game.position.raw))
        game.play(move)
        assert plies_of(verdict_of(*game.position.raw)) == before - 1, move


@each_step(lambda step: step.goal is not Goal.LINE)
def test_just_the_moves_that_spoil_the_result_are_mistakes(name, number):
    step = STEPS[name, number]
    position = Game(step.fen).position
    sound = "draw" if step.goal is Goal.HOLD else "loss"
    for move in position.moves():
        answer, result = look(name, number, [str(move)]), probe(position.after(move))
        assert (answer["state"] == "mistake") == (result != sound)
        if result != sound:
            assert answer["text"] == said.STANDINGS["drawn" if result == "draw" else "lost"]


def test_a_wrong_try_is_answered_only_by_a_jump():
    moves = ["15-18"]
    assert look("rules", 4, moves)["state"] == "mistake"
    assert moves == ["15-18", "22x15"]
    assert ask("lesson.view", lesson="two-for-one", step=1, moves=["3-7"])["reply"] is None


def test_going_round_in_circles_is_pointed_out_and_the_hints_still_win():
    moves, states = [], []
    for move in ["10-6", "6-10", "10-6", "6-10"]:
        moves.append(move)
        states.append(look("two-against-one", 3, moves)["state"])
    assert (states[0], states[-1]) == ("playing", "circling")
    assert follow_hints("two-against-one", 3, moves)["view"]["outcome"]["winner"] == "red"


@pytest.mark.parametrize("name", ["two-against-one", "three-against-two", "first-position"])
def test_the_hints_win_after_any_wandering(name):
    chance, number, moves = random.Random(name), len(LESSONS[name].steps), []
    answer = look(name, number, moves)
    while len(moves) < 12 and answer["state"] != "done":
        tried = [*moves, chance.choice(answer["view"]["moves"])["text"]]
        if (after := look(name, number, tried))["state"] != "mistake":
            moves, answer = tried, after
    assert follow_hints(name, number, moves)["state"] == "done"


@pytest.mark.parametrize(
    ("kind", "fields", "message"),
    [
        ("view", {"lesson": "chess"}, "no lesson “chess”"),
        ("view", {"step": 0}, "12 steps"),
        ("view", {"step": 13}, "12 steps"),
        ("view", {"step": "1"}, "“step”"),
        ("view", {"moves": ["1-5"]}, "not legal"),
        ("view", {"moves": [7]}, "not a move"),
        ("hint", {"moves": ["11-15"]}, "no move to find"),
    ],
)
def test_a_bad_request_is_explained(kind, fields, message):
    with pytest.raises(CheckersError, match=message):
        ask(f"lesson.{kind}", **{"lesson": "rules", "step": 1, "moves": [], **fields})
