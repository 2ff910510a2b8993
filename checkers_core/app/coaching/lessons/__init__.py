"""The lessons: what each event leads to."""

from dataclasses import replace

from checkers_core.app.coaching.lessons.place import Place
from checkers_core.app.coaching.lessons.progress import Progress
from checkers_core.app.coaching.lessons.screens import card_of, list_screen, step_screen
from checkers_core.app.coaching.protocol import AddressError, Answer, Request, variant_in
from checkers_core.app.fields import Json, field, unknown_request
from checkers_core.app.view import animation_of
from checkers_core.coach.lessons.attempt import Standing
from checkers_core.engine.thinking import Thinking
from checkers_core.errors import CheckersError
from checkers_core.language import for_page, tr
from checkers_core.phrases import sentences, spoken_path
from checkers_core.rules.variant import Variant


def respond(request: Request) -> Thinking[Answer]:
    """Answer an event in the list or in a lesson."""
    event = request.event
    match event["type"]:
        case "list":
            return {"open": {"activity": "lessons", "address": {}}}
        case "choose":
            return {"open": {"activity": "lessons", "address": {"lesson": field(event, "lesson", str)}}}
        case "play":
            variant = variant_in(event)
            setup = {"variant": variant, "opponent": field(event, "level", str), "side": variant.first}
            return {"play": {**setup, "mustCapture": True, "ballot": None}, "focus": "board"}
    progress = Progress(request)
    if event["type"] != "open" and (place := Place.from_address(request.state, progress)):
        answer = yield from _respond_in_step(event, place, progress)
        if answer.get("focus") == "board" and _types_moves(request):
            answer["focus"] = "typed"
        return answer
    return _open(field(event, "address", dict), progress, request.variant)


def _types_moves(request: Request) -> bool:
    setting = request.stored("setting:typing")
    return setting is not None and field(setting, "value", bool)


def _open(address: Json, progress: Progress, variant: Variant) -> Answer:
    listing: Answer = {"state": {}, "address": {}, "screen": list_screen(progress, variant)}
    try:
        place = Place.from_address(address, progress)
    except AddressError:
        raise
    except CheckersError as error:
        return listing | {"notice": str(error)}
    return _show(place, progress, before=None) if place else listing


def _respond_in_step(event: Json, place: Place, progress: Progress) -> Thinking[Answer]:
    attempt = place.attempt
    match event["type"]:
        case "step":
            return _show(Place.at_step(place.lesson, field(event, "step", int)), progress, before=place)
        case "move" if attempt.awaits_player:
            return _play(field(event, "move", str), place, progress)
        case "reply" if attempt.awaits_reply:
            reply = yield from attempt.best_move()
            return _play(reply.numbered, place, progress) | {"moves": [animation_of(attempt.game, reply)]}
        case "undo" if attempt.moves:
            return _take_back(place, progress)
        case "hint" if attempt.standing is not Standing.DONE and not attempt.awaits_reply:
            return (yield from _hint(place, progress))
        case "move" | "reply" | "undo" | "hint":
            # A key can be pressed at any time, and an event can wait behind one that has changed the board.
            return _show(place, progress, before=place)
    raise unknown_request(event["type"])


def _play(move: str, place: Place, progress: Progress) -> Answer:
    return _show(replace(place, attempt=place.attempt.after(move)), progress, before=place, is_after_move=True)


def _take_back(place: Place, progress: Progress) -> Answer:
    answer = _show(replace(place, attempt=place.attempt.taken_back()), progress, before=place)
    return answer | {"say": for_page(sentences(tr("Taken back."), answer["screen"]["panel"]["card"]["text"]))}


def _hint(place: Place, progress: Progress) -> Thinking[Answer]:
    """Draw and name the best move, after taking back any mistake."""
    mended = place
    while not mended.attempt.awaits_player:
        mended = replace(mended, attempt=mended.attempt.taken_back())
    move = yield from mended.attempt.best_move()
    answer = _show(mended, progress, before=place)
    status = for_page(tr("Try {move}.", move=spoken_path(move.path)))
    answer["screen"].update({"status": status, "arrows": [[*move.path]], "namesSquares": True})
    return answer | {"picked": []}


def _show(place: Place, progress: Progress, *, before: Place | None, is_after_move: bool = False) -> Answer:
    """Go to a place: store a finished step, read out what is new, and move the focus to what is needed next."""
    old_card = card_of(before, progress) if before else None
    answer: Answer = {"state": place.address, "address": place.address}
    completes_lesson = False
    if place.attempt.standing is Standing.DONE:
        was_done = progress.is_done(place.lesson)
        answer |= progress.finish_step(place.lesson, place.number)
        completes_lesson = progress.is_done(place.lesson) and (place.is_last_step or not was_done)
    if completes_lesson and is_after_move:
        answer["sound"] = "win"
    answer["screen"] = step_screen(place, progress, completes_lesson=completes_lesson)

    card = answer["screen"]["panel"]["card"]
    if not old_card or card["position"] != old_card["position"]:
        answer["say"] = for_page(sentences(card["position"], card["text"]))
    elif card["text"] != old_card["text"]:
        answer["say"] = for_page(card["text"])
    # So Enter alone leads from a finished step to the next one's board.
    if card["actions"]:
        answer["focus"] = "lesson-action"
    elif old_card and old_card["actions"]:
        answer["focus"] = "board"
    return answer
