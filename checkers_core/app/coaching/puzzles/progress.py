"""The player's results. Each puzzle has its own key, so that neither a reload nor a second tab can count one twice."""

from checkers_core.app.coaching.protocol import Request
from checkers_core.app.fields import Json, choice_field, field
from checkers_core.coach import puzzles
from checkers_core.coach.puzzles import Puzzle, Result


class Progress:
    """The stored results, with the changes that one event makes to them."""

    def __init__(self, request: Request) -> None:
        """Read them from the page's storage."""
        self._results = request.all_stored("puzzle")
        self._days = set(request.all_stored("daily"))
        self._now, self._today = request.now, request.today
        self.changes: dict[str, Json | None] = {}
        """What the page has to store or remove."""

    @property
    def steps(self) -> int:
        """The steps climbed in all."""
        oldest_first = sorted(self._results.items(), key=lambda item: (field(item[1], "at", int), item[0]))
        return puzzles.rating((field(entry, "grade", int), _result(entry)) for _, entry in oldest_first)

    @property
    def grade(self) -> int:
        """The grade of the puzzles that suit the player."""
        return puzzles.grade_at(self.steps)

    @property
    def solved(self) -> int:
        """How many puzzles were solved at the first attempt, and without help."""
        return sum(_result(entry) is Result.SOLVED for entry in self._results.values())

    @property
    def is_daily_done(self) -> bool:
        """Whether today's puzzle has been solved."""
        return str(self._today) in self._days

    def result_of(self, puzzle: Puzzle) -> Result | None:
        """Give a puzzle's result, if it has one."""
        return _result(self._results[puzzle.id]) if puzzle.id in self._results else None

    def following(self, current: Puzzle | None) -> Puzzle:
        """Choose the next puzzle."""
        return puzzles.following(current.id if current else "", self.grade, self._results)

    def record(self, puzzle: Puzzle, result: Result) -> None:
        """Keep a result, unless the puzzle has one: the first is the one that counts."""
        if puzzle.id not in self._results:
            entry = {"result": result.value, "grade": puzzle.grade, "at": self._now}
            self._results[puzzle.id] = self.changes[f"puzzle:{puzzle.id}"] = entry

    def record_daily(self, day: int) -> None:
        """Keep that a day's puzzle is solved."""
        if str(day) not in self._days:
            self._days.add(str(day))
            self.changes[f"daily:{day}"] = {"at": self._now}

    def reset(self) -> None:
        """Remove every result."""
        self.changes |= {f"puzzle:{name}": None for name in self._results}
        self.changes |= {f"daily:{day}": None for day in self._days}
        self._results, self._days = {}, set()


def _result(entry: Json) -> Result:
    return choice_field(entry, "result", Result)
