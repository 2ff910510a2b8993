"""Glicko-2, the puzzle rating and the daily streak."""

import pytest

from checkers_core.coach.progress import glicko
from checkers_core.coach.progress.glicko import Rating
from checkers_core.coach.progress.puzzle_rating import GRADE_RATINGS, START, puzzle_rating
from checkers_core.coach.progress.streak import longest_streak, streak
from checkers_core.coach.puzzles import TOP_GRADE, Result


def test_glickmans_worked_example() -> None:
    results = [(Rating(1400, 30), 1), (Rating(1550, 100), 0), (Rating(1700, 300), 0)]
    after = glicko.updated(Rating(1500, 200), results)
    # The paper rounds at each step.
    assert after.value == pytest.approx(1464.06, abs=0.02)
    assert after.deviation == pytest.approx(151.52, abs=0.01)
    assert after.volatility == pytest.approx(0.05999, abs=0.00001)


def test_a_period_without_games_only_widens_the_deviation() -> None:
    after = glicko.updated(Rating(1500, 200), [])
    assert (after.value, after.volatility) == (1500, 0.06)
    assert after.deviation == pytest.approx(200.27, abs=0.01)


def test_the_puzzle_rating_settles_between_what_is_solved_and_what_is_failed() -> None:
    assert list(GRADE_RATINGS) == list(range(1, TOP_GRADE + 1))
    rating = puzzle_rating([(3, Result.SOLVED), (4, Result.FAILED)] * 40)
    assert GRADE_RATINGS[3] < rating.value < GRADE_RATINGS[4]


def test_a_hint_leaves_the_puzzle_rating_alone() -> None:
    assert puzzle_rating([(5, Result.HELPED)]) == START


@pytest.mark.parametrize(("today", "days"), [(12, 3), (13, 3), (14, 0), (11, 2), (5, 4)])
def test_a_streak_stands_until_a_whole_day_is_missed(today: int, days: int) -> None:
    solved = {1, 2, 3, 4, 10, 11, 12}
    assert streak(solved, today) == days
    assert longest_streak(solved) == 4
