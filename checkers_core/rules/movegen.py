"""The `Generator` for English, which is tuned for speed."""

from itertools import product

from checkers_core.rules.bitboards import BIT, BITS, BOARD, RED_HOME_ROW, SQUARE, WHITE_HOME_ROW, shifted, squares_of
from checkers_core.rules.generator import RawMove

_RED_FORWARD = (4, 5)
_WHITE_FORWARD = (-4, -5)
_ALL_WAYS = _RED_FORWARD + _WHITE_FORWARD
_MOST_STEPS_CACHED = 2_000
_MOST_JUMPS_CACHED = 200
_LONGEST_REACH = 3  # Hops in one direction

STEPS: list[RawMove] = []
"""Every plain move that a red or white man or king could ever make. `steps` gives indexes into it."""


class _StepTable:
    """The steps of one kind of piece in one direction.

    Looping over bits is slow in Python, so the steps for a whole set of free targets are cached.
    """

    def __init__(self, direction: int, *, king: bool) -> None:
        self.cache: dict[int, tuple[int, ...]] = {}
        self._step_to: dict[int, int] = {}
        far_row = WHITE_HOME_ROW if direction > 0 else RED_HOME_ROW
        for square, origin in BIT.items():
            if target := shifted(origin, direction):
                self._step_to[SQUARE[target]] = len(STEPS)
                crowns = origin | target if king else target & far_row
                STEPS.append((origin | target, 0, crowns, (square, SQUARE[target])))

    def compute(self, targets: int) -> tuple[int, ...]:
        if targets not in self.cache:
            if len(self.cache) >= _MOST_STEPS_CACHED:
                self.cache.clear()
            self.cache[targets] = tuple([self._step_to[square] for square in squares_of(targets)])
        return self.cache[targets]


_RED_MEN = [_StepTable(direction, king=False) for direction in _RED_FORWARD]
_WHITE_MEN = [_StepTable(direction, king=False) for direction in _WHITE_FORWARD]
_RED_KINGS = [_StepTable(direction, king=True) for direction in _ALL_WAYS]
_WHITE_KINGS = [_StepTable(direction, king=True) for direction in _ALL_WAYS]
_MEN_CACHES = [tuple(table.cache for table in tables) for tables in (_WHITE_MEN, _RED_MEN)]
_KING_CACHES = [tuple(table.cache for table in tables) for tables in (_WHITE_KINGS, _RED_KINGS)]


def steps(red_to_move: bool, own: int, other: int, kings: int) -> tuple[int, ...]:
    """List the moves that capture nothing, as indexes into `STEPS`."""
    empty = BOARD ^ own ^ other
    kings &= own
    men = own ^ kings
    if red_to_move:
        by_4, by_5 = men << 4 & empty, men << 5 & empty
    else:
        by_4, by_5 = men >> 4 & empty, men >> 5 & empty
    cache_4, cache_5 = _MEN_CACHES[red_to_move]
    try:
        found = cache_4[by_4] + cache_5[by_5]
    except KeyError:
        table_4, table_5 = _RED_MEN if red_to_move else _WHITE_MEN
        found = table_4.compute(by_4) + table_5.compute(by_5)
    if not kings:
        return found
    up_4, up_5, down_4, down_5 = _KING_CACHES[red_to_move]
    try:
        return (
            found
            + up_4[kings << 4 & empty]
            + up_5[kings << 5 & empty]
            + down_4[kings >> 4 & empty]
            + down_5[kings >> 5 & empty]
        )
    except KeyError:
        for table, direction in zip(_RED_KINGS if red_to_move else _WHITE_KINGS, _ALL_WAYS, strict=True):
            found += table.compute(shifted(kings, direction) & empty)
        return found


def jumpers(red_to_move: bool, own: int, other: int, kings: int) -> int:
    """Find the pieces of the side to move that can capture."""
    empty = BOARD ^ own ^ other
    kings &= own
    if red_to_move:
        found = own & ((empty >> 4 & other) >> 4 | (empty >> 5 & other) >> 5)
        if kings:
            found |= kings & ((empty << 4 & other) << 4 | (empty << 5 & other) << 5)
    else:
        found = own & ((empty << 4 & other) << 4 | (empty << 5 & other) << 5)
        if kings:
            found |= kings & ((empty >> 4 & other) >> 4 | (empty >> 5 & other) >> 5)
    return found


class _JumpTable:
    """The captures of one kind of piece from one square.

    They depend only on the few squares that it could ever jump or land on, so those are the cache's key.
    """

    __slots__ = ("cache", "directions", "jumpable", "landings", "origin")

    def __init__(self, origin: int, directions: tuple[int, ...]) -> None:
        self.origin, self.directions = origin, directions
        self.cache: dict[int, tuple[RawMove, ...]] = {}
        self.jumpable = self.landings = 0
        for _, direction in product(range(_LONGEST_REACH), directions):
            landings = shifted(shifted(self.landings | origin, direction), direction)
            self.jumpable |= shifted(landings, -direction)
            self.landings |= landings

    def compute(self, key: int, own: int, other: int, kings: int) -> tuple[RawMove, ...]:
        origin, occupied, found = self.origin, own ^ self.origin | other, []
        chains: list[tuple[int, int, tuple[int, ...]]] = [(origin, other, (SQUARE[origin],))]
        # Depth first, so that the captures come in the general generator's order.
        while chains:
            at, enemies, path = chains.pop()
            ended = True
            # A man keeps a man's directions to the end, and has no hop on the far row: so crowning ends its move.
            for direction in reversed(self.directions):
                jumped = shifted(at, direction) & enemies
                if jumped and (landing := shifted(jumped, direction) & ~occupied):
                    chains.append((landing, enemies ^ jumped, (*path, SQUARE[landing])))
                    ended = False
            if ended:
                captured = other ^ enemies
                crowns = origin ^ at if origin & kings else at & (RED_HOME_ROW | WHITE_HOME_ROW)
                found.append((origin ^ at, captured, crowns | captured & kings, path))
        if len(self.cache) >= _MOST_JUMPS_CACHED:
            self.cache.clear()
        self.cache[key] = tuple(found)
        return self.cache[key]


_JUMPING_MEN = [{origin: _JumpTable(origin, ways) for origin in SQUARE} for ways in (_WHITE_FORWARD, _RED_FORWARD)]
_JUMPING_KINGS = {origin: _JumpTable(origin, _ALL_WAYS) for origin in SQUARE}


def jumps(red_to_move: bool, own: int, other: int, kings: int, starters: int) -> tuple[RawMove, ...]:
    """List every complete capture by `starters`, which `jumpers` found."""
    table = (_JUMPING_KINGS if starters & kings else _JUMPING_MEN[red_to_move]).get(starters)
    if table is None:
        first = starters & -starters
        return jumps(red_to_move, own, other, kings, first) + jumps(red_to_move, own, other, kings, starters ^ first)
    enemies = other & table.jumpable
    key = enemies | (own | other) & table.landings
    if kings:
        key |= (enemies & kings) << BITS
    return table.cache.get(key) or table.compute(key, own, other, kings)


def clear_caches() -> None:
    """Empty the caches of `steps` and `jumps`, so that a measurement can start cold."""
    for table in _RED_MEN + _WHITE_MEN + _RED_KINGS + _WHITE_KINGS:
        table.cache.clear()
    for kind in (*_JUMPING_MEN, _JUMPING_KINGS):
        for jump_table in kind.values():
            jump_table.cache.clear()
