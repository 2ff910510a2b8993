"""Game files: listing a file's games a step at a time, searching them, and opening one on the analysis board."""

from dataclasses import asdict, dataclass, replace
from zlib import crc32

from checkers_core.app.coaching.files.game_file import Entry, GameFile
from checkers_core.app.coaching.files.question import plain_choice, question
from checkers_core.app.coaching.files.rows import row_of, search
from checkers_core.app.coaching.protocol import FILE, Answer, Control, Request, Screen
from checkers_core.app.fields import Json, field, unknown_request
from checkers_core.app.studies import study_of
from checkers_core.engine.thinking import Thinking
from checkers_core.language import grouped, tr, trn
from checkers_core.notation.pdn.decoding import decode, require_size
from checkers_core.notation.pdn.guessing import Guess
from checkers_core.notation.pdn.record import PdnError
from checkers_core.rules.variants import ENGLISH, variant_named

_OPENED = "tab:file"
"""The page keeps the latest file's name here, even if it cannot keep the file."""
_ANSWERED = "tab:file-variant"
"""The rule set that the player has chosen for a file, so that a reload does not ask again."""

_FIRST_STEP = 20
"""A screenful of games comes first, so that it comes at once."""
_LATER_STEP = 150
_ROWS_ABOVE = 24
_ROWS_FROM_TOP = 64
"""Only the rows around the first in sight are sent: enough for a tall screen, and for a quick scroll either way."""
_TYPING_MS = 600
_EMPTY_PANEL = {"list": None, "question": None}


@dataclass
class _State:
    """A file's list, and the player's place in it. `top` and `active` count the games that the search has found."""

    key: str
    name: str
    opened_at: int
    """Tells the page that this is a new list, even of the same file."""
    is_new: bool
    """The player has just handed the file over, so a lone game opens at once."""
    played: str = ENGLISH
    """The rule set that the player plays, which is offered first."""
    variant: str | None = None
    """The rule set of the games whose tags name none, once that is settled."""
    is_asking: bool = False
    listed: int = 0
    is_stopped: bool = False
    query: str = ""
    only_bad: bool = False
    top: int = 0
    active: int = 0
    count_is_due: bool = False
    """A screen reader is told how many games were found once the typing pauses."""
    problem: str = ""


class _Cache:
    """What the worker remembers. A new worker has nothing, and asks for the file again."""

    def __init__(self) -> None:
        self.files: dict[str, GameFile] = {}
        """The listed file and any that may replace it, by key."""
        self.latest: _State | None = None
        """The latest list that had games, as the player left it."""


_cache = _Cache()


def respond(request: Request) -> Thinking[Answer]:
    """Answer an event. If a file is refused, the list that was there before it stays."""
    kind = request.event["type"]
    if kind == "paste":
        return {"dialog": {"name": "paste"}}
    try:
        if kind == "open":
            return (yield from _open(request))
        state = _State(**request.state)
        return (yield from _apply(request, state, (yield from _recover(request, state))))
    except PdnError as error:
        return (yield from _latest_list(str(error)))


def _open(request: Request) -> Thinking[Answer]:
    is_new = bool(field(request.event, "options", dict).get("isNew"))
    if _cache.latest and not is_new:
        return (yield from _latest_list())
    given = request.stored(FILE)
    if given is None:
        if is_new:
            raise PdnError(tr("The file could not be read. Choose a file, not a folder."))
        opened = request.stored(_OPENED)
        return _invitation(_not_kept(opened["name"]) if opened else "")
    answered = {} if is_new else request.stored(_ANSWERED) or {}
    key = yield from _load(request)
    state = _State(key, given["name"], request.now, is_new, request.variant, answered.get(key))
    if _cache.files[key].variant:  # The same file again, perhaps to give another answer.
        _cache.files[key].read_as(None)
    return (yield from _read(state, _cache.files[key], _FIRST_STEP))


