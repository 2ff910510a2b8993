"""The one move generator, on plain integers so that the search can afford it.

A position is `(red_to_move, own, other, kings)`, where `own` holds the pieces of the side to move. After the move
`(moved, captured, crowns, path)` it is `(not red_to_move, other ^ captured, own ^ moved, kings ^ crowns)`.
"""

from checkers_core.rules.bitboards import BIT, BOARD, RED_HOME_ROW, SQUARE, WHITE_HOME_ROW, shifted, squares_of

RawMove = tuple[int, int, int, tuple[int, ...]]

_RED_FORWARD = (4, 5)
_WHITE_FORWARD = (-4, -5)
_ALL_WAYS = _RED_FORWARD + _WHITE_FORWARD
_MOST_REMEMBERED = 20_000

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


def forget_steps() -> None:
    """Empty what `steps` remembers, so that a measurement can start cold."""
    for lane in _RED_MEN + _WHITE_MEN + _RED_KINGS + _WHITE_KINGS:
        lane.known.clear()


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


def _hops(directions: tuple[int, ...]) -> dict[int, tuple[tuple[int, int, tuple[int]], ...]]:
    """Map each square to its hops, as (jumped bit, landing bit, the path's next square)."""
    return {
        origin: tuple(
            (shifted(origin, direction), landing, (SQUARE[landing],))
            for direction in directions
            if (landing := shifted(shifted(origin, direction), direction))
        )
        for origin in SQUARE
    }


_MAN_HOPS = (_hops(_WHITE_FORWARD), _hops(_RED_FORWARD))
_KING_HOPS = _hops(_ALL_WAYS)
_HOME_ROWS = RED_HOME_ROW | WHITE_HOME_ROW


def jumps(red_to_move: bool, own: int, other: int, kings: int, starters: int) -> list[RawMove]:
    """List every complete capture by `starters`, which `jumpers` found."""
    found = []
    while starters:
        origin = starters & -starters
        starters ^= origin
        # A man keeps a man's hops to the end, and has none on the far row: so crowning ends its move.
        hops = _KING_HOPS if origin & kings else _MAN_HOPS[red_to_move]
        occupied = own ^ origin | other
        chains: list[tuple[int, int, tuple[int, ...]]] = [(origin, other, (SQUARE[origin],))]
        for at, prey, path in chains:
            ended = True
            for jumped, landing, next_square in hops[at]:
                if jumped & prey and not landing & occupied:
                    chains.append((landing, prey ^ jumped, path + next_square))  # The list is its own queue.
                    ended = False
            if ended:
                captured = other ^ prey
                crowns = origin ^ at if origin & kings else at & _HOME_ROWS
                found.append((origin ^ at, captured, crowns | captured & kings, path))
    return found


def raw_moves(red_to_move: bool, own: int, other: int, kings: int, must_capture: bool) -> list[RawMove]:
    """List the legal moves, captures first."""
    starters = jumpers(red_to_move, own, other, kings)
    found = jumps(red_to_move, own, other, kings, starters) if starters else []
    if not (starters and must_capture):
        found += [STEPS[step] for step in steps(red_to_move, own, other, kings)]
    return found
