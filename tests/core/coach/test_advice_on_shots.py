"""The review and the hints in every rule set, on its own puzzles, whose truth is proved without the engine."""

import pytest

from checkers_core import VARIANTS, Game, review
from checkers_core.coach.hints import hint
from checkers_core.coach.puzzles import collection
from checkers_core.engine.thinking import finish


def quick_shots(variant):
    """Those among men alone, since a king can make a piece worth more or less."""
    return [each for each in collection(variant).values() if each.grade == 1 and "K" not in each.game(3).fen]


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_hint_finds_a_shot_and_says_what_it_wins(variant):
    puzzle = quick_shots(variant)[0]
    move, reason = finish(hint(puzzle.game()))
    assert move.numbered == puzzle.line[0]
    assert reason in {"It wins a piece.", "It wins more than one piece."}


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_review_names_a_shot_that_is_allowed_and_then_missed(variant):
    puzzle = quick_shots(variant)[0]
    game = Game(puzzle.before, variant=variant)
    _, *line = puzzle.game(3).moves
    game.play(puzzle.slip)
    game.play(next(move for move in game.legal_moves if move != line[0]))
    slip, miss = review(game).moves
    shot, winner = ", ".join(map(str, line)), game.position.side_name(puzzle.solver)
    assert f"It walks into a shot: after {shot}, {winner} has won" in slip.reason
    assert {slip.verdict, miss.verdict} <= {"mistake", "blunder"}
    assert miss.better[0] == line[0]
