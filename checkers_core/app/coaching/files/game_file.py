"""A decoded PDN file, and an index of its games as far as it has been read."""

import unicodedata
from typing import NamedTuple

from checkers_core.engine.thinking import Thinking
from checkers_core.notation.pdn.game_types import OtherGameError, names_game
from checkers_core.notation.pdn.guessing import Guess, guesses
from checkers_core.notation.pdn.reading import Place, no_games_error, read_on
from checkers_core.notation.pdn.record import Record
from checkers_core.rules.variant import Variant
from checkers_core.rules.variants import ENGLISH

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
    variant: Variant | None
    """None for a game that we do not play."""


def folded(text: str) -> str:
    """Drop the differences that a search ignores: case, accents and the kind of apostrophe."""
    if not text.isascii():
        text = "".join(letter for letter in unicodedata.normalize("NFD", text) if not unicodedata.combining(letter))
    return text.replace("\u2018", "'").replace("\u2019", "'").lower()


class GameFile:
    """Reads a text a few games at a time. Reading can be dropped at any pause, and goes on from there."""

    def __init__(self, text: str) -> None:
        """Take the text that `decode` gives."""
        self.guess: Guess | None = None
        """Made at the first game whose tags name no rule set."""
        self._text = text
        self.read_as(None)

    def read_as(self, variant: Variant | None) -> None:
        """Begin again, with this rule set for the games that name none. With None, reading stops at the first such."""
        self.variant = variant
        self.entries: list[Entry] = []
        self.variants: list[Variant] = []
        """Those of the entries, as they first came."""
        self.bad_games = 0
        self.is_read = False
        self.needs_variant = False
        self._place = Place()

    def go_on_as(self, variant: Variant) -> None:
        """Name the rule set that reading has stopped for."""
        self.variant, self.needs_variant = variant, False

    @property
    def progress(self) -> float:
        """How much is read, from 0 to 1."""
        return 1 if self.is_read else self._place.at / max(1, len(self._text))

    def read_more(self, count: int) -> Thinking[None]:
        """Read about this many more games, or stretches of text that hold none. A file with no game is refused."""
        for done, (record, after) in enumerate(read_on(self._text, self._place, self.variant or ENGLISH), 1):
            if record and not self.variant and not names_game(record.tags):
                yield from self._judge()
                self.needs_variant = True
                return
            if record:
                self._add(record)
            # The reader also pauses within a game, where stopping would mean starting that game again.
            has_advanced, self._place = after != self._place, after
            if has_advanced and done >= count:
                return
            yield
        if not self.entries:
            raise no_games_error()
        self.is_read = True

    def record(self, entry: Entry) -> Thinking[Record]:
        """Read a listed game in full."""
        games = read_on(self._text, entry.place, self.variant or ENGLISH)
        while not (record := next(games)[0]):
            yield
        return record

    def _judge(self) -> Thinking[None]:
        if not self.guess:
            for found in guesses(self._text, self._place.at):
                self.guess = found
                yield

    def _add(self, record: Record) -> None:
        tags = {name: record.tags[name][:_LONGEST_TAG] for name in _LISTED_TAGS if name in record.tags}
        error = str(record.error) if record.error else None
        searchable = folded("\n".join(tags.values()))
        fen = record.tags.get("FEN", "")[:_LONGEST_TAG]
        variant = None if isinstance(record.error, OtherGameError) else record.tree.start.variant
        plies = len(record.tree.line)
        self.entries.append(Entry(self._place, tags, record.result, plies, error, searchable, fen, variant))
        if variant and variant not in self.variants:
            self.variants.append(variant)
        self.bad_games += bool(error)
