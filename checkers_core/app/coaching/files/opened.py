"""The opened file in the worker, and the player's place in its list. The explorer and the problems share them."""

from dataclasses import dataclass, field, replace
from zlib import crc32

from checkers_core.app.coaching.files.game_file import GameFile
from checkers_core.app.coaching.files.question import plain_choice
from checkers_core.app.coaching.files.searching import Search
from checkers_core.app.coaching.protocol import FILE, Request
from checkers_core.engine.thinking import Thinking
from checkers_core.language import tr
from checkers_core.notation.pdn.decoding import decode, require_size
from checkers_core.notation.pdn.record import PdnError
from checkers_core.rules.variants import ENGLISH, variant_named

NAME = "tab:file"
"""The latest file's name, which is known even where the page cannot keep the file."""
SEARCH = "tab:file-search"
"""By the file's key, the search from which a game was opened, so that the next game is the same after a reload."""

FIRST_STEP = 20
"""A screenful of games comes first, so that it comes at once."""
LATER_STEP = 150


@dataclass
class State:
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
    search: Search = field(default_factory=Search)
    top: int = 0
    active: int = 0
    count_is_due: bool = False
    """A screen reader is told how many games were found once the typing pauses."""
    saved: int | None = None
    """While the games that were found are being saved, how many of them are written."""
    problem: str = ""


class Cache:
    """What the worker remembers. A new worker has nothing, and asks for the file again."""

    def __init__(self) -> None:
        """Begin with no file."""
        self.clear()

    def clear(self) -> None:
        """Forget everything."""
        self.files: dict[str, GameFile] = {}
        """The listed file and any that may replace it, by key."""
        self.latest: State | None = None
        """The latest list that had games, as the player left it."""
        self.written: list[str] = []
        """The games that are being saved."""


cache = Cache()


def load(request: Request) -> Thinking[str]:
    """Decode the page's file into the cache, and give its key."""
    data = request.data or b""
    given = request.stored(FILE)
    require_size(given["size"])
    encoding = None if given["name"] else "utf-8"  # Pasted text has no name, and the page has encoded it.
    key = f"{len(data)}-{crc32(data)}"
    wanted = {key, cache.latest.key} if cache.latest else {key}
    cache.files = {each: file for each, file in cache.files.items() if each in wanted}
    if key not in cache.files:
        pieces = []
        for piece in decode(data, encoding):
            pieces.append(piece)
            yield
        cache.files[key] = GameFile("".join(pieces))
    return key


def resume(request: Request) -> Thinking[State | None]:
    """Give the latest list, or else a new one of the file that the page has kept, if there is one."""
    if cache.latest:
        return cache.latest
    if not (given := request.stored(FILE)):
        return None
    searches = request.stored(SEARCH) or {}
    key = yield from load(request)
    state = State(key, given["name"], request.now, is_new=False, played=request.variant, variant=given.get("variant"))
    return replace(state, search=searches.get(key, {}))


def recover(request: Request, state: State) -> Thinking[GameFile]:
    """Give the listed file. A worker that has been restarted reads it again, as far as the page has seen."""
    if state.key not in cache.files and (not request.stored(FILE) or (yield from load(request)) != state.key):
        raise PdnError(not_kept(state.name))
    file = cache.files[state.key]
    while not file.is_read and (len(file.entries) < state.listed or (state.is_asking and not file.guess)):
        yield from file.read_more(max(1, state.listed - len(file.entries)))
        if file.needs_variant:
            if not state.variant:
                break
            file.go_on_as(variant_named(state.variant))
    return file


def read_more(state: State, count: int) -> Thinking[State]:
    """Read about so many more games, unless the player has to be asked for their rule set first."""
    file = cache.files[state.key]
    if not file.is_read:
        yield from file.read_more(count)
    if file.needs_variant and file.guess:
        variant = state.variant or plain_choice(file.guess, variant_named(state.played))
        state = replace(state, variant=variant, is_asking=not variant)
        if variant:
            file.go_on_as(variant_named(variant))
            yield from file.read_more(count)
    if file.entries:
        cache.latest = state
    return state


def not_kept(name: str) -> str:
    """Say that the page no longer has the file."""
    if name:
        return tr("The list closed when the page was reloaded. Open {name} again to see its games.", name=name)
    return tr("The list closed when the page was reloaded. Paste the text again to see its games.")


def reading_status(name: str) -> str:
    """Say that the file is being read."""
    return tr("Reading {name}…", name=name) if name else tr("Reading the pasted text…")
