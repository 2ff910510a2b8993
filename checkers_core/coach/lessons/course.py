"""All the lessons, in the order in which they are best taken."""

from checkers_core.coach.lessons.endings import ENDINGS
from checkers_core.coach.lessons.lesson import Lesson
from checkers_core.coach.lessons.rule_sets import rules_lesson
from checkers_core.coach.lessons.rules import RULES
from checkers_core.coach.lessons.shots import SHOTS
from checkers_core.language import untranslated
from checkers_core.rules.variant import Variant
from checkers_core.rules.variants import ENGLISH, VARIANTS

OTHER_RULES = tuple(rules_lesson(variant) for variant in VARIANTS if variant is not ENGLISH)
COURSES: dict[Variant, dict[str, tuple[Lesson, ...]]] = {
    ENGLISH: {
        untranslated("New to checkers"): RULES,
        untranslated("Shots that win a piece"): SHOTS,
        untranslated("Endings"): ENDINGS,
    },
    **{lesson.variant: {lesson.variant.label: (lesson,)} for lesson in OTHER_RULES},
}
"""Each rule set's lessons, under their headings."""
LESSONS = {lesson.name: lesson for groups in COURSES.values() for group in groups.values() for lesson in group}
