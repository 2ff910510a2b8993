"""Where the player is among the puzzles, as the activity's state and as an address."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum
from typing import Self

from checkers_core.app.coaching.protocol import bad_address
from checkers_core.app.fields import Json, RequestError, choice_field, field, list_field, nullable_field
from checkers_core.coach import puzzles
from checkers_core.coach.puzzle_attempt import Attempt
from checkers_core.language import tr

_FIRST_DAY = date(1970, 1, 1)


class News(StrEnum):
    """What the last event brought, where the attempt does not show it."""

    NONE = ""
    RETRY = "retry"
    HINT = "hint"
    PROMOTION = "promotion"


@dataclass(frozen=True)
class Place:
    """The attempt at the puzzle on the board."""

    attempt: Attempt
    day: int | None = None
    """Whose daily puzzle it is, in days since 1970."""
    news: News = News.NONE

    @classmethod
    def daily(cls, day: int) -> Self:
        """Begin a day's puzzle."""
        return cls(Attempt.begin(puzzles.daily(day)), day)

    @classmethod
    def from_address(cls, address: Json) -> Self | None:
        """Begin the puzzle that an address names, if it names one."""
        if text := nullable_field(address, "daily", str):
            return cls.daily(day_of(text))
        name = nullable_field(address, "puzzle", str)
        return cls(Attempt.begin(puzzles.named(name))) if name else None

    @property
    def address(self) -> dict[str, str]:
        """The name that `from_address` reads."""
        if self.day is None:
            return {"puzzle": self.attempt.puzzle.id}
        return {"daily": (_FIRST_DAY + timedelta(self.day)).isoformat()}

    @classmethod
    def from_state(cls, state: Json) -> Self:
        """Read what `state` gave."""
        attempt = Attempt(
            puzzle=puzzles.named(field(state, "puzzle", str)),
            played=tuple(list_field(state, "played", str)),
            queued=tuple(list_field(state, "queued", str)),
            hints=field(state, "hints", int),
            is_aided=field(state, "isAided", bool),
            is_revealed=field(state, "isRevealed", bool),
        )
        if not attempt.is_reachable:
            raise RequestError(tr("These moves do not belong to the puzzle."))
        daily = nullable_field(state, "daily", str)
        return cls(attempt, day_of(daily) if daily else None, choice_field(state, "news", News))

    @property
    def state(self) -> Json:
        """All of the place, for the page to send back."""
        attempt = self.attempt
        return {
            "puzzle": attempt.puzzle.id,
            "played": attempt.played,
            "queued": attempt.queued,
            "hints": attempt.hints,
            "isAided": attempt.is_aided,
            "isRevealed": attempt.is_revealed,
            "daily": self.address.get("daily"),
            "news": self.news,
        }


def day_of(text: str) -> int:
    """Read the `daily` of an address, as days since 1970."""
    with suppress(ValueError):
        day = date.fromisoformat(text)
        if day.isoformat() == text:  # Python also reads other spellings, such as 20270302.
            return (day - _FIRST_DAY).days
    raise bad_address(tr("Its “daily” must be a date, such as 2027-03-02."))