def _apply(request: Request, state: _State, file: GameFile) -> Thinking[Answer]:
    event = request.event
    match event["type"]:
        case "read":
            return (yield from _read(state, file, _LATER_STEP))
        case "ask":
            state = replace(state, is_asking=bool(file.guess), problem="")
        case "answer":
            variant = variant_named(field(event, "variant", str))
            file.read_as(variant)
            state = _State(state.key, state.name, request.now, state.is_new, state.played, variant)
            return (yield from _read(state, file, _FIRST_STEP)) | {"store": {_ANSWERED: {state.key: variant}}}
        case "count":
            answer = yield from _list(replace(state, count_is_due=False), file)
            answer["say"] = [answer["screen"]["panel"]["list"]["count"]]
            return answer
        case "scroll":
            state = _scrolled(state, event)
        case "choose":
            return (yield from _choose(_scrolled(state, event), file))
        case "search":
            state = replace(_searched(state), query=field(event, "query", str))
        case "onlyBad":
            state = replace(_searched(state), only_bad=not state.only_bad)
        case "stop" if not file.entries:
            return (yield from _latest_list())
        case "stop" | "resume":
            state = replace(state, is_stopped=event["type"] == "stop", problem="")
        case kind:
            raise unknown_request(kind)
    return (yield from _list(state, file))


def _scrolled(state: _State, event: Json) -> _State:
    return replace(state, top=max(0, field(event, "top", int)), active=max(0, field(event, "active", int)))


def _searched(state: _State) -> _State:
    return replace(state, top=0, active=0, count_is_due=True, problem="")


def _load(request: Request) -> Thinking[str]:
    """Decode the page's file into the cache, and give its key."""
    data = request.data or b""
    given = request.stored(FILE)
    require_size(given["size"])
    encoding = None if given["name"] else "utf-8"  # Pasted text has no name, and the page has encoded it.
    key = f"{len(data)}-{crc32(data)}"
    wanted = {key, _cache.latest.key} if _cache.latest else {key}
    _cache.files = {each: file for each, file in _cache.files.items() if each in wanted}
    if key not in _cache.files:
        pieces = []
        for piece in decode(data, encoding):
            pieces.append(piece)
            yield
        _cache.files[key] = GameFile("".join(pieces))
    return key


def _recover(request: Request, state: _State) -> Thinking[GameFile]:
    """Give the listed file. A worker that has been restarted reads it again, as far as the page has seen."""
    if state.key not in _cache.files and (not request.stored(FILE) or (yield from _load(request)) != state.key):
        raise PdnError(_not_kept(state.name))
    file = _cache.files[state.key]
    while not file.is_read and (len(file.entries) < state.listed or (state.is_asking and not file.guess)):
        yield from file.read_more(max(1, state.listed - len(file.entries)))
        if file.needs_variant:
            if not state.variant:
                break
            file.go_on_as(variant_named(state.variant))
    return file


def _read(state: _State, file: GameFile, count: int) -> Thinking[Answer]:
    if not file.is_read:
        yield from file.read_more(count)
    if file.needs_variant and file.guess:
        variant = state.variant or plain_choice(file.guess, variant_named(state.played))
        state = replace(state, variant=variant, is_asking=not variant)
        if variant:
            file.go_on_as(variant_named(variant))
            yield from file.read_more(count)
    if state.is_new and file.is_read and len(file.entries) == 1:
        return (yield from _choose(replace(state, is_new=False), file))
    answer = yield from _list(state, file)
    if file.entries and not state.listed and not state.is_asking:
        answer["focus"] = "files-list"
    return answer


def _choose(state: _State, file: GameFile) -> Thinking[Answer]:
    found = yield from search(file.entries, state.query, only_bad=state.only_bad)
    if state.active >= len(found):
        return (yield from _list(state, file))
    entry = found[state.active]
    if entry.error and not entry.plies:
        return (yield from _list(replace(state, problem=entry.error), file))
    record = yield from file.record(entry)
    options = {"study": study_of(record), **({"warning": entry.error} if entry.error else {})}
    _cache.latest = state
    return {"open": {"activity": "analysis", "address": {"from": "files"}, "options": options}}


def _latest_list(problem: str = "") -> Thinking[Answer]:
    if not _cache.latest:
        return _invitation(problem)
    state = replace(_cache.latest, is_new=False, count_is_due=False, problem=problem)
    answer = yield from _list(state, _cache.files[state.key])
    return {"focus": "files-list"} | answer


def _invitation(status: str) -> Answer:
    screen: Screen = {"title": tr("Game files"), "status": [status], "board": "none", "panel": _EMPTY_PANEL}
    return {"screen": screen}


