"""A game as it is written, before any move is checked."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from checkers_core.notation.pdn.dialect import Dialect, Squares
from checkers_core.notation.pdn.tokens import LONGEST_PATH
from checkers_core.rules.generator import RawPosition

DEEPEST_VARIATION = 100
MOST_TOKENS = 50_000
MOST_CHARACTERS = 500_000
"""A game is read without a pause, and these limits keep that short."""

Boards = set[RawPosition]
"""The positions that a line may have reached. A jump that is written short can leave more than one."""


class Fault(NamedTuple):
    """What is wrong, and at which character of the file."""

    at: int
    why: str
    ply: int = 0
    """From 1, if a move is at fault."""
    in_variation: bool = False
    is_other_game: bool = False


@dataclass(slots=True)
class Entry:
    """What stands in the place of a move."""

    text: str
    squares: Squares
    """Empty if the text is no move."""
    at: int
    notes: Notes | None = None
    """Most moves have none, and a large file reads faster without."""
    is_unclear: bool = False
    """Whether the text may be a note, and not a move that was played."""

    def noted(self) -> Notes:
        """Give the notes, to add to them."""
        self.notes = self.notes or Notes()
        return self.notes

    def take_hop(self, text: str, squares: Squares, dialect: Dialect) -> bool:
        """Take in a jump that goes on from this one, since some sites write each hop as a move."""
        is_joined = self.squares[-1] == squares[0] and len(self.squares) < LONGEST_PATH
        goes_on = is_joined and dialect.is_hop(self.squares[-2:]) and dialect.is_hop(squares)
        if goes_on:
            self.text += f" {text}"
            self.squares += squares[1:]
        return goes_on


@dataclass(slots=True)
class Notes:
    """What follows a move."""

    mark: str = ""
    glyphs: list[int] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)
    variations: list[Line] = field(default_factory=list)


@dataclass(slots=True)
class Line:
    """The main line, or a variation."""

    at: int
    parent: Line | None = None
    """The line that it branches from, in place of that one's latest move."""
    end: int = 0
    """Where a variation's closing bracket is."""
    entries: list[Entry] = field(default_factory=list)
    opening: Notes = field(default_factory=Notes)
    """What comes before the first move."""
    has_words: bool = False
    """Whether it holds words with no braces around them."""
    boards: list[Boards] = field(default_factory=list)
    """The positions before its first entries, as far as they have been needed."""

    def latest(self) -> Notes:
        """Give the notes that the next annotation belongs to."""
        return self.entries[-1].noted() if self.entries else self.opening

    def take_back(self, count: int) -> int:
        """Remove the latest entries, which have turned out to be part of a note, and say where they began."""
        at = self.entries[-count].at
        del self.entries[-count:], self.boards[len(self.entries) :]
        return at


@dataclass(slots=True)
class Draft:
    """One game's tags and moves."""

    main: Line
    moves_at: int
    """Where its tags end."""
    limit: int
    """How far into the file its text may go."""
    dialect: Dialect
    """What its tags name, or else what the reader assumes."""
    end: int = 0
    """Where in the file the next game is looked for."""
    is_abandoned: bool = False
    """Whether more of this game follows `end`, and has to be passed over."""
    unread_from: int | None = None
    """Where the text begins that scanning could not follow."""
    tags: dict[str, str] = field(default_factory=dict)
    tags_at: dict[str, int] = field(default_factory=dict)
    result: str | None = None
    """As written after the moves."""
    faults: list[Fault] = field(default_factory=list)
    beyond_board: Entry | None = None
    """The first move with a number that is off the board of the rule set that the reader assumes."""
