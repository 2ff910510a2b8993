"""The loop: an antic, a look, and the checks."""

from collections import Counter, deque
from dataclasses import dataclass, field

from checkers_core.app.saved_game import HUMAN
from tools.monkey import antics
from tools.monkey.judge import BrokenPromiseError, check_nothing_lost, judge, require
from tools.monkey.monkey import Monkey
from tools.monkey.sight import Sight

HASTES = (1, 5, 10, 10, 20, 20, 20, 100, 100, 100)
"""The page's own pauses would leave time for few games, so its timers are hurried, for a spell at a time."""
SPELL = 50
REAL_SHARE = 0.05
"""Input that comes through the browser waits for frames, and so takes ten times as long."""


@dataclass
class Report:
    steps: Counter[str] = field(default_factory=Counter)
    finished: dict[str, str] = field(default_factory=dict)
    """For each game that was seen to end, its opponent."""
    endings: Counter[str] = field(default_factory=Counter)
    rooms: Counter[str] = field(default_factory=Counter)
    trail: deque[str] = field(default_factory=lambda: deque(maxlen=25))


def step(monkey: Monkey, report: Report, name: str | None = None) -> None:
    """Take one step, by chance unless it is named. Raises a `BrokenPromiseError` if the page fails it."""
    if report.steps.total() % SPELL == 0:
        monkey.haste = monkey.chance.choice(HASTES)
    before = monkey.sight
    choices = antics.choices(before)
    name = name or monkey.chance.choices([*choices], [weight for weight, _ in choices.values()])[0]
    report.steps[name] += 1
    monkey.touched.clear()
    monkey.is_real = monkey.chance.random() < REAL_SHARE
    try:
        if name in antics.INTERRUPTIONS:
            monkey.next_frame()
            before = _look(monkey, report)
        choices[name][1](monkey)
        after = _look(monkey, report)
        if name in antics.INTERRUPTIONS and not before.is_opening_link:
            check_nothing_lost(before, after)
    except BrokenPromiseError as error:
        error.add_note("\n".join([*report.trail, f"then {name} {monkey.touched}", monkey.page.url]))
        raise
    place = after.sheet or after.room or after.engine
    report.trail.append(f"{report.steps.total()} {name} {monkey.touched}: {place}, {after.phase}, {after.fen}")


def _look(monkey: Monkey, report: Report) -> Sight:
    before, sight = monkey.sight, monkey.look(monkey.sight)
    monkey.sight = sight
    require(not monkey.errors, f"errors in the console: {monkey.errors}")
    judge(before, sight)
    if sight.room:
        report.rooms[sight.room] += 1
    elif sight.phase == "over" and (saved := sight.saved) and saved.game.outcome and saved.id not in report.finished:
        report.finished[saved.id] = next((each for each in saved.players.values() if each != HUMAN), HUMAN)
        report.endings[saved.game.outcome.reason] += 1
    return sight