def _ask(state: _State, guess: Guess) -> Answer:
    name = state.name
    status = (
        tr("{name} fits more than one rule set.", name=name)
        if name
        else tr("The pasted text fits more than one rule set.")
    )
    panel = {**_EMPTY_PANEL, "question": question(guess, variant_named(state.played))}
    screen: Screen = {"title": tr("Game files"), "status": [status], "board": "none", "panel": panel}
    return {"state": asdict(state), "screen": screen, "focus": "files-first-choice"}


def _list(state: _State, file: GameFile) -> Thinking[Answer]:
    if state.is_asking and file.guess:
        return _ask(state, file.guess)
    found = yield from search(file.entries, state.query, only_bad=state.only_bad)
    state = replace(state, listed=len(file.entries))
    screen: Screen = {
        "title": tr("Game files"),
        "status": [state.problem or _status(state, file)],
        "board": "none",
        "tools": _tools(state, file),
        "panel": {**_EMPTY_PANEL, "list": _panel(state, file, found) if file.entries else None},
    }
    if state.count_is_due:
        screen["next"] = {"event": {"type": "count"}, "delay": _TYPING_MS}
    elif not file.is_read and not state.is_stopped:
        screen["next"] = {"event": {"type": "read"}}
    if file.entries:
        _cache.latest = state
    return {"state": asdict(state), "screen": screen}


def _panel(state: _State, file: GameFile, found: list[Entry]) -> Json:
    shown = {*range(max(0, state.top - _ROWS_ABOVE), state.top + _ROWS_FROM_TOP), state.active}
    is_mixed = len(file.variants) > 1
    total, bad = len(file.entries), file.bad_games
    all_games = trn("{count} game", "{count} games", total)
    some_games = trn("{found} of {count} game", "{found} of {count} games", total, found=grouped(len(found)))
    return {
        "id": state.opened_at,
        "variants": _variants(file),
        "canChangeVariant": bool(file.guess and len(file.guess.fitting) > 1),
        "query": state.query,
        "count": all_games if len(found) == total else some_games,
        "isFiltered": len(found) < total,
        "badGames": trn("{count} with a problem", "{count} with problems", bad) if bad else None,
        "onlyBad": state.only_bad,
        "progress": None if file.is_read else file.progress,
        "length": len(found),
        "top": state.top,
        "active": state.active,
        "rows": [
            {"index": index, **row_of(found[index], names_variant=is_mixed)}
            for index in sorted(shown)
            if index < len(found)
        ],
    }


def _variants(file: GameFile) -> str:
    """Name the file's rule set. If it has several, each row names its own."""
    if len(file.variants) > 1:
        return trn("{count} rule set", "{count} rule sets", len(file.variants))
    return tr("Rules: {name}", name=tr(file.variants[0].label)) if file.variants else ""


def _status(state: _State, file: GameFile) -> str:
    count, name = len(file.entries), state.name
    if file.is_read and name:
        return trn("{count} game in {name}.", "{count} games in {name}.", count, name=name)
    if file.is_read:
        return trn("{count} game in the pasted text.", "{count} games in the pasted text.", count)
    if state.is_stopped:
        return trn("Stopped after {count} game.", "Stopped after {count} games.", count)
    return tr("Reading {name}…", name=name) if name else tr("Reading the pasted text…")


def _not_kept(name: str) -> str:
    if name:
        return tr("The list closed when the page was reloaded. Open {name} again to see its games.", name=name)
    return tr("The list closed when the page was reloaded. Paste the text again to see its games.")


def _tools(state: _State, file: GameFile) -> list[Control]:
    tools: list[Control] = []
    if file.entries:
        tools += [
            {"id": "files-open", "label": tr("Open file"), "icon": "files", "event": {"type": "pickFile"}},
            {"id": "files-paste", "label": tr("Paste text"), "icon": "paste", "event": {"type": "paste"}},
        ]
    if not file.is_read and state.is_stopped:
        tools.append({"id": "files-resume", "label": tr("Read on"), "icon": "play", "event": {"type": "resume"}})
    elif not file.is_read:
        tools.append({"id": "files-stop", "label": tr("Stop"), "icon": "stop", "event": {"type": "stop"}})
    return tools
