"""Which lessons and steps are done. Each has its own key, so that an import or another tab only ever adds to them."""

from checkers_core.app.coaching.protocol import Answer, Request
from checkers_core.app.fields import Json
from checkers_core.coach.lessons.lesson import Lesson


class Progress:
    """The player's stored progress through the lessons."""

    def __init__(self, request: Request) -> None:
        """Read it from the page's storage."""
        self._lessons = set(request.all_stored("lesson"))
        self._steps = set(request.all_stored("lesson-step"))
        self._now = request.now

    def is_done(self, lesson: Lesson) -> bool:
        """Tell whether every step has been finished."""
        return lesson.name in self._lessons

    def steps_left(self, lesson: Lesson) -> list[int]:
        """Give the numbers of the unfinished steps."""
        if self.is_done(lesson):
            return []
        return [number for number in lesson.numbers if _step_id(lesson, number) not in self._steps]

    def finish_step(self, lesson: Lesson, number: int) -> Answer:
        """Count a step as done, and say what to store. With the last one, the lesson's key replaces its steps' keys."""
        # If every step has a key and the lesson has none, as two tabs can leave it, any step completes it.
        left = self.steps_left(lesson)
        if self.is_done(lesson) or (left and number not in left):
            return {}
        self._steps.add(_step_id(lesson, number))
        if self.steps_left(lesson):
            return {"store": {f"lesson-step:{_step_id(lesson, number)}": {"at": self._now}}}
        self._lessons.add(lesson.name)
        store: dict[str, Json | None] = {f"lesson:{lesson.name}": {"at": self._now}}
        store |= {f"lesson-step:{_step_id(lesson, each)}": None for each in lesson.numbers}
        return {"store": store, "persist": True}


def _step_id(lesson: Lesson, number: int) -> str:
    return f"{lesson.name}:{number}"
