"""How the computer keeps to its clock."""

from dataclasses import dataclass, replace
from typing import TypeVar

from checkers_core.app.saved_game import SavedGame
from checkers_core.engine.players import Casual, Level, Serious
from checkers_core.engine.thinking import Clock, Thinking, until
from checkers_core.engine.transpositions import HashTable
from checkers_core.rules.game import Game
from checkers_core.rules.move import Move

T = TypeVar("T")

_MOVES_TO_COME = 30
_RESERVE_SECONDS = 3.0
"""Never planned with: each move also costs the time that it takes to reach the board."""
_LEAST_SECONDS = 0.01
_OVERRUN = 3
"""Work that knows no time limit of its own is dropped after this many shares."""
_IN_A_HURRY = Casual(plies=2)


@dataclass(frozen=True, slots=True)
class Pace:
    """The time for one move."""

    clock: Clock | None
    share: float | None = None
    """In seconds. None if the game's clock is not running."""

    def within(self, work: Thinking[T]) -> Thinking[T | None]:
        """Do the work, but give None if it takes far more than the share."""
        clock = self.clock
        if clock is None or self.share is None:
            return (yield from work)
        deadline = clock() + _OVERRUN * self.share
        return (yield from until(work, lambda: clock() > deadline))

    def think(self, level: Level, game: Game, seed: int, table: HashTable) -> Thinking[Move]:
        """Choose the level's move, or a hastier one if time is short."""
        if self.share is not None and isinstance(level, Serious):
            level = replace(level, seconds=min(level.seconds, self.share))
        move = yield from self.within(level.think(game, seed, self.clock, table))
        return move or (yield from _IN_A_HURRY.think(game, seed))


def pace_of(saved: SavedGame, clock: Clock | None) -> Pace:
    """Share out the time of the side to move."""
    if not (saved.clock and saved.clock.is_running(saved.game)):
        return Pace(clock)
    spare = saved.clock.left(saved.game, saved.game.turn) / 1000 - _RESERVE_SECONDS
    share = spare / _MOVES_TO_COME + saved.clock.increment / 1000 / 2
    return Pace(clock, max(_LEAST_SECONDS, min(share, spare / (2 * _OVERRUN))))
