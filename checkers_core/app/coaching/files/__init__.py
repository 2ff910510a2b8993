"""Game files: listing a file's games a step at a time, searching them, saving what is found, and opening one."""

from contextlib import suppress
from dataclasses import replace

from checkers_core.app.coaching.files import opened
from checkers_core.app.coaching.files.choosing import can_open, open_entry
from checkers_core.app.coaching.files.game_file import GameFile
from checkers_core.app.coaching.files.opened import FIRST_STEP, LATER_STEP, State, cache
from checkers_core.app.coaching.files.screens import invitation, listing, search_dialog
from checkers_core.app.coaching.files.searching import Search, address_of, games_to, position_text, search
from checkers_core.app.coaching.protocol import FILE, Answer, Request
from checkers_core.app.fields import Json, choice_field, field, nullable_field, unknown_request
from checkers_core.engine.thinking import Thinking
from checkers_core.errors import CheckersError
from checkers_core.language import tr
from checkers_core.notation.pdn.record import PdnError
from checkers_core.notation.pdn.writing import write
from checkers_core.rules.side import Side
from checkers_core.rules.variants import variant_named


def respond(request: Request) -> Thinking[Answer]:
    """Answer an event. If a file is refused, the list that was there before it stays."""
    try:
        match request.event["type"]:
            case "paste":
                return {"dialog": {"name": "paste"}}
            case "exploreOwn":
                return {"open": {"activity": "explorer", "address": {"games": "own"}}}
            case "close":
                cache.clear()
                forgotten: Answer = {"keepFile": None, "store": {opened.NAME: None, opened.SEARCH: None}}
                return invitation(tr("The file is closed.")) | forgotten | {"focus": "coach-title"}
            case "open":
                options = field(request.event, "options", dict)
                return (yield from _open_new(request) if options.get("isNew") else _open_kept(request, options))
        state = State(**request.state)
        return (yield from _apply(request, state, (yield from opened.recover(request, state))))
    except PdnError as error:
        return (yield from _latest_list(str(error)))


def _open_new(request: Request) -> Thinking[Answer]:
    if not (given := request.stored(FILE)):
        raise PdnError(tr("The file could not be read. Choose a file, not a folder."))
    key = yield from opened.load(request)
    if cache.files[key].variant:  # The same file again, perhaps to give another answer.
        cache.files[key].read_as(None)
    return (yield from _read(State(key, given["name"], request.now, is_new=True, played=request.variant), FIRST_STEP))


def _open_kept(request: Request, options: Json) -> Thinking[Answer]:
    """Go back to the list. The explorer sends a `search` of its own."""
    if not (state := (yield from opened.resume(request))):
        known = request.stored(opened.NAME)
        return invitation(opened.not_kept(known["name"]) if known else "")
    if "search" in options:
        state = _searched(state, options["search"])
    if not cache.latest:
        return (yield from _read(state, FIRST_STEP))
    cache.latest = state
    return (yield from _latest_list())


def _apply(request: Request, state: State, file: GameFile) -> Thinking[Answer]:
    event = request.event
    match event["type"]:
        case "read":
            return (yield from _read(state, LATER_STEP))
        case "ask":
            state = replace(state, is_asking=bool(file.guess), problem="")
        case "answer":
            variant = variant_named(field(event, "variant", str))
            file.read_as(variant)
            state = State(state.key, state.name, request.now, state.is_new, state.played, variant)
            return (yield from _read(state, FIRST_STEP)) | {"keepFile": {"notes": {"variant": variant}}}
        case "scroll":
            state = _scrolled(state, event)
        case "choose":
            return (yield from _choose(_scrolled(state, event), file))
        case "explore":
            return _explore(state, file)
        case "save":
            state = replace(state, saved=0, problem="")
        case "write":
            return (yield from _write(state, file))
        case "stop" if state.saved is not None:
            state = replace(state, saved=None)
        case "stop" if not file.entries:
            return (yield from _latest_list())
        case "stop" | "resume":
            state = replace(state, is_stopped=event["type"] == "stop", problem="")
        case _:
            return (yield from _apply_to_search(request, state, file))
    return (yield from listing(state, file))


