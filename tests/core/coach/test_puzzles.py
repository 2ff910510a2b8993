"""The shipped puzzles, and the choice of the next one."""

from collections import Counter
from random import Random

import pytest

from checkers_core import VARIANTS, Game, Limit, Position, Side
from checkers_core.coach import puzzles
from checkers_core.coach.material import lead_of, secures
from checkers_core.coach.puzzle_attempt import Attempt, Phase
from checkers_core.coach.puzzles import Puzzle, Result, collection
from checkers_core.engine.analysis import deepen
from checkers_core.engine.thinking import finish
from checkers_core.rules.variants import ENGLISH, variant_named
from tools import twin
from tools.puzzles.mine import FEWEST_CHOICES, fingerprints, grade_of, quotas
from tools.puzzles.proof import has_won_a_piece, holds

SOLVED, HELPED, FAILED = Result
ALL, QUOTAS = [*collection(ENGLISH).values()], quotas(ENGLISH)
INTERNATIONAL = variant_named("international")


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_puzzle_is_a_legal_shot_that_ends_with_the_gain_in_hand(variant):
    seen = set()
    for puzzle in collection(variant).values():
        game = puzzle.game(len(puzzle.line))
        start, line = game.positions[1], game.moves[1:]
        assert tuple(move.numbered for move in line) == puzzle.line
        assert (puzzle.id, puzzle.grade) == (puzzles.id_of(start), grade_of(line))
        assert lead_of(start) == 0
        assert len(start.moves()) >= FEWEST_CHOICES
        assert [bool(move.captures) for move in (line[0], line[1], line[-1])] == [False, True, True]
        assert game.position.turn is start.turn.other
        assert lead_of(game.position) < 0
        assert not any(move.captures for move in game.legal_moves)
        assert not seen & fingerprints(start, line)
        seen |= fingerprints(start, line)
        assert Puzzle.from_row(puzzle.row, variant) == puzzle


def test_no_try_that_is_failed_wins_a_piece():
    for puzzle in ALL:
        for plies in range(0, len(puzzle.line), 2):
            game = puzzle.game(plies)
            for move in game.legal_moves:
                if str(move) != puzzle.line[plies]:
                    assert not any(finish(secures(game, move, 1, after)) for after in (1, 3)), (puzzle.id, str(move))


@pytest.mark.skipif(not twin.compiler(), reason="needs a C compiler")
@pytest.mark.parametrize(
    ("row", "plies", "other_win"),
    [
        ("251d43f3 1 W:WK14,19,27,31:B12,20,22,K25 19-15 22-26 31x22 25x18x9", 2, "25x18x11"),
        ("8276241f 1 B:W15,17,19,25,26,27,29,30,32:B1,2,3,5,7,8,12,18,20 5-9 27-24 20x27 32x23x14x5", 0, "19-16"),
    ],
    ids=["another jump", "another shot"],
)
def test_a_puzzle_does_not_hold_if_a_second_line_wins_a_piece_but_not_the_game(row, plies, other_win):
    puzzle = Puzzle.from_row(row, ENGLISH)
    game = puzzle.game(plies)
    winners = {str(move) for move in game.legal_moves if has_won_a_piece(game.position.after(move))}
    assert winners == {puzzle.line[plies], other_win}
    assert not holds(puzzle)


def test_a_wrong_try_is_not_answered_by_a_sacrifice_that_leaves_the_solver_ahead():
    puzzle = Puzzle.from_row(
        "533fb34b 1 W:W18,19,21,22,26,28,29,30,31,32:B1,2,4,5,8,9,10,11,12,20 31-27 11-15 18x11 8x15x24x31", ENGLISH
    )
    attempt = finish(Attempt.begin(puzzle).advanced().tried("2-6"))
    while attempt.phase is Phase.MOVING:
        attempt = attempt.advanced()
    assert (attempt.phase, attempt.lead) == (Phase.REFUTED, 0)


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_grade_is_full_and_has_both_colours(variant):
    found = collection(variant).values()
    assert len(found) >= 200
    assert Counter(puzzle.grade for puzzle in found) == quotas(variant)
    kinds = Counter((puzzle.grade, puzzle.before[0]) for puzzle in found)
    assert all(kinds[grade, side] >= count // 5 for grade, count in quotas(variant).items() for side in "BW")


def test_no_two_rule_sets_share_an_id():
    names = [name for variant in VARIANTS for name in collection(variant)]
    assert len({*names}) == len(names)


def is_won_by_shot(game, plies):
    """The side to move has only captures, until it is behind for good. This shares nothing with the twin."""
    if not game.must_jump:
        return not any(finish(secures(game, move, 0, 2)) for move in game.legal_moves)

    def after(game, move):
        return Game(game.position.after(move))

    replies = [after(game, move) for move in game.legal_moves]
    return plies > 0 and all(
        any(
            is_won_by_shot(then, plies - 2)
            for then in (after(each, move) for move in each.legal_moves)
            if then.must_jump or lead_of(then.position) < 0
        )
        for each in replies
    )


@pytest.mark.parametrize("variant", VARIANTS[1:])
def test_python_proves_a_sample_of_each_grade_again(variant):
    for grade in quotas(variant):
        puzzle = Random(grade).choice([each for each in collection(variant).values() if each.grade == grade])
        game = puzzle.game()
        assert is_won_by_shot(puzzle.game(1), len(puzzle.line) - 1), puzzle
        assert [move.numbered for move in game.legal_moves if finish(secures(game, move, 1, 3))] in (
            [],
            [puzzle.line[0]],
        ), puzzle


@pytest.mark.parametrize(
    ("before", "line", "tried", "phase"),
    [
        ("B:WK46:B1,32,36", "1-6 46x28", "46x23", Phase.SOLVED),
        ("B:WK46:B13,18,32", "13-19 46x28x14", "46x23x14", Phase.SOLVED),
        ("B:WK46:B13,18,32", "13-19 46x28x14", "46x28x5", Phase.SOLVED),
        ("B:WK46:B7,12,13,32", "13-18 46x28", "46x23", Phase.MOVING),
    ],
    ids=["another safe landing", "another path", "both", "a landing where it is taken"],
)
def test_a_flying_king_may_finish_in_any_way_that_does_as_well(before, line, tried, phase):
    attempt = Attempt.begin(Puzzle.from_row(f"name 1 {before} {line}", INTERNATIONAL)).advanced()
    assert finish(attempt.tried(tried)).phase is phase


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


def test_no_puzzle_comes_twice_until_all_are_tried():
    tried, current = {}, ""
    for _ in ALL:
        puzzle = puzzles.following(ENGLISH, current, 3, tried)
        tried[current := puzzle.id] = puzzle.grade
    assert len(tried) == len(ALL)
    assert [*dict.fromkeys(tried.values())] == [3, 4, 2, 5, 1]

    again = [current := puzzles.following(ENGLISH, current, 5, tried).id for _ in range(QUOTAS[5])]
    assert {*again} == {puzzle.id for puzzle in ALL if puzzle.grade == 5}


def test_a_year_of_daily_puzzles_has_no_repeat():
    year = [puzzles.daily(ENGLISH, day) for day in range(21_000, 21_366)]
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
