"""All the lessons, in the order in which they are best taken."""

from checkers_core.coach.lessons.endings import ENDINGS
from checkers_core.coach.lessons.rules import RULES
from checkers_core.coach.lessons.shots import SHOTS
from checkers_core.language import untranslated

GROUPS = {
    untranslated("New to checkers"): RULES,
    untranslated("Shots that win a piece"): SHOTS,
    untranslated("Endings"): ENDINGS,
}
LESSONS = {lesson.name: lesson for group in GROUPS.values() for lesson in group}
