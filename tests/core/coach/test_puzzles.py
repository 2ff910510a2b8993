"""The shipped puzzles, and the choice of the next one."""

from collections import Counter
from random import Random

import pytest

from checkers_core import Game, Limit, Position, Side
from checkers_core.coach import puzzles
from checkers_core.coach.material import lead_of
from checkers_core.coach.puzzle_attempt import Attempt, Phase
from checkers_core.coach.puzzles import Puzzle, Result, collection
from checkers_core.engine.analysis import deepen
from checkers_core.engine.thinking import finish
from tools.puzzles.mine import FEWEST_CHOICES, QUOTAS, fingerprints, grade_of

SOLVED, HELPED, FAILED = Result
ALL = [*collection().values()]


def test_every_puzzle_is_a_legal_shot_that_ends_with_the_gain_in_hand():
    seen = set()
    for puzzle in ALL:
        game = puzzle.game(len(puzzle.line))
        start, line = game.positions[1], game.moves[1:]
        assert tuple(map(str, line)) == puzzle.line
        assert (puzzle.id, puzzle.grade) == (puzzles.id_of(start), grade_of(line))
        assert lead_of(start) == 0
        assert len(start.moves()) >= FEWEST_CHOICES
        assert [bool(move.captures) for move in (line[0], line[1], line[-1])] == [False, True, True]
        assert game.position.turn is start.turn.other
        assert lead_of(game.position) < 0
        assert not any(move.captures for move in game.legal_moves)
        assert not seen & fingerprints(start, line)
        seen |= fingerprints(start, line)
        assert Puzzle.from_row(puzzle.row) == puzzle


def test_every_grade_is_full_and_has_both_colours():
    assert len(ALL) >= 500
    assert Counter(puzzle.grade for puzzle in ALL) == QUOTAS
    kinds = Counter((puzzle.grade, puzzle.before[0]) for puzzle in ALL)
    assert all(kinds[grade, side] >= count / 4 for grade, count in QUOTAS.items() for side in "BW")


def test_an_id_never_changes():
    assert puzzles.id_of(Position()) == "fca458ba"


def test_a_colour_mirror_counts_as_the_same_puzzle():
    red, white = Game("B:W22,24:B10,14"), Game("W:W19,23:B9,11")
    assert fingerprints(red.position, [red.play("14-18")]) == fingerprints(white.position, [white.play("19-15")])


@pytest.mark.parametrize("grade", QUOTAS)
def test_the_python_engine_finds_one_win_at_each_turn(grade):
    def score(game, moves):
        return finish(deepen(game, moves, Limit(nodes=10_000), tables=True, clock=None)).score

    for puzzle in Random(grade).sample([puzzle for puzzle in ALL if puzzle.grade == grade], 2):
        for plies in range(0, len(puzzle.line), 2):
            game = puzzle.game(plies)
            if others := [move for move in game.legal_moves if str(move) != puzzle.line[plies]]:
                assert score(game, others) < 50 < score(game, [*set(game.legal_moves) - set(others)]), puzzle


@pytest.mark.parametrize(
    ("log", "steps", "grade"),
    [
        ([], 0, 1),
        ([(1, SOLVED)] * 4, 4, 2),
        ([(1, SOLVED)] * 9, 4, 2),
        ([(1, SOLVED)] * 4 + [(2, FAILED)], 3, 1),
        ([(1, SOLVED)] * 4 + [(4, FAILED), (2, HELPED)], 4, 2),
        ([(1, FAILED)] * 3 + [(1, SOLVED)], 1, 1),
        ([(5, SOLVED)] * 99, 20, 5),
    ],
)
def test_the_rating_follows_the_results(log, steps, grade):
    assert (puzzles.rating(log), puzzles.grade_at(steps)) == (steps, grade)


def test_no_puzzle_comes_twice_until_all_are_tried():
    tried, current = {}, ""
    for _ in ALL:
        puzzle = puzzles.following(current, 3, tried)
        tried[current := puzzle.id] = puzzle.grade
    assert len(tried) == len(ALL)
    assert [*dict.fromkeys(tried.values())] == [3, 4, 2, 5, 1]

    again = [current := puzzles.following(current, 5, tried).id for _ in range(QUOTAS[5])]
    assert {*again} == {puzzle.id for puzzle in ALL if puzzle.grade == 5}


def test_a_year_of_daily_puzzles_has_no_repeat():
    year = [puzzles.daily(day) for day in range(21_000, 21_366)]
    assert len({*year}) == len(year)


def test_a_refutation_is_played_to_its_last_capture_and_counted():
    leads = set()
    for puzzle in ALL[:3]:
        asked = Attempt.begin(puzzle).advanced()
        for move in asked.game.legal_moves:
            if move == asked.move_to_find:
                continue
            attempt = finish(asked.tried(str(move)))
            while attempt.phase is Phase.MOVING:
                attempt = attempt.advanced()
            game = attempt.game
            assert (attempt.phase, game.moves[1:3]) == (Phase.REFUTED, [move, attempt.refuting_move])
            assert not any(reply.captures for reply in game.legal_moves)
            counts = {side: len(game.position.squares(side)) for side in Side}
            assert attempt.lead == counts[puzzle.solver] - counts[puzzle.solver.other]
            leads.add(attempt.lead)
    assert leads >= {0, -1}
