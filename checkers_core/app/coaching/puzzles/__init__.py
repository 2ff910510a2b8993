"""The puzzles: what each event leads to."""

from dataclasses import replace

from checkers_core.app.coaching.protocol import AddressError, Answer, Request
from checkers_core.app.coaching.puzzles.place import News, Place, variant_asked
from checkers_core.app.coaching.puzzles.progress import Progress
from checkers_core.app.coaching.puzzles.screens import can_analyse, puzzle_screen, refusal_screen
from checkers_core.app.coaching.puzzles.status import rating_news, status_of
from checkers_core.app.fields import Json, field, unknown_request
from checkers_core.app.view import animation_of
from checkers_core.coach.puzzle_attempt import Attempt, Phase
from checkers_core.coach.puzzles import Result
from checkers_core.coach.review.judge import judge
from checkers_core.coach.scale import FAULTS
from checkers_core.coach.study import variant_field
from checkers_core.engine.thinking import Thinking
from checkers_core.errors import CheckersError
from checkers_core.language import for_page, tr
from checkers_core.phrases import sentences
from checkers_core.rules.referee import find_move
from checkers_core.rules.variant import Variant

_ATTEMPT_EVENTS = {"advance", "move", "retry", "square", "hint", "solution", "analyse"}


def respond(request: Request) -> Thinking[Answer]:
    """Answer an event, and have the page store the results that it brings."""
    event, place = request.event, Place.from_state(request.state) if request.state else None
    progress = Progress(request, _variant(request, place))
    answer: Answer
    match event["type"]:
        case "open":
            answer = _open(field(event, "address", dict), progress)
        case "daily":
            answer = _show(Place.daily(progress.variant, request.today), progress)
        case "next":
            answer = _show_next(place, progress)
        case "again" if place:
            answer = _show(place.after(Attempt.begin(place.attempt.puzzle)), progress)
        case "askReset":
            answer = (_show(place, progress) if place else {}) | {"question": _reset_question()}
        case "reset":
            progress.reset()
            answer = _show_next(None if place and place.mistake else place, progress)
        case kind if kind in _ATTEMPT_EVENTS:
            answer = (yield from _respond_in_attempt(event, place, progress)) if place else {}
        case kind:
            raise unknown_request(kind)
    if progress.changes:
        answer["store"] = progress.changes
    if place and (news := rating_news(place, progress)):
        answer["say"] = for_page(news)
    if event.get("fromCard"):
        # The card's button goes away once it is pressed, and would take the focus with it.
        answer["focus"] = "board"
    return answer


def _variant(request: Request, place: Place | None) -> Variant:
    """Give the rule set of the puzzles. A link can lead to another than the one being played."""
    if request.event["type"] == "open":
        return variant_asked(field(request.event, "address", dict), request.variant)
    return place.attempt.puzzle.variant if place else request.variant


def _open(address: Json, progress: Progress) -> Answer:
    try:
        place = Place.from_address(address, progress)
    except AddressError:
        raise
    except CheckersError as error:
        return {"state": {}, "screen": refusal_screen(str(error), progress)}
    return _show(place, progress) if place else _show_next(None, progress)


def _show_next(place: Place | None, progress: Progress) -> Answer:
    if place and place.mistake:
        progress.pass_over(place.attempt.puzzle.id)
    if name := progress.next_mistake():
        return _show(Place.of_mistake(name, progress.mistake(name)), progress)
    puzzle = progress.following(place.attempt.puzzle if place else None)
    return _show(Place(Attempt.begin(puzzle)), progress)


def _respond_in_attempt(event: Json, place: Place, progress: Progress) -> Thinking[Answer]:
    attempt = place.attempt
    match event["type"]:
        case "advance" if attempt.phase is Phase.MOVING:
            advanced = attempt.advanced()
            animation = animation_of(attempt.game, advanced.game.moves[-1])
            return _show(place.after(advanced), progress) | {"moves": [animation]}
        case "move" if attempt.phase is Phase.ASKING:
            move = field(event, "move", str)
            weighed = yield from _weighed(place, move)
            return _judge(weighed.after((yield from weighed.attempt.tried(move))), progress)
        case "retry" | "square" if attempt.phase is Phase.REFUTED:
            return _show(place.after(attempt.retried(), News.RETRY), progress)
        case "hint" if attempt.can_be_helped:
            return _hint(place.after(attempt.hinted(), News.HINT), progress)
        case "solution" if attempt.can_be_helped:
            progress.record(attempt.puzzle, Result.FAILED)
            return _show(place.after(attempt.revealed()), progress)
        case "analyse" if can_analyse(attempt, progress):
            return {"open": _analysis(place, event.get("bottom", attempt.puzzle.solver))}
    # A key can be pressed at any time, and an event can wait behind one that has changed the board.
    return _show(place, progress)


def _weighed(place: Place, text: str) -> Thinking[Place]:
    """In the player's own mistake, take any move as the answer in which the review finds no fault."""
    if not place.mistake:
        return place
    puzzle = place.attempt.puzzle
    game = puzzle.game()
    move, better, played = (
        find_move(game.position, game.legal_moves, each)
        for each in (text, place.mistake["better"][0], place.mistake["played"])
    )
    if (after := game.position.after(move)) != game.position.after(better):
        found = yield from judge(game, move)
        is_fault, is_repeat = found.verdict in FAULTS, after == game.position.after(played)
        if is_fault or is_repeat:
            repeat = tr("That was your move in the game.") if is_repeat else ""
            return replace(place, reason=sentences(repeat or tr("Not quite."), found.reason if is_fault else ""))
    return place.after(replace(place.attempt, puzzle=puzzle._replace(line=(move.numbered,))))


def _judge(place: Place, progress: Progress) -> Answer:
    """Record what the solver's move has come to."""
    attempt = place.attempt
    if attempt.is_wrong:
        progress.record(attempt.puzzle, Result.FAILED)
    if attempt.phase is not Phase.SOLVED:
        return _show(place, progress)
    progress.record(attempt.puzzle, Result.SOLVED)
    if place.day is not None:
        progress.record_daily(place.day)
    return _show(place, progress) | {"sound": "win", "persist": True}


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
    shot, *rest = place.mistake["better"] if place.mistake else puzzle.line
    slip: Json = {"move": puzzle.slip}
    answer: Json = {"move": shot, "mark": "!"}
    if place.mistake:
        answer["variations"] = [[{"move": place.mistake["played"], "mark": "?"}]]
    else:
        slip["mark"] = "?"
    line = [slip, answer, *({"move": move} for move in rest)]
    study = {"tags": {"Event": tr("Puzzle")}, "start": puzzle.before, "mustCapture": True, "result": "*", "line": line}
    options = {"study": variant_field(puzzle.variant) | study, "place": 1, "bottom": bottom}
    return {"activity": "analysis", "address": {"from": "puzzles", **place.address}, "options": options}


def _reset_question() -> Json:
    return {
        "title": tr("Reset your puzzle progress?"),
        "text": tr(
            "Your puzzle ratings in all rule sets, your daily streak and the puzzles from your own games are removed "
            "for good. To keep a copy, export your records first."
        ),
        "yes": tr("Reset"),
        "no": tr("Keep it"),
        "event": {"type": "reset"},
    }
