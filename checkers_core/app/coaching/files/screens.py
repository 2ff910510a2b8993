"""What the game files show. `web/src/views/coach/files.jsx` draws the panel."""

from collections import Counter
from dataclasses import asdict, replace

from checkers_core.app.coaching.files.game_file import Entry, GameFile
from checkers_core.app.coaching.files.opened import State, cache, reading_status
from checkers_core.app.coaching.files.question import question
from checkers_core.app.coaching.files.rows import row_of
from checkers_core.app.coaching.files.searching import Search, games_to, position_text, search
from checkers_core.app.coaching.protocol import Answer, Control, Screen
from checkers_core.app.fields import Json
from checkers_core.engine.thinking import Thinking
from checkers_core.errors import CheckersError
from checkers_core.language import grouped, tr, trn, untranslated
from checkers_core.notation.pdn.guessing import Guess
from checkers_core.phrases import side_name
from checkers_core.rules.position import Position
from checkers_core.rules.side import Side
from checkers_core.rules.variant import Variant
from checkers_core.rules.variants import ENGLISH, variant_named

_ROWS_ABOVE = 24
_ROWS_FROM_TOP = 64
"""Only the rows around the first in sight are sent: enough for a tall screen, and for a quick scroll either way."""
_TYPING_MS = 600
_EMPTY_PANEL = {"list": None, "question": None}
_PLAYING_AS = {
    "red": untranslated("{name} as Red"),
    "black": untranslated("{name} as Black"),
    "white": untranslated("{name} as White"),
}


def invitation(status: str) -> Answer:
    """Ask for a file."""
    screen: Screen = {"title": tr("Game files"), "status": [status], "board": "none", "panel": _EMPTY_PANEL}
    screen["menu"] = [_own_games()]
    return {"screen": screen}


def _ask(state: State, guess: Guess) -> Answer:
    name = state.name
    status = (
        tr("{name} fits more than one rule set.", name=name)
        if name
        else tr("The pasted text fits more than one rule set.")
    )
    panel = {**_EMPTY_PANEL, "question": question(guess, variant_named(state.played))}
    screen: Screen = {"title": tr("Game files"), "status": [status], "board": "none", "panel": panel}
    return {"state": asdict(state), "screen": screen, "focus": "files-first-choice"}


def listing(state: State, file: GameFile) -> Thinking[Answer]:
    """Show the games that the search finds, or the question that has to be answered first."""
    if state.is_asking and file.guess:
        return _ask(state, file.guess)
    found = yield from search(file, state.search)
    state = replace(state, listed=len(file.entries))
    screen: Screen = {
        "title": tr("Game files"),
        "status": [state.problem or _status(state, file)],
        "board": "none",
        "tools": _tools(state, file, found),
        "menu": [_own_games(), _control("close", tr("Close the file"), "close", "close")],
        "panel": {**_EMPTY_PANEL, "list": _panel(state, file, found) if file.entries else None},
    }
    if state.count_is_due:
        screen["next"] = {"event": {"type": "count"}, "delay": _TYPING_MS}
    elif not file.is_read and not state.is_stopped:
        screen["next"] = {"event": {"type": "read"}}
    elif state.saved is not None:
        screen["next"] = {"event": {"type": "write"}}
    if file.entries:
        cache.latest = state
    return {"state": asdict(state), "screen": screen}


