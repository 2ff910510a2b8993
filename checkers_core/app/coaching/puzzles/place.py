"""Where the player is among the puzzles, as the activity's state and as an address."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, timedelta
from enum import StrEnum
from typing import Self, cast

from checkers_core.app.coaching.protocol import bad_address, variant_in
from checkers_core.app.coaching.puzzles.progress import Progress
from checkers_core.app.fields import Json, RequestError, choice_field, field, list_field, nullable_field
from checkers_core.coach import mistakes, puzzles
from checkers_core.coach.mistakes import Mistake
from checkers_core.coach.puzzle_attempt import Attempt
from checkers_core.coach.study import variant_field
from checkers_core.language import tr
from checkers_core.rules.variant import Variant
from checkers_core.rules.variants import variant_named

_FIRST_DAY = date(1970, 1, 1)
_TODAY = "1"
"""In place of a date, so that a link or a button need not know it."""


class News(StrEnum):
    """What the last event brought, where the attempt does not show it."""

    NONE = ""
    RETRY = "retry"
    HINT = "hint"


@dataclass(frozen=True)
class Place:
    """The attempt at the puzzle on the board."""

    attempt: Attempt
    day: int | None = None
    """Whose daily puzzle it is, in days since 1970."""
    news: News = News.NONE
    mistake: Mistake | None = None
    """The player's own, if the puzzle was made from one."""
    reason: str = ""
    """What is wrong with the latest try at that mistake."""

    def after(self, attempt: Attempt, news: News = News.NONE) -> Self:
        """Go on in the same puzzle."""
        return replace(self, attempt=attempt, news=news)

    @classmethod
    def of_mistake(cls, name: str, mistake: Mistake) -> Self:
        """Begin one of the player's own mistakes."""
        return cls(Attempt.begin(mistakes.puzzle_of(name, mistake)), mistake=mistake)

    @classmethod
    def daily(cls, variant: Variant, day: int) -> Self:
        """Begin a day's puzzle."""
        return cls(Attempt.begin(puzzles.daily(variant, day)), day)

    @classmethod
    def from_address(cls, address: Json, progress: Progress) -> Self | None:
        """Begin the puzzle that an address names, if it names one."""
        if text := nullable_field(address, "daily", str):
            return cls.daily(progress.variant, progress.today if text == _TODAY else day_of(text))
        if name := nullable_field(address, "mistake", str):
            return cls.of_mistake(name, progress.mistake(name))
        name = nullable_field(address, "puzzle", str)
        return cls(Attempt.begin(puzzles.named(progress.variant, name))) if name else None

    @property
    def address(self) -> dict[str, str]:
        """The names that `from_address` and `variant_asked` read."""
        puzzle = self.attempt.puzzle
        if self.day is None:
            return variant_field(puzzle.variant) | {"mistake" if self.mistake else "puzzle": puzzle.id}
        return variant_field(puzzle.variant) | {"daily": date_of(self.day)}

    @classmethod
    def from_state(cls, state: Json) -> Self:
        """Read what `state` gave."""
        name, mistake = field(state, "puzzle", str), cast("Mistake | None", nullable_field(state, "mistake", dict))
        if mistake:
            puzzle = mistakes.puzzle_of(name, mistake)._replace(line=(field(state, "answer", str),))
        else:
            puzzle = puzzles.named(variant_named(field(state, "variant", str)), name)
        attempt = Attempt(
            puzzle=puzzle,
            played=tuple(list_field(state, "played", str)),
            queued=tuple(list_field(state, "queued", str)),
            hints=field(state, "hints", int),
            is_aided=field(state, "isAided", bool),
            is_revealed=field(state, "isRevealed", bool),
        )
        if not attempt.is_reachable:
            raise RequestError(tr("These moves do not belong to the puzzle."))
        daily = nullable_field(state, "daily", str)
        day = day_of(daily) if daily else None
        return cls(attempt, day, choice_field(state, "news", News), mistake, field(state, "reason", str))

    @property
    def state(self) -> Json:
        """All of the place, for the page to send back."""
        attempt = self.attempt
        return {
            "variant": attempt.puzzle.variant.name,
            "puzzle": attempt.puzzle.id,
            "played": attempt.played,
            "queued": attempt.queued,
            "hints": attempt.hints,
            "isAided": attempt.is_aided,
            "isRevealed": attempt.is_revealed,
            "daily": self.address.get("daily"),
            "news": self.news,
            "mistake": self.mistake,
            "answer": self.mistake and attempt.puzzle.line[0],
            "reason": self.reason,
        }


def variant_asked(address: Json, played: Variant) -> Variant:
    """Read the rule set of an address. One that leaves the choice of puzzle open means the one being played."""
    names_puzzle = address.get("puzzle") or address.get("mistake") or address.get("daily") not in (None, "", _TODAY)
    return variant_in(address) if names_puzzle or address.get("variant") else played


def date_of(day: int) -> str:
    """Write a day as an address and the page do."""
    return (_FIRST_DAY + timedelta(day)).isoformat()


def day_of(text: str) -> int:
    """Read the `daily` of an address, as days since 1970."""
    with suppress(ValueError):
        day = date.fromisoformat(text)
        if day.isoformat() == text:  # Python also reads other spellings, such as 20270302.
            return (day - _FIRST_DAY).days
    raise bad_address(tr("Its “daily” must be a date, such as 2027-03-02."))
