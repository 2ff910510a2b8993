"""What a game of a PDN file is read into."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property

from checkers_core.errors import CheckersError
from checkers_core.rules.game import Game, replayed
from checkers_core.rules.move import Move
from checkers_core.rules.options import Rules
from checkers_core.rules.position import Position

MARKS = ("!", "?", "!!", "??", "!?", "?!")
"""In the order of their glyphs, `$1` to `$6`."""
RESULTS = ("1-0", "0-1", "1/2-1/2", "0-0", "*")
_GLYPHS = range(1000)


def is_glyph(number: object) -> bool:
    """Tell whether this can follow a `$`."""
    return type(number) is int and number in _GLYPHS


class PdnError(CheckersError):
    """A file, or one game in it, cannot be read to its end."""


@dataclass(slots=True)
class Step:
    """A move, and all that is said about it."""

    move: Move
    _: KW_ONLY
    mark: str = ""
    """One of `!`, `?`, `!!`, `??`, `!?` and `?!`, or empty."""
    before: str = ""
    """The comment that opens a variation."""
    comment: str = ""
    variations: tuple[list[Step], ...] = ()
    """Lines that are played in place of this move."""
    glyphs: tuple[int, ...] = ()
    """The numbers of annotations such as `$7`, which have no mark."""


@dataclass(slots=True)
class Tree:
    """A main line, whose steps hold the variations."""

    start: Position = field(default_factory=Position)
    line: list[Step] = field(default_factory=list)
    comment: str = ""
    """What is said before the first move."""
    must_capture: bool = True

    @property
    def rules(self) -> Rules:
        """The rules that its lines follow. There is no automatic draw, since old games go on past ours."""
        return Rules(draw_plies=None, must_capture=self.must_capture)


@dataclass
class Record:
    """One game of a file. If it has an `error`, the rest holds as much as was legal."""

    tags: dict[str, str] = field(default_factory=dict)
    result: str = "*"
    """`1-0` if the side that moves first in its rule set won, `0-1`, `1/2-1/2`, `0-0` if both forfeited, or `*`."""
    tree: Tree = field(default_factory=Tree)
    error: PdnError | None = None

    @cached_property
    def game(self) -> Game:
        """The main line, played out."""
        return replayed(self.tree.start, self.tree.rules, (step.move for step in self.tree.line))
