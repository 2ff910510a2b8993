"""The player's results. Each has its own key, so that neither a reload nor a second tab can count one twice."""

from functools import lru_cache
from itertools import accumulate

from checkers_core.app.coaching.protocol import Request
from checkers_core.app.fields import Json, choice_field, field
from checkers_core.coach import mistakes, puzzles
from checkers_core.coach.mistakes import Mistake, Schedule
from checkers_core.coach.progress import puzzle_rating
from checkers_core.coach.puzzles import UNGRADED, Puzzle, Result
from checkers_core.coach.study import variant_field
from checkers_core.errors import CheckersError
from checkers_core.language import tr
from checkers_core.rules.variant import Variant
from checkers_core.rules.variants import ENGLISH

_KINDS = ("puzzle", "daily", "mistake", "mistake-try")
_PASSED_OVER = "tab:passed-over"
"""The mistakes that the player has skipped today, which Next does not offer again."""


class Progress:
    """One rule set's stored results, with the changes that one event makes to them. All share the daily streak."""

    def __init__(self, request: Request, variant: Variant) -> None:
        """Read them from the page's storage."""
        self.variant = variant
        self._stored = {kind: request.all_stored(kind) for kind in _KINDS}
        self._now, self.today = request.now, request.today
        passed = request.stored(_PASSED_OVER) or {}
        self._passed_over: list[str] = passed["names"] if passed.get("day") == self.today else []
        self.changes: dict[str, Json | None] = {}
        """What the page has to store or remove."""

    @property
    def results(self) -> dict[str, Result]:
        """Each rated puzzle's result, the oldest first."""
        oldest_first = sorted(self._own("puzzle").items(), key=lambda item: (field(item[1], "at", int), item[0]))
        return {name: _result(entry) for name, entry in oldest_first}

    @property
    def rating(self) -> int:
        """The puzzle rating."""
        return self._ratings[-1]

    @property
    def days(self) -> set[int]:
        """The days whose puzzle has been solved."""
        return {int(day) for day in self._stored["daily"] if day.isdecimal()}

    @property
    def is_daily_done(self) -> bool:
        """Whether today's puzzle has been solved."""
        return self.today in self.days

    def change_by(self, puzzle: Puzzle) -> int:
        """Give what a puzzle did to the rating, if its result is the latest."""
        is_latest = puzzle.grade != UNGRADED and [*self.results][-1:] == [puzzle.id]
        return self.rating - self._ratings[-2] if is_latest else 0

    def result_of(self, puzzle: Puzzle) -> Result | None:
        """Give a puzzle's result, if it has one. A mistake has none while it is due."""
        if puzzle.grade != UNGRADED:
            return self.results.get(puzzle.id)
        return None if self.schedule_of(puzzle.id).is_due(self.today) else max(self._tries[puzzle.id])[1]

    def following(self, current: Puzzle | None) -> Puzzle:
        """Choose the next puzzle of the set, from the grade that is nearest to the rating."""
        grades, rating = puzzle_rating.GRADE_RATINGS, self.rating
        grade = min(grades, key=lambda each: abs(grades[each] - rating))
        return puzzles.following(self.variant, current.id if current else "", grade, self._stored["puzzle"])

    def mistake(self, name: str) -> Mistake:
        """Find one of the player's own mistakes."""
        if (found := self._mistakes.get(name)) and mistakes.is_sound(name, found):
            return found
        raise CheckersError(tr("That puzzle is from a game that is not on this device."))

    def schedule_of(self, name: str) -> Schedule:
        """Say how far a mistake is learnt."""
        return mistakes.schedule(self._tries.get(name, ()))

    def next_mistake(self) -> str | None:
        """Choose the newest mistake that is due, and has not been skipped."""
        tries, kept = self._tries, self._mistakes
        for name in sorted(kept.keys() - {*self._passed_over}, key=lambda name: (-kept[name]["at"], name)):
            if mistakes.schedule(tries.get(name, ())).is_due(self.today) and mistakes.is_sound(name, kept[name]):
                return name
        return None

    def pass_over(self, name: str) -> None:
        """Leave a mistake for another day, if it is still due."""
        if self.schedule_of(name).is_due(self.today):
            self._passed_over.append(name)
            self.changes[_PASSED_OVER] = {"day": self.today, "names": self._passed_over}

    def record(self, puzzle: Puzzle, result: Result) -> None:
        """Keep a result, unless the puzzle has one: the first is the one that counts."""
        if puzzle.grade != UNGRADED:
            entry = {"result": result.value, "grade": puzzle.grade, **variant_field(self.variant)}
            self._add("puzzle", puzzle.id, entry)
        elif puzzle.id in self._mistakes and not self.result_of(puzzle):
            self._add("mistake-try", f"{puzzle.id}:{self.today}", {"result": result.value})

    def record_daily(self, day: int) -> None:
        """Keep that a day's puzzle is solved."""
        self._add("daily", str(day), {})

    def reset(self) -> None:
        """Remove every result, and every mistake, of all the rule sets."""
        for kind, values in self._stored.items():
            self.changes |= {f"{kind}:{name}": None for name in values}
            values.clear()

    @property
    def _ratings(self) -> list[int]:
        entries = self._stored["puzzle"]
        return _ratings(tuple((field(entries[name], "grade", int), result) for name, result in self.results.items()))

    @property
    def _mistakes(self) -> dict[str, Mistake]:
        return self._own("mistake")  # type: ignore[return-value] # The page has checked their shape.

    @property
    def _tries(self) -> dict[str, list[tuple[int, Result]]]:
        tries: dict[str, list[tuple[int, Result]]] = {}
        for key, entry in self._stored["mistake-try"].items():
            name, _, day = key.partition(":")
            tries.setdefault(name, []).append((int(day), _result(entry)))
        return tries

    def _own(self, kind: str) -> dict[str, Json]:
        stored = self._stored[kind].items()
        return {name: value for name, value in stored if value.get("variant", ENGLISH) == self.variant}

    def _add(self, kind: str, name: str, value: Json) -> None:
        if name not in self._stored[kind]:
            self._stored[kind][name] = self.changes[f"{kind}:{name}"] = value | {"at": self._now}


@lru_cache(maxsize=1)  # Every event shows the rating, and few change it.
def _ratings(log: tuple[tuple[int, Result], ...]) -> list[int]:
    """Give the rating at the start, and after each grade and result."""
    ratings = accumulate(log, lambda rating, entry: puzzle_rating.after(rating, *entry), initial=puzzle_rating.START)
    return [round(rating.value) for rating in ratings]


def _result(entry: Json) -> Result:
    return choice_field(entry, "result", Result)
