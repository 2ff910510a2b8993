"""The two clocks of a timed game. They only add up what they are told: the page measures the time."""

from __future__ import annotations

from dataclasses import dataclass

from checkers_core.app.fields import Json, RequestError, field, list_field, nullable_field
from checkers_core.language import tr
from checkers_core.rules.game import Game
from checkers_core.rules.outcome import Outcome, Reason
from checkers_core.rules.side import Side

_LONGEST = 24 * 60 * 60 * 1000


@dataclass(slots=True)
class GameClock:
    """All times are milliseconds."""

    base: int
    increment: int
    spent: list[int]
    """The thinking time of each ply."""
    free_plies: int
    """Those before the clocks start: any that were dealt, and one more for each side. They earn no increment."""

    @classmethod
    def from_json(cls, value: Json, game: Game, ballot_plies: int) -> GameClock:
        """Read a game's clock. A past game keeps no `spent`, and only a live game says how many plies were `dealt`."""
        base, increment = field(value, "base", int), field(value, "increment", int)
        if not (0 < base <= _LONGEST and 0 <= increment <= _LONGEST):
            raise RequestError(tr("A clock needs some time to start with, and gives at most a day."))
        plies = len(game.moves)
        spent = list_field(value, "spent", int) or [0] * plies
        if len(spent) != plies or any(ms < 0 for ms in spent):
            raise RequestError(tr("The clock must have one time for each move, and none below zero."))
        dealt = nullable_field(value, "dealt", int) or ballot_plies
        return cls(base, increment, spent, max(0, dealt) + len(Side))

    def to_json(self, ballot_plies: int) -> Json:
        """Write what `from_json` reads."""
        dealt = self.free_plies - len(Side)
        value = {"base": self.base, "increment": self.increment, "spent": self.spent.copy()}
        return value if dealt == ballot_plies else value | {"dealt": dealt}

    def left(self, game: Game, side: Side) -> int:
        """Give a side's time as the current turn began."""
        if game.declared == Outcome(side.other, Reason.TIME):
            return 0
        timed = list(zip(game.positions, self.spent, strict=False))[self.free_plies :]
        return self.base + sum(self.increment - ms for position, ms in timed if position.turn is side)

    def is_running(self, game: Game) -> bool:
        """Tell whether the side to move is using up its time."""
        return len(self.spent) >= self.free_plies and not game.outcome

    def is_exceeded(self, game: Game, ms: int) -> bool:
        """Tell whether the side to move loses by thinking for so long."""
        return self.is_running(game) and ms > self.left(game, game.turn)

    def follow(self, game: Game, ms: int = 0) -> None:
        """Keep up with the game: a new ply took `ms`, and a ply that was taken back returns its time."""
        del self.spent[len(game.moves) :]
        for ply in range(len(self.spent), len(game.moves)):
            self.spent.append(ms if ply >= self.free_plies else 0)

    def view(self, game: Game) -> Json:
        """Give what the page counts down from."""
        return {"left": {side: self.left(game, side) for side in Side}, "isRunning": self.is_running(game)}
