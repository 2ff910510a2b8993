"""The puzzle rating: the first attempt at a puzzle counts as a game against it."""

from collections.abc import Iterable

from checkers_core.coach.progress import glicko
from checkers_core.coach.progress.glicko import Rating
from checkers_core.coach.puzzles import Result

GRADE_RATINGS = {1: 800, 2: 1100, 3: 1400, 4: 1700, 5: 2000}
"""The rating of each grade's puzzles. They are set at even steps, not measured on players."""
START = Rating(GRADE_RATINGS[1], deviation=200)
_PUZZLE_DEVIATION = 150
"""The puzzles of one grade differ by about half a step."""


def after(rating: Rating, grade: int, result: Result) -> Rating:
    """Give the rating after one more puzzle. One that was solved with a hint changes nothing."""
    if result is Result.HELPED:
        return rating
    puzzle = Rating(GRADE_RATINGS[min(max(grade, 1), max(GRADE_RATINGS))], _PUZZLE_DEVIATION)
    return glicko.after_game(rating, puzzle, result is Result.SOLVED)


def puzzle_rating(log: Iterable[tuple[int, Result]]) -> Rating:
    """Work out the rating from each puzzle's grade and result, oldest first."""
    rating = START
    for grade, result in log:
        rating = after(rating, grade, result)
    return rating
