"""How the player stands: a figure, and a row of marks. Each kind of puzzle shows what solving it is good for."""

from checkers_core.app.coaching.puzzles.place import Place, date_of
from checkers_core.app.coaching.puzzles.progress import Progress
from checkers_core.app.fields import Json
from checkers_core.coach.mistakes import TIMES_TO_LEARN, Schedule
from checkers_core.coach.progress.streak import streak
from checkers_core.coach.puzzles import Result
from checkers_core.language import tr, trn

_MARKS = 7


def standing_of(place: Place | None, progress: Progress) -> Json:
    """Give the streak for a daily puzzle, the schedule for a mistake, and otherwise the rating."""
    if place and place.mistake:
        return _learning(progress.schedule_of(place.attempt.puzzle.id), progress.today)
    change = progress.change_by(place.attempt.puzzle) if place else 0
    return (_streak(progress) if place and place.day is not None else _rating(progress)) | {"change": change}


def _rating(progress: Progress) -> Json:
    results = [*progress.results.values()]
    latest = [{"mark": result} for result in results[-_MARKS:]]
    return {
        "kind": "rating",
        "figure": str(progress.rating),
        "label": tr("Puzzle rating"),
        "marks": latest + [{"mark": ""}] * (_MARKS - len(latest)),
        "note": trn("{count} solved", "{count} solved", results.count(Result.SOLVED)),
    }


def _streak(progress: Progress) -> Json:
    days, today = progress.days, progress.today
    count = streak(days, today)
    return {
        "kind": "streak",
        "figure": str(count),
        "label": trn("day in a row", "days in a row", count),
        "marks": [
            {"mark": Result.SOLVED if day in days else "due" if day == today else "", "date": date_of(day)}
            for day in range(today - _MARKS + 1, today + 1)
        ],
        "note": tr("Puzzle rating {rating}", rating=progress.rating),
    }


def _learning(schedule: Schedule, today: int) -> Json:
    is_due = schedule.is_due(today)
    marks = [Result.SOLVED] * schedule.solved + ["due"] * is_due + [""] * TIMES_TO_LEARN
    if schedule.is_learnt:
        note = tr("Learnt! It will not come back")
    elif is_due:
        note = tr("It comes back until you know it")
    elif schedule.due == today + 1:
        note = tr("It comes back tomorrow")
    else:
        note = trn("It comes back in {count} day", "It comes back in {count} days", schedule.due - today)
    return {
        "kind": "learning",
        "figure": f"{schedule.solved}/{TIMES_TO_LEARN}",
        "label": tr("right in a row"),
        "marks": [{"mark": mark} for mark in marks[:TIMES_TO_LEARN]],
        "note": note,
        "change": 0,
    }
