"""The lessons' requests. Each names the `lesson`, its `step` from 1, and the `moves` played in that step."""

from checkers_core import words
from checkers_core.app.fields import Json, RequestError, field
from checkers_core.app.requests import with_view
from checkers_core.app.saved_game import HUMAN, SavedGame
from checkers_core.coach.lessons.course import LESSONS, MOVES_TO_HOLD, Goal
from checkers_core.coach.lessons.tutor import Attempt, Standing
from checkers_core.engine.thinking import Thinking
from checkers_core.rules.position import Side
from checkers_core.words import lessons as said


def list_lessons(_request: Json) -> Json:
    """Give the lessons in their groups, in the order in which they are best taken."""
    groups = []
    for group, title in said.GROUPS.items():
        names = [name for name, lesson in LESSONS.items() if lesson.group == group]
        lessons = [
            {"name": name, "title": said.LESSONS[name].title, "blurb": said.LESSONS[name].blurb} for name in names
        ]
        groups.append({"title": title, "lessons": lessons})
    return {"groups": groups}


def view(request: Json) -> Thinking[Json]:
    """Give the game, its view, what to tell the player, and White's `reply` if one is due."""
    name, index, attempt = _read(request)
    lesson, standing = LESSONS[name], attempt.standing
    reply = yield from attempt.reply()
    has_arrows = attempt.step.arrows and attempt.game.position.turn is Side.RED
    return {
        **with_view(SavedGame(id="", seed=0, players=dict.fromkeys(Side, HUMAN), game=attempt.game)),
        "title": said.LESSONS[name].title,
        "steps": len(lesson.steps),
        "invites": lesson.invites,
        "state": "mistake" if standing.is_mistake else standing,
        "text": _text(attempt, standing, said.LESSONS[name].steps[index]),
        "remark": _remark(attempt, standing),
        "arrows": [move.path for move in attempt.taught if has_arrows],
        "reply": reply and str(reply),
    }


def hint(request: Json) -> Thinking[Json]:
    """Give the player's best move."""
    _, _, attempt = _read(request)
    if attempt.standing not in {Standing.PLAYING, Standing.CIRCLING} or attempt.game.position.turn is Side.WHITE:
        raise RequestError(said.NO_HINT)
    move = yield from attempt.best_move()
    return {"move": str(move), "path": move.path, "text": said.HINT.format(move=words.path(move.path))}


def _read(request: Json) -> tuple[str, int, Attempt]:
    name = field(request, "lesson", str)
    if name not in LESSONS:
        raise RequestError(said.NO_SUCH_LESSON.format(text=words.quoted(name)))
    steps, index = LESSONS[name].steps, field(request, "step", int) - 1
    if index not in range(len(steps)):
        raise RequestError(said.NO_SUCH_STEP.format(count=len(steps)))
    return name, index, Attempt(steps[index], field(request, "moves", list))


def _text(attempt: Attempt, standing: Standing, step: said.StepWords) -> str:
    if standing is Standing.DONE:
        return step.praise
    if standing is not Standing.PLAYING:
        return said.STANDINGS.get(standing, step.wrong)
    turn = len(attempt.game.moves) // 2
    return step.cues[turn - 1] if attempt.is_on_line and 0 < turn <= len(step.cues) else step.task


def _remark(attempt: Attempt, standing: Standing) -> str:
    if standing is not Standing.PLAYING or attempt.step.goal is not Goal.HOLD:
        return ""
    left = MOVES_TO_HOLD - len(attempt.game.moves) // 2
    return said.MOVES_LEFT[left != 1].format(count=left)


REQUESTS = {"list": list_lessons, "view": view, "hint": hint}
