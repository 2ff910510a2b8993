"""The serious levels with the twin's search in place of Python's: the same moves, some twenty times sooner."""

from dataclasses import asdict, dataclass
from functools import cache
from weakref import WeakKeyDictionary, finalize

from checkers_core import Game, Limit, Move
from checkers_core.engine import knowledge
from checkers_core.engine.endgames import in_tables
from checkers_core.engine.levels import LEVELS
from checkers_core.engine.players import Serious
from checkers_core.engine.scores import in_hundredths
from checkers_core.engine.search import MOST_PLIES
from checkers_core.engine.thinking import Clock, Thinking
from checkers_core.engine.transpositions import HashTable
from checkers_core.rules.variant import Variant
from tools import twin
from tools.twin.tables import load_shipped

MOVES_KEPT = 8
"""A hash table that is kept has room for this many searches, or more, and is emptied when it is full."""

_searches: WeakKeyDictionary[HashTable, int] = WeakKeyDictionary()


@cache
def get_ready(variant: Variant, *, tables: bool) -> tuple[int, bytes]:
    """Load what the search needs, and give the shipped net and move order. Call it before starting any threads."""
    if tables:
        load_shipped(variant)
    net = twin.library(variant).new_net(knowledge.read(variant, knowledge.PATTERNS))
    return net, knowledge.read(variant, knowledge.POLICY)


def opinion(
    game: Game, candidates: list[Move], nodes: int, *, tables: bool, table: HashTable | None = None
) -> twin.Opinion:
    """Search as `analysis.deepen` does. The opinion's `move` is an index into `candidates`."""
    variant, library = game.variant, twin.library(game.variant)
    if not game.rules.must_capture or game.rules.draw_plies != variant.draw_plies:
        raise ValueError("The twin knows only the standard rules")
    room = nodes * MOVES_KEPT if table else nodes
    table = table or HashTable()
    if table not in _searches:
        kind = twin.SHIPPED_TABLES if tables else twin.NO_TABLES
        _searches[table] = library.new_search(*get_ready(variant, tables=tables), room, kind)
        finalize(table, library.free_search, _searches[table])
    past = [twin.board(position) for position in game.positions[-game.quiet_plies - 1 :]]
    changes = {path: rest for *rest, path in game.rules.raw_moves(game.position.raw, variant)}
    steps = [twin.Step(*changes[move.path], index) for index, move in enumerate(candidates)]
    found: twin.Opinion = library.opinion_of(
        _searches[table],
        (twin.Board * len(past))(*past),
        game.quiet_plies,
        min(game.running_endings.values(), default=MOST_PLIES + 1),
        nodes,
        (twin.Step * len(steps))(*steps),
        len(steps),
    )
    table.nodes += found.nodes
    return found


@dataclass(frozen=True)
class Compiled(Serious):
    def search(
        self, game: Game, candidates: list[Move], limit: Limit, clock: Clock | None, table: HashTable | None
    ) -> Thinking[tuple[Move, int]]:
        if self.tables and in_tables(game.position):
            return (yield from super().search(game, candidates, limit, clock, table))
        assert limit.nodes
        found = opinion(game, candidates, limit.nodes, tables=self.tables, table=table)
        return candidates[int(found.move)], in_hundredths(found.score, game.variant)


TWINS = {f"{name}-twin": Compiled(**asdict(level)) for name, level in LEVELS.items() if isinstance(level, Serious)}


def fastest(name: str) -> str:
    """Name the arena's quickest player that makes a level's moves."""
    return f"{name}-twin" if f"{name}-twin" in TWINS else name