def _apply_to_search(request: Request, state: State, file: GameFile) -> Thinking[Answer]:
    event, wanted = request.event, state.search
    match event["type"]:
        case "count":
            answer = yield from listing(replace(state, count_is_due=False), file)
            shown = answer["screen"]["panel"]["list"]
            return Answer(say=[shown["whyNone"] or shown["count"]]) | answer
        case "search":
            return (yield from listing(_searched(state, wanted | {"query": field(event, "query", str)}), file))
        case "onlyBad":
            return (yield from listing(_searched(state, wanted | {"onlyBad": not wanted.get("onlyBad")}), file))
        case "askCriteria":
            return {"dialog": search_dialog(state, file)}
        case "criteria":
            criteria = _criteria(event)
            try:
                if criteria["position"]:
                    games_to(criteria["position"], file.variants)
            except CheckersError as refusal:
                return {"dialog": search_dialog(state, file) | {"refusal": str(refusal)}}
            state = _searched(
                state, criteria | {"query": wanted.get("query", ""), "onlyBad": wanted.get("onlyBad", False)}
            )
            answer = yield from listing(replace(state, opened_at=request.now), file)
            return answer | {"dialog": None, "focus": "files-criteria"}
        case kind:
            raise unknown_request(kind)


def _criteria(event: Json) -> Search:
    player, opening, position = (
        (nullable_field(event, name, str) or "").strip() for name in ("player", "opening", "position")
    )
    side = choice_field(event, "side", Side) if event.get("side") else ""
    return Search(player=player, side=side, opening=opening, position=position)


def _scrolled(state: State, event: Json) -> State:
    return replace(state, top=max(0, field(event, "top", int)), active=max(0, field(event, "active", int)))


def _searched(state: State, wanted: Search) -> State:
    return replace(state, search=wanted, top=0, active=0, count_is_due=True, saved=None, problem="")


def _read(state: State, count: int) -> Thinking[Answer]:
    state = yield from opened.read_more(state, count)
    file = cache.files[state.key]
    if state.is_new and file.is_read and len(file.entries) == 1:
        answer = yield from _choose(replace(state, is_new=False), file)
    else:
        answer = yield from listing(state, file)
        if file.entries and not state.listed and not state.is_asking:
            answer["focus"] = "files-list"
    # Only a file that has shown a game takes the place of the one that was kept.
    if state.is_new and not state.listed and (file.entries or state.is_asking):
        answer["keepFile"] = {"isNew": True, "notes": {}}
        answer["store"] = {opened.NAME: {"name": state.name}, opened.SEARCH: None}
    return answer


def _choose(state: State, file: GameFile) -> Thinking[Answer]:
    found = yield from search(file, state.search)
    if state.active >= len(found):
        return (yield from listing(state, file))
    entry = found[state.active]
    if not can_open(entry):
        return (yield from listing(replace(state, problem=entry.error or ""), file))
    return (yield from open_entry(state, file, entry))


def _explore(state: State, file: GameFile) -> Answer:
    """Go to the explorer, at the position that was searched for if there is one."""
    address = {"games": "file"}
    if text := position_text(state.search):
        variants = sorted(file.variants, key=lambda variant: variant != state.search.get("variant"))
        with suppress(CheckersError):
            game = games_to(text, variants)[0]
            address |= address_of(game)
    return {"open": {"activity": "explorer", "address": address}}


def _write(state: State, file: GameFile) -> Thinking[Answer]:
    """Write some more of the games that were found, and hand over the file after the last."""
    found, written = (yield from search(file, state.search)), cache.written
    del written[state.saved or 0 :]
    for entry in found[len(written) : len(written) + LATER_STEP]:
        written.append(write((yield from file.record(entry))))
        yield
    if len(written) < len(found):
        return (yield from listing(replace(state, saved=len(written)), file))
    answer = yield from listing(replace(state, saved=None), file)
    name = tr("{name}-found", name=state.name.rpartition(".")[0] or state.name or "checkers")
    cache.written = []
    return answer | {"download": {"name": f"{name}.pdn", "text": "".join(written)}} if written else answer


def _latest_list(problem: str = "") -> Thinking[Answer]:
    if not cache.latest:
        return invitation(problem)
    state = replace(cache.latest, is_new=False, count_is_due=False, saved=None, problem=problem)
    answer = yield from listing(state, cache.files[state.key])
    return {"focus": "files-list"} | answer
