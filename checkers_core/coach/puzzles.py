"""The puzzles: which one comes next, and what a try at one comes to. `tools.puzzles` mines them."""

from binascii import crc32
from collections.abc import Collection, Iterable
from enum import StrEnum
from functools import cache
from typing import NamedTuple, Self

from checkers_core import words
from checkers_core.coach.material import lead_of
from checkers_core.engine import knowledge
from checkers_core.engine.analysis import Limit, deepen
from checkers_core.engine.thinking import Thinking
from checkers_core.errors import CheckersError
from checkers_core.rules.game import Game
from checkers_core.rules.move import Move
from checkers_core.rules.position import Position
from checkers_core.words import puzzles as phrases

TOP_GRADE = 5
STEPS_A_GRADE = 4
_DAILY_GRADES = (2, 3, 4)
_REFUTATION = Limit(nodes=15_000)


class Puzzle(NamedTuple):
    """A position that one line wins. It is kept as text, so that reading hundreds costs no time."""

    id: str
    grade: int
    before: str
    """The FEN before the opponent's `slip`."""
    slip: str
    line: tuple[str, ...]
    """The solver's moves and the replies, in turn. The solver's is the last."""

    @classmethod
    def from_row(cls, row: str) -> Self:
        """Read a line of the data file."""
        name, grade, before, slip, *line = row.split()
        return cls(name, int(grade), before, slip, tuple(line))

    @property
    def row(self) -> str:
        """The puzzle as a line of the data file."""
        return " ".join([self.id, str(self.grade), self.before, self.slip, *self.line])

    def game(self, plies: int = 0) -> Game:
        """Give the game after the slip and so much of the line."""
        game = Game(self.before)
        for move in (self.slip, *self.line[:plies]):
            game.play(move)
        return game


class Result(StrEnum):
    """How the first attempt at a puzzle went."""

    SOLVED = "solved"
    HELPED = "helped"
    FAILED = "failed"


class Refutation(NamedTuple):
    """The play that follows a wrong try, and what it comes to."""

    line: list[Move]
    text: str


def id_of(position: Position) -> str:
    """Name a puzzle by its position alone, so that a player's results outlast any one set."""
    return f"{crc32(position.fen.encode()):08x}"


@cache
def collection() -> dict[str, Puzzle]:
    """Give every puzzle, in the order of the ids, which is as good as shuffled."""
    rows = knowledge.read(knowledge.PUZZLES).decode().splitlines()
    return {puzzle.id: puzzle for puzzle in sorted(map(Puzzle.from_row, rows))}


def named(name: str) -> Puzzle:
    """Find a puzzle by its id."""
    if name not in collection():
        raise CheckersError(phrases.NO_SUCH_PUZZLE.format(text=words.quoted(name)))
    return collection()[name]


def daily(day: int) -> Puzzle:
    """Give everyone the same puzzle of a middling grade, for a date given in days since 1970."""
    choices = [puzzle for puzzle in collection().values() if puzzle.grade in _DAILY_GRADES]
    return choices[day % len(choices)]


def rating(log: Iterable[tuple[int, Result]]) -> int:
    """Count the steps climbed, given each puzzle's grade and result, oldest first.

    Solving an easier puzzle than one's grade proves nothing, and nor does failing a harder one.
    """
    steps = 0
    for grade, result in log:
        if result is Result.SOLVED and grade >= grade_at(steps):
            steps = min(steps + 1, TOP_GRADE * STEPS_A_GRADE)
        elif result is Result.FAILED and grade <= grade_at(steps):
            steps = max(steps - 1, 0)
    return steps


def grade_at(steps: int) -> int:
    """Give the grade that suits a rating."""
    return min(1 + steps // STEPS_A_GRADE, TOP_GRADE)


def following(current: str, grade: int, tried: Collection[str]) -> Puzzle:
    """Choose an untried puzzle, as near the grade as there is one. Going round by id brings a skipped one back last."""

    def order(puzzle: Puzzle) -> tuple[bool, bool, int, int, bool]:
        return puzzle.id == current, puzzle.id in tried, abs(puzzle.grade - grade), -puzzle.grade, puzzle.id < current

    return min(collection().values(), key=order)


def refute(game: Game) -> Thinking[Refutation]:
    """Play the best answer to the wrong try that ends `game`, and the captures that follow. Then count the pieces."""
    solver = game.position.turn.other
    sides = {"side": words.SIDES[solver], "other": words.SIDES[solver.other]}
    start = len(game.moves)
    while (moves := game.legal_moves) and (len(game.moves) == start or moves[0].captures):
        if len(moves) > 1:
            moves = (yield from deepen(game, moves, _REFUTATION, tables=True, clock=None)).line
        game.play(moves[0])
    line = game.moves[start:]
    lead = lead_of(game.position) * (1 if game.position.turn is solver else -1)
    count = phrases.LEVEL if lead == 0 else phrases.BEHIND if lead < 0 else phrases.AHEAD_FOR_NOW
    answer = phrases.ANSWERS.format(move=words.path(line[0].path), **sides)
    return Refutation(line, f"{answer} {count.format(pieces=words.pieces(abs(lead)), **sides)}")
