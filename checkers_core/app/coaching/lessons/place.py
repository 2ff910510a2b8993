"""Where the player is in a lesson. The same three names are the activity's state and its address."""

import re
from dataclasses import dataclass
from typing import Self

from checkers_core.app.coaching.lessons.progress import Progress
from checkers_core.app.coaching.protocol import bad_address
from checkers_core.app.fields import Json, nullable_field
from checkers_core.coach.lessons.attempt import Attempt
from checkers_core.coach.lessons.course import LESSONS
from checkers_core.coach.lessons.lesson import Lesson
from checkers_core.errors import CheckersError
from checkers_core.language import tr, trn
from checkers_core.phrases import quoted

_STEP_NUMBER = re.compile("[1-9][0-9]{0,2}")


@dataclass(frozen=True)
class Place:
    """A lesson, the number of one of its steps, and the attempt at that step."""

    lesson: Lesson
    number: int
    attempt: Attempt

    @classmethod
    def at_step(cls, lesson: Lesson, number: int, moves: str = "") -> Self:
        """Give the start of a step, or the place after moves that have commas between them."""
        if number not in lesson.numbers:
            raise CheckersError(trn("This lesson has one step.", "This lesson has {count} steps.", len(lesson.steps)))
        return cls(lesson, number, Attempt(lesson.steps[number - 1], moves.split(",") if moves else ()))

    @classmethod
    def from_address(cls, address: Json, progress: Progress) -> Self | None:
        """Read an address, or give None if it names no lesson. With no step, a lesson goes on where it was left."""
        name, step, moves = (nullable_field(address, key, str) or "" for key in ("lesson", "step", "moves"))
        if step and not _STEP_NUMBER.fullmatch(step):
            raise bad_address(tr("Its “step” must be the number of a step, from 1."))
        if not name:
            return None
        if name not in LESSONS:
            raise CheckersError(tr("There is no lesson {text}.", text=quoted(name)))
        lesson = LESSONS[name]
        default = 1 if moves else min(progress.steps_left(lesson), default=1)
        return cls.at_step(lesson, int(step or default), moves)

    @property
    def address(self) -> dict[str, str]:
        """The names that `from_address` reads."""
        names = {"lesson": self.lesson.name, "step": str(self.number), "moves": ",".join(self.attempt.moves)}
        return {name: value for name, value in names.items() if value}

    @property
    def is_last_step(self) -> bool:
        """Whether no step follows this one."""
        return self.number == len(self.lesson.steps)
