"""The player's finished games, indexed a few at a time."""

from contextlib import suppress
from typing import NamedTuple

from checkers_core.app.coaching.protocol import Request
from checkers_core.app.fields import Json
from checkers_core.app.past_games import unpacked
from checkers_core.app.saved_game import FRIEND, HUMAN, SavedGame
from checkers_core.coach.position_index import PositionIndex
from checkers_core.engine.thinking import Thinking
from checkers_core.errors import CheckersError
from checkers_core.rules.side import Side
from checkers_core.rules.variant import Variant

_STEP = 40


class OwnGame(NamedTuple):
    """What is kept of a game, beside its positions."""

    id: str
    result: str
    side: Side | None
    """None if both were played on this device."""
    opponent: str
    plies: int
    at: int | None
    """When it ended, unless the records know that."""


class OwnGames:
    """Reading can be dropped at any pause, and goes on from there."""

    def __init__(self) -> None:
        """Begin with none."""
        self.games: list[OwnGame] = []
        self.positions: dict[Variant, PositionIndex] = {}
        """A game's number there is its place among the `games`."""
        self.stored: dict[str, Json] = {}
        """All games by their ids, read or not."""
        self.unread: list[tuple[str, Json]] = []

    @property
    def progress(self) -> float | None:
        """How much is read, from 0 to 1, or None once all is."""
        return 1 - len(self.unread) / len(self.stored) if self.unread else None

    def read_more(self) -> Thinking[None]:
        """Read a few more games. One that is damaged or not over is passed over."""
        for _ in range(min(_STEP, len(self.unread))):
            game_id, value = self.unread.pop()
            with suppress(CheckersError):
                saved = SavedGame.from_json(value["game"] if "counted" in value else unpacked(value, game_id))
                if saved.game.outcome:
                    self._add(saved, value.get("at"))
            yield

    def _add(self, saved: SavedGame, at: int | None) -> None:
        game, side = saved.game, saved.human_side(Side.RED)
        opponent = saved.players[side.other]
        index = self.positions.setdefault(game.variant, PositionIndex(game.variant))
        index.add(len(self.games), game.positions[0], game.moves)
        own_side = None if opponent == HUMAN else side
        self.games.append(OwnGame(saved.id, game.result, own_side, opponent, len(game.moves), at))


_cache: list[OwnGames] = []
"""Empty in a new worker."""


def indexed(request: Request, *, is_fresh: bool) -> OwnGames:
    """Give the index. If it has to be fresh, it takes in the games that were stored since, or begins again."""
    if is_fresh or not _cache:
        stored = request.all_stored("past") | _between_people(request)
        if not _cache or any(stored.get(game.id) != _cache[0].stored[game.id] for game in _cache[0].games):
            _cache[:] = [OwnGames()]
        own = _cache[0]
        waiting = dict(own.unread)
        own.unread = [
            (name, value) for name, value in stored.items() if name in waiting or own.stored.get(name) != value
        ]
        own.stored = stored
    return _cache[0]


def _between_people(request: Request) -> dict[str, Json]:
    """Give the games with a friend or at one device, which the records do not hold. The house rule is left out."""
    return {
        game_id: {"game": value["game"], "counted": False, "at": value.get("at")}
        for game_id, value in request.all_stored("game").items()
        if set(value["game"]["players"].values()) in ({HUMAN}, {HUMAN, FRIEND})
        and value["game"]["rules"]["mustCapture"]
    }
