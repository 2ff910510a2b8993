"""The player's finished games, indexed a few at a time."""

from typing import NamedTuple

from checkers_core.app.coaching.protocol import Request
from checkers_core.app.fields import Json
from checkers_core.app.past_games import replayed
from checkers_core.app.saved_game import HUMAN
from checkers_core.coach.position_index import PositionIndex
from checkers_core.engine.thinking import Thinking
from checkers_core.rules.side import Side
from checkers_core.rules.variant import Variant

_STEP = 40


class OwnGame(NamedTuple):
    """What is kept of a game, beside its positions."""

    id: str
    result: str
    side: Side
    opponent: str
    plies: int


class OwnGames:
    """Reading can be dropped at any pause, and goes on from there."""

    def __init__(self) -> None:
        """Begin with none."""
        self.games: list[OwnGame] = []
        self.positions: dict[Variant, PositionIndex] = {}
        """A game's number there is its place among the `games`."""
        self.ids: set[str] = set()
        """Of all games, read or not."""
        self.unread: list[tuple[str, Json]] = []

    @property
    def progress(self) -> float | None:
        """How much is read, from 0 to 1, or None once all is."""
        return 1 - len(self.unread) / len(self.ids) if self.unread else None

    def read_more(self) -> Thinking[None]:
        """Read a few more games. A damaged one is passed over."""
        for _ in range(min(_STEP, len(self.unread))):
            game_id, value = self.unread.pop()
            if saved := replayed(value, game_id):
                game = saved.game
                side = Side.RED if saved.players[Side.RED] == HUMAN else Side.WHITE
                index = self.positions.setdefault(game.variant, PositionIndex(game.variant))
                index.add(len(self.games), game.positions[0], game.moves)
                self.games.append(OwnGame(game_id, game.result, side, saved.players[side.other], len(game.moves)))
            yield


_cache: list[OwnGames] = []
"""Empty in a new worker."""


def indexed(request: Request, *, is_fresh: bool) -> OwnGames:
    """Give the index. If it has to be fresh, it takes in the games that were stored since, or begins again."""
    if is_fresh or not _cache:
        stored = request.all_stored("past")
        if not _cache or _cache[0].ids - stored.keys():
            _cache[:] = [OwnGames()]
        _cache[0].unread += [each for each in stored.items() if each[0] not in _cache[0].ids]
        _cache[0].ids = set(stored)
    return _cache[0]
