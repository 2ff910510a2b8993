"""The puzzles: the set, and which one comes next. `tools.puzzles` mines them."""

import re
from binascii import crc32
from collections.abc import Collection
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple, Self

from checkers_core.engine import knowledge
from checkers_core.errors import CheckersError
from checkers_core.language import tr
from checkers_core.phrases import quoted
from checkers_core.rules.game import Game
from checkers_core.rules.move import Move
from checkers_core.rules.position import Position
from checkers_core.rules.side import Side
from checkers_core.rules.variant import Variant
from checkers_core.rules.variants import ENGLISH

TOP_GRADE = 5
UNGRADED = 0
"""The grade of a puzzle that is one of the player's own mistakes."""
_DAILY_GRADES = (2, 3, 4)
_ID = re.compile("[0-9a-f]{8}")


class Puzzle(NamedTuple):
    """A position that one line wins. It is kept as text, so that reading hundreds costs no time."""

    id: str
    grade: int
    before: str
    """The FEN before the opponent's `slip`."""
    slip: str
    """The mistake that allows the shot."""
    line: tuple[str, ...]
    """The solver's moves and the replies, in turn. The solver's is the last."""
    variant: Variant

    @classmethod
    def from_row(cls, row: str, variant: Variant) -> Self:
        """Read a line of the data file."""
        name, grade, before, slip, *line = row.split()
        return cls(name, int(grade), before, slip, tuple(line), variant)

    @property
    def row(self) -> str:
        """The puzzle as a line of the data file."""
        return " ".join([self.id, str(self.grade), self.before, self.slip, *self.line])

    @property
    def solver(self) -> Side:
        """The side that has the shot."""
        return Position.from_fen(self.before, self.variant).turn.other

    def game(self, plies: int = 0) -> Game:
        """Give the game after the slip and so much of the line."""
        game = Game(self.before, variant=self.variant)
        for move in (self.slip, *self.line[:plies]):
            game.play(move)
        return game

    def accepts(self, ply: int, position: Position, move: Move, taught: Move) -> bool:
        """Tell whether a move does as well as the line's at this ply.

        It may take another path to the same position. A flying king may end the line on any square where it is safe.
        """
        after = position.after(move)
        if after == position.after(taught):
            return True
        is_alike = move.path[0] == taught.path[0] and {*move.captures} == {*taught.captures}
        is_last = ply == len(self.line) - 1 and self.grade != UNGRADED and self.variant.movement.kings_fly
        return is_last and is_alike and not any(reply.captures for reply in after.moves())


class Result(StrEnum):
    """How the first attempt at a puzzle went."""

    SOLVED = "solved"
    HELPED = "helped"
    FAILED = "failed"


def id_of(position: Position) -> str:
    """Name a puzzle by its position and rule set alone, so that a player's results outlast any one set."""
    text = position.fen if position.variant is ENGLISH else f"{position.variant}:{position.fen}"
    return f"{crc32(text.encode()):08x}"


@lru_cache(maxsize=1)
def collection(variant: Variant) -> dict[str, Puzzle]:
    """Give every puzzle, in the order of the ids. They are hashes, so the order is random."""
    rows = knowledge.read(variant, knowledge.PUZZLES).decode().splitlines()
    return {puzzle.id: puzzle for puzzle in sorted(Puzzle.from_row(row, variant) for row in rows)}


def named(variant: Variant, name: str) -> Puzzle:
    """Find a puzzle by its id."""
    if name in collection(variant):
        return collection(variant)[name]
    if _ID.fullmatch(name):
        raise CheckersError(tr("There is no puzzle {text}. It may have been withdrawn.", text=quoted(name)))
    raise CheckersError(tr("There is no puzzle {text}.", text=quoted(name)))


def daily(variant: Variant, day: int) -> Puzzle:
    """Give everyone the same puzzle of a middling grade, for a date given in days since 1970."""
    choices = [puzzle for puzzle in collection(variant).values() if puzzle.grade in _DAILY_GRADES]
    return choices[day % len(choices)]


def following(variant: Variant, current: str, grade: int, tried: Collection[str]) -> Puzzle:
    """Choose an untried puzzle, as near the grade as there is one.

    The search goes on from the current puzzle's id, so that a skipped one is the last to come back.
    """

    def order(puzzle: Puzzle) -> tuple[bool, bool, int, int, bool]:
        return puzzle.id == current, puzzle.id in tried, abs(puzzle.grade - grade), -puzzle.grade, puzzle.id < current

    return min(collection(variant).values(), key=order)
