"""One `go`: choosing a move within the GUI's limits, and telling it how the search stands."""

import sys
from collections.abc import Callable
from dataclasses import replace
from math import copysign, inf
from random import Random

from checkers_core.cli.hub.limits import Limits
from checkers_core.cli.hub.notation import Notation
from checkers_core.cli.hub.syntax import write_line
from checkers_core.engine.analysis import Analysis, Limit, deepen
from checkers_core.engine.book import book_moves
from checkers_core.engine.players import Level, Serious
from checkers_core.engine.scores import DECIDED, WIN
from checkers_core.engine.thinking import Clock, Thinking
from checkers_core.engine.transpositions import HashTable
from checkers_core.rules.game import Game
from checkers_core.rules.move import Move

_WIN_IN_HUNDREDTHS = 10_000
"""Clients read a score of 100 men, less a hundredth for each ply, as a win."""


class Search:
    """A search that can be stopped at any pause. While it ponders, its time does not run."""

    def __init__(
        self, game: Game, notation: Notation, limits: Limits, send: Callable[[str], None], clock: Clock
    ) -> None:
        """Get ready. The time runs from `start_clock`."""
        self._game, self._notation, self._limits, self._send, self._clock = game, notation, limits, send, clock
        self._began, self._deadline = clock(), inf

    def start_clock(self) -> None:
        """Let the time for this move run from now, unless it runs already."""
        self._deadline = min(self._deadline, self._clock() + self._limits.seconds)

    def stop(self) -> None:
        """End soon, with the best move so far."""
        self._deadline = -inf

    def _engine_clock(self) -> float:
        """Stand still, and jump past any limit when it is time to stop. So the engine need not know of pondering."""
        return inf if self._clock() >= self._deadline else 0

    def play_as(self, level: Level, seed: int, *, book: bool) -> Thinking[str]:
        """Give the `done` line of a lower level, which keeps its own depth or nodes."""
        if isinstance(level, Serious):
            level = replace(level, book=book)
        return self._done([(yield from level.think(self._game, seed, self._engine_clock))])

    def play_best(self, table: HashTable, seed: int, *, book: bool) -> Thinking[str]:
        """Give the `done` line at full strength. A forced move and a book move take no time."""
        game = self._game
        if len({game.position.after(move) for move in game.legal_moves}) == 1:
            return self._done(game.legal_moves[:1])
        if book and (known := book_moves(game.position, game.legal_moves)):
            return self._done([Random(seed + len(game.moves)).choice(known)])
        return (yield from self.analyse(table))

    def analyse(self, table: HashTable) -> Thinking[str]:
        """Search whatever the position is, and give the `done` line."""
        game = self._game
        limit = Limit(nodes=self._limits.nodes, depth=self._limits.depth, seconds=sys.maxsize)
        found = yield from deepen(
            game, game.legal_moves, limit, tables=True, clock=self._engine_clock, table=table, report=self._inform
        )
        self._inform(found)
        return self._done(found.line or [found.move])

    def _inform(self, found: Analysis) -> None:
        seconds, score = self._clock() - self._began, found.score
        if abs(score) > DECIDED:
            score -= int(copysign(WIN - _WIN_IN_HUNDREDTHS, score))
        self._send(
            write_line(
                "info",
                depth=found.depth,
                score=f"{score / 100:.2f}",
                nodes=found.nodes,
                time=f"{seconds:.3f}",
                nps=f"{found.nodes / seconds / 1e6:.3f}" if seconds else None,
                pv=" ".join(map(self._notation.write_move, found.line)) or None,
            )
        )

    def _done(self, line: list[Move]) -> str:
        move, *later = map(self._notation.write_move, line)
        return write_line("done", move=move, ponder=later[0] if later else None)
