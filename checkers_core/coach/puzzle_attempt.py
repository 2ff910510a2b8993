"""One puzzle on the board, from the opponent's slip to the end of its line."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Self

from checkers_core.coach.material import lead_of, secures
from checkers_core.coach.puzzles import UNGRADED, Puzzle
from checkers_core.engine.analysis import Limit, deepen
from checkers_core.engine.thinking import Thinking
from checkers_core.rules.game import Game
from checkers_core.rules.move import Move
from checkers_core.rules.options import Rules

REFUTATION_NODES = 15_000
_SLIP_TRY_AND_ANSWER = 3


class Phase(StrEnum):
    """What an attempt is waiting for, or how it ended."""

    MOVING = "moving"
    """The coach has a move to play."""
    ASKING = "asking"
    REFUTED = "refuted"
    """A wrong try and its answer are on the board."""
    SOLVED = "solved"
    SHOWN = "shown"
    """The coach has played the solution."""


@dataclass(frozen=True)
class Attempt:
    """A puzzle and what has happened in it. Each action gives a new attempt."""

    puzzle: Puzzle
    played: tuple[str, ...] = ()
    """The moves on the board, of which the slip is the first."""
    queued: tuple[str, ...] = ()
    """The moves that the coach is about to play."""
    hints: int = 0
    """How many have been given for the move that is to be found."""
    is_aided: bool = False
    """Whether there has been a hint or a wrong try."""
    is_revealed: bool = False

    @classmethod
    def begin(cls, puzzle: Puzzle) -> Self:
        """Start before the slip, so that the solver sees it played."""
        return cls(puzzle, queued=(puzzle.slip,))

    @cached_property
    def game(self) -> Game:
        """The game on the board."""
        return _replay(self.puzzle, self.played)

    @cached_property
    def plies(self) -> int:
        """How much of the puzzle's line has been played, or of moves that do as well, before any wrong try."""
        line = self.puzzle.line
        for ply, (played, taught) in enumerate(zip(self.played[1:], line, strict=False)):
            if played != taught:
                position, move = self.game.positions[ply + 1], self.game.moves[ply + 1]
                if not self.puzzle.accepts(ply, position, move, self.puzzle.game(ply + 1).moves[-1]):
                    return ply
        return min(len(self.played[1:]), len(line))

    @property
    def is_wrong(self) -> bool:
        """Whether the moves on the board have left the line."""
        return self.plies < len(self.played) - 1

    @property
    def phase(self) -> Phase:
        """How the attempt stands."""
        if self.queued:
            return Phase.MOVING
        if self.is_wrong:
            return Phase.REFUTED
        if self.plies < len(self.puzzle.line):
            return Phase.ASKING
        return Phase.SHOWN if self.is_revealed else Phase.SOLVED

    @property
    def is_reachable(self) -> bool:
        """Whether the moves, with those queued, end at a solver's turn, in a refutation, or at the end of the line."""
        end = Attempt(self.puzzle, (*self.played, *self.queued))
        if end.played[:1] != (self.puzzle.slip,):
            return False
        if end.is_wrong:
            return end.plies % 2 == 0 and len(end.played) >= end.plies + _SLIP_TRY_AND_ANSWER
        return end.plies % 2 == 0 or end.plies == len(self.puzzle.line)

    @property
    def can_be_helped(self) -> bool:
        """Whether a hint or the solution may be asked for."""
        return self.phase in {Phase.ASKING, Phase.REFUTED}

    @property
    def lead(self) -> int:
        """How many more pieces the solver has than the opponent."""
        position = self.game.position
        return lead_of(position) if position.turn is self.puzzle.solver else -lead_of(position)

    @property
    def move_to_find(self) -> Move:
        """The solver's next move in the line."""
        return self.puzzle.game(self.plies + 1).moves[-1]

    @property
    def refuting_move(self) -> Move:
        """The opponent's first answer to a wrong try, once it is on the board."""
        _slip, *after_slip = self.game.moves
        return after_slip[self.plies + 1]

    def tried(self, move: str) -> Thinking[Self]:
        """Play the solver's move, and queue the line's reply to it, or else its refutation."""
        game = _replay(self.puzzle, self.played)
        after = replace(self, played=(*self.played, game.play(move).numbered))
        if after.is_wrong:
            return replace(
                after, queued=(yield from _refutation(game, keeps_level=self.puzzle.grade != UNGRADED)), is_aided=True
            )
        return replace(after, queued=self.puzzle.line[after.plies : after.plies + 1], hints=0)

    def advanced(self) -> Self:
        """Play the first queued move."""
        return replace(self, played=(*self.played, self.queued[0]), queued=self.queued[1:])

    def retried(self) -> Self:
        """Take back any wrong try."""
        return replace(self, played=self.played[: 1 + self.plies])

    def hinted(self) -> Self:
        """Take back any wrong try, and count a hint. One at the only legal move tells nothing, so it is no aid."""
        retried = self.retried()
        return replace(retried, hints=self.hints + 1, is_aided=self.is_aided or len(retried.game.legal_moves) > 1)

    def revealed(self) -> Self:
        """Take back any wrong try, and queue the rest of the line."""
        return replace(self.retried(), queued=self.puzzle.line[self.plies :], is_revealed=True)


def _replay(puzzle: Puzzle, moves: tuple[str, ...]) -> Game:
    game = Game(puzzle.before, Rules(draw_plies=None), puzzle.variant)
    for move in moves:
        game.play(move)
    return game


def level_answers(game: Game) -> Thinking[list[Move]]:
    """Give the moves that leave the side to move no piece down once the captures are over."""
    answers = []
    for move in game.legal_moves:
        if (yield from secures(game, move, lead=0, plies=0)):
            answers.append(move)  # noqa: PERF401 - a comprehension cannot yield
    return answers


def _refutation(game: Game, *, keeps_level: bool) -> Thinking[tuple[str, ...]]:
    """Play the best answer to the move that ends `game`, and the captures that follow. Give those moves.

    The engine may prefer to give up a piece and win it back later, but that would stop with the solver a piece up and
    told that they had failed. So the answer `keeps_level` the count, or better. Every puzzle of the set allows one.
    """
    start, defender = len(game.moves), game.position.turn
    moves: list[Move]
    while (moves := game.legal_moves) and (len(game.moves) == start or moves[0].captures):
        if keeps_level and game.position.turn is defender:
            moves = yield from level_answers(game)
        if len(moves) > 1:
            moves = (yield from deepen(game, moves, Limit(nodes=REFUTATION_NODES), tables=True, clock=None)).line
        game.play(moves[0])
    return tuple(move.numbered for move in game.moves[start:])
