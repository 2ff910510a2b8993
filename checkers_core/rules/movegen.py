"""The one move generator, on plain integers so that the search can afford it.

A position is `(red_to_move, own, other, kings)`, where `own` holds the pieces of the side to move. After the move
`(moved, captured, crowns, path)` it is `(not red_to_move, other ^ captured, own ^ moved, kings ^ crowns)`.
"""

from itertools import product

from checkers_core.rules.bitboards import BIT, BITS, BOARD, RED_HOME_ROW, SQUARE, WHITE_HOME_ROW, shifted, squares_of

RawMove = tuple[int, int, int, tuple[int, ...]]

_RED_FORWARD = (4, 5)
_WHITE_FORWARD = (-4, -5)
_ALL_WAYS = _RED_FORWARD + _WHITE_FORWARD
_MOST_REMEMBERED = 2_000
_MOST_JUMPS_REMEMBERED = 200
_LONGEST_REACH = 3  # Hops in one direction

STEPS: list[RawMove] = []
"""Every plain move that a red or white man or king could ever make. `steps` gives indexes into it."""


class _Lane:
    """The steps of one kind of piece in one direction.

    Looping over bits is slow in Python, so the steps for a whole set of free targets are remembered in `known`.
    """

    def __init__(self, direction: int, *, king: bool) -> None:
        self.known: dict[int, tuple[int, ...]] = {}
        self._step_to: dict[int, int] = {}
        far_row = WHITE_HOME_ROW if direction > 0 else RED_HOME_ROW
        for square, origin in BIT.items():
            if target := shifted(origin, direction):
                self._step_to[SQUARE[target]] = len(STEPS)
                crowns = origin | target if king else target & far_row
                STEPS.append((origin | target, 0, crowns, (square, SQUARE[target])))

    def learn(self, targets: int) -> tuple[int, ...]:
        if targets not in self.known:
            if len(self.known) >= _MOST_REMEMBERED:
                self.known.clear()
            self.known[targets] = tuple([self._step_to[square] for square in squares_of(targets)])
        return self.known[targets]


_RED_MEN = [_Lane(direction, king=False) for direction in _RED_FORWARD]
_WHITE_MEN = [_Lane(direction, king=False) for direction in _WHITE_FORWARD]
_RED_KINGS = [_Lane(direction, king=True) for direction in _ALL_WAYS]
_WHITE_KINGS = [_Lane(direction, king=True) for direction in _ALL_WAYS]
_KNOWN_MEN = [tuple(lane.known for lane in lanes) for lanes in (_WHITE_MEN, _RED_MEN)]
_KNOWN_KINGS = [tuple(lane.known for lane in lanes) for lanes in (_WHITE_KINGS, _RED_KINGS)]


def steps(red_to_move: bool, own: int, other: int, kings: int) -> tuple[int, ...]:
    """List the moves that capture nothing, as indexes into `STEPS`."""
    empty = BOARD ^ own ^ other
    kings &= own
    men = own ^ kings
    if red_to_move:
        by_4, by_5 = men << 4 & empty, men << 5 & empty
    else:
        by_4, by_5 = men >> 4 & empty, men >> 5 & empty
    known_4, known_5 = _KNOWN_MEN[red_to_move]
    try:
        found = known_4[by_4] + known_5[by_5]
    except KeyError:
        lane_4, lane_5 = _RED_MEN if red_to_move else _WHITE_MEN
        found = lane_4.learn(by_4) + lane_5.learn(by_5)
    if not kings:
        return found
    up_4, up_5, down_4, down_5 = _KNOWN_KINGS[red_to_move]
    try:
        return (
            found
            + up_4[kings << 4 & empty]
            + up_5[kings << 5 & empty]
            + down_4[kings >> 4 & empty]
            + down_5[kings >> 5 & empty]
        )
    except KeyError:
        for lane, direction in zip(_RED_KINGS if red_to_move else _WHITE_KINGS, _ALL_WAYS, strict=True):
            found += lane.learn(shifted(kings, direction) & empty)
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


class _Jumper:
    """The captures of one kind of piece from one square.

    They depend only on the few squares that it could ever jump or land on, so they are remembered by those.
    """

    __slots__ = ("directions", "known", "landings", "origin", "prey")

    def __init__(self, origin: int, directions: tuple[int, ...]) -> None:
        self.origin, self.directions = origin, directions
        self.known: dict[int, tuple[RawMove, ...]] = {}
        self.prey = self.landings = 0
        for _, direction in product(range(_LONGEST_REACH), directions):
            landings = shifted(shifted(self.landings | origin, direction), direction)
            self.prey |= shifted(landings, -direction)
            self.landings |= landings

    def learn(self, key: int, own: int, other: int, kings: int) -> tuple[RawMove, ...]:
        origin, occupied, found = self.origin, own ^ self.origin | other, []
        chains: list[tuple[int, int, tuple[int, ...]]] = [(origin, other, (SQUARE[origin],))]
        for at, prey, path in chains:
            ended = True
            # A man keeps a man's directions to the end, and has no hop on the far row: so crowning ends its move.
            for direction in self.directions:
                jumped = shifted(at, direction) & prey
                if jumped and (landing := shifted(jumped, direction) & ~occupied):
                    chains.append((landing, prey ^ jumped, (*path, SQUARE[landing])))  # The list is its own queue.
                    ended = False
            if ended:
                captured = other ^ prey
                crowns = origin ^ at if origin & kings else at & (RED_HOME_ROW | WHITE_HOME_ROW)
                found.append((origin ^ at, captured, crowns | captured & kings, path))
        if len(self.known) >= _MOST_JUMPS_REMEMBERED:
            self.known.clear()
        self.known[key] = tuple(found)
        return self.known[key]


_JUMPING_MEN = [{origin: _Jumper(origin, ways) for origin in SQUARE} for ways in (_WHITE_FORWARD, _RED_FORWARD)]
_JUMPING_KINGS = {origin: _Jumper(origin, _ALL_WAYS) for origin in SQUARE}


def jumps(red_to_move: bool, own: int, other: int, kings: int, starters: int) -> tuple[RawMove, ...]:
    """List every complete capture by `starters`, which `jumpers` found."""
    jumper = (_JUMPING_KINGS if starters & kings else _JUMPING_MEN[red_to_move]).get(starters)
    if jumper is None:
        first = starters & -starters
        return jumps(red_to_move, own, other, kings, first) + jumps(red_to_move, own, other, kings, starters ^ first)
    prey = other & jumper.prey
    key = prey | (own | other) & jumper.landings
    if kings:
        key |= (prey & kings) << BITS
    return jumper.known.get(key) or jumper.learn(key, own, other, kings)


def raw_moves(red_to_move: bool, own: int, other: int, kings: int, must_capture: bool) -> list[RawMove]:
    """List the legal moves, captures first."""
    starters = jumpers(red_to_move, own, other, kings)
    found = list(jumps(red_to_move, own, other, kings, starters)) if starters else []
    if not (starters and must_capture):
        found += [STEPS[step] for step in steps(red_to_move, own, other, kings)]
    return found


def forget_moves() -> None:
    """Empty what `steps` and `jumps` remember, so that a measurement can start cold."""
    for lane in _RED_MEN + _WHITE_MEN + _RED_KINGS + _WHITE_KINGS:
        lane.known.clear()
    for kind in (*_JUMPING_MEN, _JUMPING_KINGS):
        for jumper in kind.values():
            jumper.known.clear()