def _panel(state: State, file: GameFile, found: list[Entry]) -> Json:
    shown = {*range(max(0, state.top - _ROWS_ABOVE), state.top + _ROWS_FROM_TOP), state.active}
    is_mixed = len(file.variants) > 1
    total, bad = len(file.entries), file.bad_games
    all_games = trn("{count} game", "{count} games", total)
    some_games = trn("{found} of {count} game", "{found} of {count} games", total, found=grouped(len(found)))
    progress = None
    if state.saved is not None and (file.is_read or state.is_stopped):
        progress = {"label": tr("How much is saved"), "value": state.saved / max(1, len(found))}
    elif not file.is_read:
        progress = {"label": tr("How much of the file is read"), "value": file.progress}
    return {
        "id": state.opened_at,
        "variants": _variants(file),
        "canChangeVariant": bool(file.guess and len(file.guess.fitting) > 1),
        "query": state.search.get("query", ""),
        "criteria": _criteria(state.search, file),
        "whyNone": None if found else _why_none(state.search, file),
        "count": all_games if len(found) == total else some_games,
        "isFiltered": len(found) < total,
        "badGames": trn("{count} with an error", "{count} with errors", bad) if bad else None,
        "onlyBad": state.search.get("onlyBad", False),
        "progress": progress,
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


def _status(state: State, file: GameFile) -> str:
    count, name = len(file.entries), state.name
    if state.saved is not None:
        return tr("Saving the listed games…")
    if file.is_read and name and file.problems and file.problems + file.bad_games == count:
        return trn(
            "{count} problem to solve in {name}.", "{count} problems to solve in {name}.", file.problems, name=name
        )
    if file.is_read and name:
        return trn("{count} game in {name}.", "{count} games in {name}.", count, name=name)
    if file.is_read:
        return trn("{count} game in the pasted text.", "{count} games in the pasted text.", count)
    if state.is_stopped:
        return trn("Stopped after {count} game.", "Stopped after {count} games.", count)
    return reading_status(name)


def _tools(state: State, file: GameFile, found: list[Entry]) -> list[Control]:
    tools: list[Control] = []
    if file.entries:
        save = _control("save", tr("Save"), "share", "save" if found else None)
        tools += [
            _control("open", tr("Open file"), "files", "pickFile"),
            _control("paste", tr("Paste text"), "paste", "paste"),
            _control("explore", tr("Explore"), "explore", "explore" if file.variants else None),
            save | {"tip": tr("Saves the listed games as a PDN file.")},
        ]
    if state.saved is not None or not (file.is_read or state.is_stopped):
        tools.append(_control("stop", tr("Stop"), "stop", "stop"))
    elif not file.is_read:
        tools.append(_control("resume", tr("Read on"), "play", "resume"))
    return tools


def _own_games() -> Control:
    return _control("own", tr("Explore my games"), "explore", "exploreOwn")


def _control(name: str, label: str, icon: str, event: str | None) -> Control:
    return Control(id=f"files-{name}", label=label, icon=icon, event={"type": event} if event else None)


def search_dialog(state: State, file: GameFile) -> Json:
    """Offer the ways to search that need more than words."""
    variant, openings = _main_variant(file), Counter(entry.opening for entry in file.entries if entry.opening)
    sides = [{"id": side, "name": side_name(variant.colour(side))} for side in (variant.first, variant.first.other)]
    return {
        "name": "search-games",
        "search": {name: state.search.get(name, "") for name in ("player", "side", "opening", "position")},
        "sides": [{"id": "", "name": tr("Either")}, *sides],
        "openings": [{"id": name, "name": f"{name} ({grouped(count)})"} for name, count in sorted(openings.items())],
        "example": str(Position.start(variant).moves()[-2]),
    }


def _main_variant(file: GameFile) -> Variant:
    return next(iter(file.variants), ENGLISH)


def _criteria(wanted: Search, file: GameFile) -> str:
    """Sum up what the dialog has added to the search."""
    player = wanted.get("player")
    if player and (side := wanted.get("side")):
        player = tr(_PLAYING_AS[_main_variant(file).colour(Side(side))], name=player)
    return " · ".join(filter(None, [player, wanted.get("opening"), wanted.get("position")]))


def _why_none(wanted: Search, file: GameFile) -> str:
    try:
        if text := position_text(wanted):
            games_to(text, file.variants)
    except CheckersError as refusal:
        return str(refusal)
    return tr("No game matches.")
