"""The text of a line of moves, with its numbers, comments and variations."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from checkers_core.notation.pdn.record import Record, Step
from checkers_core.notation.short_moves import shortened
from checkers_core.rules.move import Move
from checkers_core.rules.options import Rules
from checkers_core.rules.position import Position
from checkers_core.rules.side import Side

CommentStyle = Callable[[str], list[str]]
"""Gives a comment's text as one piece, or no piece if it is empty."""


class Turn(NamedTuple):
    """Where a move is played. An even `ply` carries the move's number."""

    position: Position
    rules: Rules
    ply: int

    def written(self, move: Move) -> str:
        """Write a move in the rule set's own notation."""
        return shortened(move, self.position, self.rules, self.position.variant.square_name)

    def numbered(self, move: Move) -> str:
        """Write a move as `3. 9-14` or `3... 22-17`."""
        return f"{self.ply // 2 + 1}{'...' if self.ply % 2 else '.'} {self.written(move)}"


def first_turn(record: Record) -> Turn:
    """Number the move of the side that moves first. From a FEN that is always White, as other programs expect."""
    tree = record.tree
    return Turn(tree.start, tree.rules, int(bool(record.tags.get("FEN")) and tree.start.turn is Side.RED))


def turns(line: list[Step], turn: Turn) -> Iterator[tuple[Step, Turn]]:
    """Pair each step of a line with where it is played."""
    for step in line:
        yield step, turn
        turn = Turn(turn.position.after(step.move), turn.rules, turn.ply + 1)


def pieces(line: list[Step], first: Turn, comment: CommentStyle) -> list[str]:
    """List the pieces of a line's text, none of which is broken across rows."""
    found: list[str] = []
    for step, turn in turns(line, first):
        # A number is not repeated after a comment, since some readers then lose count.
        move = turn.numbered(step.move) if turn.ply % 2 == 0 or turn is first else turn.written(step.move)
        found += [*comment(step.before), move + step.mark, *annotations(step, turn, comment)]
    return found


def annotations(step: Step, turn: Turn, comment: CommentStyle) -> list[str]:
    """List the pieces that follow a move and its mark: its glyphs, its comment and its variations."""
    found = [*(f"${glyph}" for glyph in step.glyphs), *comment(step.comment)]
    for variation in filter(None, step.variations):
        inner = pieces(variation, turn, comment)
        inner[0] = f"({inner[0]}"
        inner[-1] += ")"
        found += inner
    return found
