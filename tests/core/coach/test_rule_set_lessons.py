"""Each step of a rule set's lesson shows the rule that it speaks of."""

from dataclasses import replace

import pytest

from checkers_core.coach.lessons.attempt import Attempt, Standing
from checkers_core.coach.lessons.rule_sets import rules_lesson
from checkers_core.rules.board import Board
from checkers_core.rules.movement import Movement, Priority
from checkers_core.rules.variant import Variant
from checkers_core.rules.variants import ENGLISH, VARIANTS, variant_named

OTHERS = [variant for variant in VARIANTS if variant is not ENGLISH]


def changed(variant, **changes):
    return Variant(**{name: getattr(variant, name) for name in Variant.__annotations__} | changes)


def moves_at(variant, words, **movement):
    """The position of the step whose task has these words, and its moves, perhaps under other rules."""
    [step] = [step for step in rules_lesson(variant).steps if words in step.task]
    position = Attempt(step).game.position
    other = changed(variant, movement=replace(variant.movement, **movement))
    return position, replace(position, variant=other).moves()


def kings_taken(position, move):
    return [position.piece_at(square).king for square in move.captures]


@pytest.mark.parametrize("variant", OTHERS)
def test_the_player_has_the_first_side_and_only_the_last_step_ends_the_game(variant):
    steps = rules_lesson(variant).steps
    for step in steps:
        attempt = Attempt(step)
        assert attempt.awaits_player
        assert attempt.taught
        for move in attempt.taught:
            after = attempt.after(move.numbered)
            assert after.standing is Standing.DONE or after.awaits_reply
            assert bool(after.game.outcome) == (step is steps[-1])
    assert after.game.outcome.winner is variant.first


@pytest.mark.parametrize("variant", OTHERS)
def test_the_men_do_what_is_said(variant):
    assert [len(move.captures) for move in moves_at(variant, "Jump over that")[1]] == [1]
    assert [len(move.captures) for move in moves_at(variant, "Jump twice")[1]] == [2]
    assert [move.crowns for move in moves_at(variant, "see what happens")[1]] == [True, True]
    if variant.movement.men_take_backwards:
        assert [len(move.captures) for move in moves_at(variant, "a man jumps backwards")[1]] == [1]
        assert not any(
            move.captures for move in moves_at(variant, "a man jumps backwards", men_take_backwards=False)[1]
        )
    if not variant.movement.men_take_kings:
        position, [move] = moves_at(variant, "a man cannot jump")
        assert kings_taken(position, move) == [False]
        assert len(moves_at(variant, "a man cannot jump", men_take_kings=True, priorities=())[1]) == 2


@pytest.mark.parametrize(
    ("name", "words", "taken", "crowns"),
    [
        ("russian", "a king at once", 2, True),
        *((name, "jump on from there", 2, False) for name in ("international", "brazilian", "pool")),
        *((name, "Will your new king", 1, True) for name in ("italian", "spanish")),
    ],
)
def test_a_jump_to_the_far_row_ends_as_is_said(name, words, taken, crowns):
    _, moves = moves_at(variant_named(name), words)
    assert {(len(move.captures), move.crowns) for move in moves} == {(taken, crowns)}


@pytest.mark.parametrize("variant", OTHERS)
def test_the_kings_do_what_is_said(variant):
    if not variant.movement.kings_fly:
        assert [len(move.captures) for move in moves_at(variant, "A king steps")[1]] == [1]
        return
    size = variant.board.size
    [flight] = [Attempt(step) for step in rules_lesson(variant).steps if "far corner" in step.task]
    assert [len(variant.board.between(*move.path)) for move in flight.taught] == [size - 2]
    assert [len(move.captures) for move in moves_at(variant, "from afar")[1]] == [1] * (size - 3)
    assert {len(move.captures) for move in moves_at(variant, "Take both men")[1]} == {2}


@pytest.mark.parametrize("variant", OTHERS)
def test_each_priority_decides_its_own_step(variant):
    cases = {
        Priority.MOST_PIECES: ("Which takes more", False, [False, False]),
        Priority.BY_A_KING: ("the king has to do it", True, [False]),
        Priority.MOST_KINGS: ("worth more", True, [True]),
        Priority.KING_SOONEST: ("takes the king first", True, [True, False]),
    }
    priorities = variant.movement.priorities
    for priority in priorities:
        words, by_king, taken = cases[priority]
        position, moves = moves_at(variant, words)
        for move in moves:
            assert (position.piece_at(move.path[0]).king, kings_taken(position, move)) == (by_king, taken)
        assert len(moves_at(variant, words, priorities=priorities[: priorities.index(priority)])[1]) > len(moves) > 0
    if not priorities:
        assert sorted(len(move.captures) for move in moves_at(variant, "whichever you like")[1]) == [1, 2]


def test_a_new_rule_set_gets_a_lesson(monkeypatch):
    movement = Movement(kings_fly=True, men_take_backwards=True, priorities=(Priority.MOST_PIECES,))
    variant = changed(OTHERS[0], name="canadian", board=Board(12, is_mirrored=True), rows_of_men=5, movement=movement)
    monkeypatch.setattr("checkers_core.rules.variants.VARIANTS", (*VARIANTS, variant))
    assert all(Attempt(step).taught for step in rules_lesson(variant).steps)
