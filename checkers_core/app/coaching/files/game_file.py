"""A decoded PDN file, and an index of its games as far as it has been read."""

import unicodedata
from typing import NamedTuple

from checkers_core.engine.thinking import Thinking
from checkers_core.language import tr
from checkers_core.notation.pdn.reading import Place, read_on
from checkers_core.notation.pdn.record import PdnError, Record

_LISTED_TAGS = ("Black", "White", "P1", "P2", "Event", "Site", "Date")
_LONGEST_TAG = 200


class Entry(NamedTuple):
    """What the index keeps of a game. Its moves are read again from its `place` when it is opened."""

    place: Place
    tags: dict[str, str]
    result: str
    plies: int
    error: str | None
    searchable: str
    """The tags, as `folded` gives them."""
    fen: str
    """The set position that the game starts from, or empty."""


def folded(text: str) -> str:
    """Drop the differences that a search ignores: case, accents and the kind of apostrophe."""
    if not text.isascii():
        text = "".join(letter for letter in unicodedata.normalize("NFD", text) if not unicodedata.combining(letter))
    return text.replace("\u2018", "'").replace("\u2019", "'").lower()


class GameFile:
    """Reads a text a few games at a time. Reading can be dropped at any pause, and goes on from there."""

    def __init__(self, text: str) -> None:
        """Take the text that `decode` gives."""
        self.entries: list[Entry] = []
        self.bad_games = 0
        self.is_read = False
        self._text = text
        self._place = Place()

    @property
    def progress(self) -> float:
        """How much is read, from 0 to 1."""
        return 1 if self.is_read else self._place.at / max(1, len(self._text))

    def read_more(self, count: int) -> Thinking[None]:
        """Read about this many more games, or stretches of text that hold none. A file with no game is refused."""
        for done, (record, after) in enumerate(read_on(self._text, self._place), 1):
            if record:
                self._add(record)
            # The reader also pauses within a game, where stopping would mean starting that game again.
            has_advanced, self._place = after != self._place, after
            if has_advanced and done >= count:
                return
            yield
        if not self.entries:
            raise PdnError(
                tr('No game was found. A game has tags, such as [Event "Club night"], or moves, such as 11-15 23-19.')
            )
        self.is_read = True

    def record(self, entry: Entry) -> Thinking[Record]:
        """Read a listed game in full."""
        games = read_on(self._text, entry.place)
        while not (record := next(games)[0]):
            yield
        return record

    def _add(self, record: Record) -> None:
        tags = {name: record.tags[name][:_LONGEST_TAG] for name in _LISTED_TAGS if name in record.tags}
        error = str(record.error) if record.error else None
        searchable = folded("\n".join(tags.values()))
        fen = record.tags.get("FEN", "")[:_LONGEST_TAG]
        self.entries.append(Entry(self._place, tags, record.result, len(record.tree.line), error, searchable, fen))
        self.bad_games += bool(error)
