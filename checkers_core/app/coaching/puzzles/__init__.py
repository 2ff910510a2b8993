"""The puzzles: what each event leads to."""

from checkers_core.app.coaching.protocol import AddressError, Answer, Request
from checkers_core.app.coaching.puzzles.place import News, Place
from checkers_core.app.coaching.puzzles.progress import Progress
from checkers_core.app.coaching.puzzles.screens import can_analyse, puzzle_screen, refusal_screen
from checkers_core.app.coaching.puzzles.status import status_of
from checkers_core.app.fields import Json, field, unknown_request
from checkers_core.app.view import animation_of
from checkers_core.coach.puzzle_attempt import Attempt, Phase
from checkers_core.coach.puzzles import Result
from checkers_core.engine.thinking import Thinking
from checkers_core.errors import CheckersError
from checkers_core.language import for_page, tr
from checkers_core.phrases import sentences

_ATTEMPT_EVENTS = {"advance", "move", "retry", "square", "hint", "solution", "analyse"}


def respond(request: Request) -> Thinking[Answer]:
    """Answer an event, and have the page store the results that it brings."""
    event, progress = request.event, Progress(request)
    place = Place.from_state(request.state) if request.state else None
    answer: Answer
    match event["type"]:
        case "open":
            answer = _open(field(event, "address", dict), progress)
        case "daily":
            answer = _show(Place.daily(request.today), progress)
        case "next":
            answer = _show_next(place, progress)
        case "askReset":
            answer = (_show(place, progress) if place else {}) | {"question": _reset_question()}
        case "reset":
            progress.reset()
            answer = _show_next(place, progress)
        case kind if kind in _ATTEMPT_EVENTS:
            answer = (yield from _respond_in_attempt(event, place, progress)) if place else {}
        case kind:
            raise unknown_request(kind)
    if progress.changes:
        answer["store"] = progress.changes
    if event.get("fromCard"):
        # The card's button goes away once it is pressed, and would take the focus with it.
        answer["focus"] = "board"
    return answer


def _open(address: Json, progress: Progress) -> Answer:
    try:
        place = Place.from_address(address)
    except AddressError:
        raise
    except CheckersError as error:
        return {"state": {}, "screen": refusal_screen(str(error), progress)}
    return _show(place, progress) if place else _show_next(None, progress)


def _show_next(place: Place | None, progress: Progress) -> Answer:
    puzzle = progress.following(place.attempt.puzzle if place else None)
    return _show(Place(Attempt.begin(puzzle)), progress)


def _respond_in_attempt(event: Json, place: Place, progress: Progress) -> Thinking[Answer]:
    attempt = place.attempt
    match event["type"]:
        case "advance" if attempt.phase is Phase.MOVING:
            advanced = attempt.advanced()
            animation = animation_of(attempt.game, advanced.game.moves[-1])
            return _show(Place(advanced, place.day), progress) | {"moves": [animation]}
        case "move" if attempt.phase is Phase.ASKING:
            tried = yield from attempt.tried(field(event, "move", str))
            return _judge(Place(tried, place.day), progress)
        case "retry" | "square" if attempt.phase is Phase.REFUTED:
            return _show(Place(attempt.retried(), place.day, News.RETRY), progress)
        case "hint" if attempt.can_be_helped:
            return _hint(Place(attempt.hinted(), place.day, News.HINT), progress)
        case "solution" if attempt.can_be_helped:
            progress.record(attempt.puzzle, Result.FAILED)
            return _show(Place(attempt.revealed(), place.day), progress)
        case "analyse" if can_analyse(attempt, progress):
            return {"open": _analysis(place, event.get("bottom", attempt.puzzle.solver))}
    # A key can be pressed at any time, and an event can wait behind one that has changed the board.
    return _show(place, progress)


def _judge(place: Place, progress: Progress) -> Answer:
    """Record what the solver's move has come to."""
    attempt = place.attempt
    if attempt.is_wrong:
        progress.record(attempt.puzzle, Result.FAILED)
    if attempt.phase is not Phase.SOLVED:
        return _show(place, progress)
    grade_before = progress.grade
    progress.record(attempt.puzzle, Result.SOLVED)
    if place.day is not None:
        progress.record_daily(place.day)
    news = News.PROMOTION if progress.grade > grade_before else News.NONE
    return _show(Place(attempt, place.day, news), progress) | {"sound": "win", "persist": True}


def _hint(place: Place, progress: Progress) -> Answer:
    attempt = place.attempt
    if attempt.is_aided:
        progress.record(attempt.puzzle, Result.HELPED)
    answer = _show(place, progress)
    if attempt.hints > 1:
        return answer | {"picked": []}
    # While a piece is picked, the page shows its own prompt in place of the status, but not in place of a notice.
    notice = sentences(status_of(place, progress), tr("Now pick where it goes."))
    return answer | {"picked": [attempt.move_to_find.path[0]], "notice": for_page(notice)}


def _show(place: Place, progress: Progress) -> Answer:
    return {"state": place.state, "address": place.address, "screen": puzzle_screen(place, progress)}


def _analysis(place: Place, bottom: str) -> Json:
    """Lead to the analysis board, at the position that the solver is asked about."""
    puzzle = place.attempt.puzzle
    shot, *rest = puzzle.line
    line = [{"move": puzzle.slip, "mark": "?"}, {"move": shot, "mark": "!"}, *({"move": move} for move in rest)]
    study = {"tags": {"Event": tr("Puzzle")}, "start": puzzle.before, "mustCapture": True, "result": "*", "line": line}
    options = {"study": study, "place": 1, "bottom": bottom}
    return {"activity": "analysis", "address": {"from": "puzzles", **place.address}, "options": options}


def _reset_question() -> Json:
    return {
        "title": tr("Reset your puzzle progress?"),
        "text": tr(
            "Every puzzle result on this device is removed for good, and you start again at grade 1. "
            "To keep a copy, export your records first."
        ),
        "yes": tr("Reset"),
        "no": tr("Keep it"),
        "event": {"type": "reset"},
    }
