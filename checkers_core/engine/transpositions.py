"""The hash table, which saves searching a position again when another order of moves reaches it."""

from collections.abc import Iterator

from checkers_core.engine.thinking import Thinking
from checkers_core.rules.game import Game
from checkers_core.rules.generator import RawPosition, raw_moves
from checkers_core.rules.move import Move, move_of
from checkers_core.rules.position import Position

Entry = tuple[int, int, int, int, int]
"""The depth searched, the kind of bound, the score, the best move and the count of quiet plies.

The move is an index into the generator's `STEPS`, or into the position's captures if it has any.
"""

UPPER, LOWER, EXACT = range(3)
NO_MOVE = -1
MOST_ENTRIES = 200_000
MOST_LEAVES = 120_000
_ENTRIES_BETWEEN_PAUSES = 4_000


class HashTable:
    """What searches have learnt. One that is kept through a game gives each search a start."""

    def __init__(self) -> None:
        """Begin empty."""
        self.entries: dict[RawPosition, Entry] = {}
        """The whole position is the key, so there are no collisions."""
        self.leaves: dict[RawPosition, int] = {}
        """The scores at the horizon: the evaluation, once any captures have been played out."""
        self.history: list[list[int]] = []
        """The history heuristic, by the side to move and the step: the lower its value, the sooner it is tried."""
        self.nodes = 0
        """Those of all the analyses that have used it."""
        self._subject: object = None

    def prepare(self, game: Game, *, tables: bool) -> None:
        """Forget what was learnt under other rules."""
        if self._subject != (subject := (game.variant, game.rules, tables)):
            self._subject, self.entries, self.leaves = subject, {}, {}
            self.history = [[0] * len(game.variant.generator.STEPS) for _ in range(2)]

    def make_room(self, pieces: int) -> Thinking[None]:
        """Drop positions with more than `pieces`, which cannot come up again, and then the cheapest to search again."""
        entries, least_depth = self.entries, 0
        while len(entries) > MOST_ENTRIES // 2:
            for count, key in enumerate([*entries]):
                if not count % _ENTRIES_BETWEEN_PAUSES:
                    yield
                if key in entries and (entries[key][0] < least_depth or (key[1] | key[2]).bit_count() > pieces):
                    del entries[key]
            least_depth += 8 + least_depth // 2

    def expected_line(self, position: Position) -> Iterator[Move]:
        """Follow the stored best moves, and the forced ones, until they end or a position repeats."""
        seen, generator = set(), position.variant.generator
        while position not in seen and (legal := raw_moves(generator, position.raw, must_capture=True)):
            seen.add(position)
            best = self.entries[position.raw][3] if position.raw in self.entries else NO_MOVE
            if len(legal) > 1 and best == NO_MOVE:
                return
            _, captured, _, _ = legal[0]
            move = move_of(
                legal[0] if len(legal) == 1 else (legal if captured else generator.STEPS)[best], position.variant
            )
            yield move
            position = position.after(move)
