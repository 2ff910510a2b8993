"""The serious levels with the twin's search in place of Python's: the same moves, some twenty times sooner."""

from dataclasses import asdict, dataclass
from functools import cache

from checkers_core import Game, Limit, Move, Rules, probe
from checkers_core.engine import knowledge
from checkers_core.engine.endgames import MATERIALS
from checkers_core.engine.levels import LEVELS
from checkers_core.engine.players import Serious
from checkers_core.engine.scores import in_hundredths
from checkers_core.engine.thinking import Clock, Thinking
from checkers_core.rules.variants import ENGLISH
from tools import twin
from tools.twin.tables import solve


@cache
def get_ready(*, tables: bool) -> int:
    """Load what the search needs, and give the shipped net."""
    if tables:
        solve(MATERIALS)
    net: int = twin.library().new_net(knowledge.read(ENGLISH, knowledge.PATTERNS))
    return net


def opinion(game: Game, candidates: list[Move], nodes: int, *, tables: bool) -> twin.Opinion:
    """Search as `analysis.deepen` does. The opinion's `move` is an index into `candidates`."""
    if game.rules != Rules():
        raise ValueError("The twin knows only the standard rules")
    past = [twin.board(position) for position in game.positions[-game.quiet_plies - 1 :]]
    changes = {path: rest for *rest, path in game.rules.raw_moves(game.position.raw)}
    steps = [twin.Step(*changes[move.path], index) for index, move in enumerate(candidates)]
    found: twin.Opinion = twin.library().opinion_of(
        get_ready(tables=tables),
        (twin.Board * len(past))(*past),
        game.quiet_plies,
        (twin.Step * len(steps))(*steps),
        len(steps),
        nodes,
        tables,
    )
    return found


@dataclass(frozen=True)
class Compiled(Serious):
    def search(
        self, game: Game, candidates: list[Move], limit: Limit, clock: Clock | None
    ) -> Thinking[tuple[Move, int]]:
        if self.tables and probe(game.position):
            return (yield from super().search(game, candidates, limit, clock))
        assert limit.nodes
        found = opinion(game, candidates, limit.nodes, tables=self.tables)
        return candidates[int(found.move)], in_hundredths(found.score)


TWINS = {f"{name}-twin": Compiled(**asdict(level)) for name, level in LEVELS.items() if isinstance(level, Serious)}


def fastest(name: str) -> str:
    """Name the arena's quickest player that makes a level's moves."""
    return f"{name}-twin" if f"{name}-twin" in TWINS else name
