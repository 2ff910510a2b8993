"""The move generator for any board and any `Movement`."""

from checkers_core.rules.board import Board
from checkers_core.rules.generator import RawMove
from checkers_core.rules.movement import Movement
from checkers_core.rules.side import Side

_MOST_STEPS_CACHED = 4_000
_BY_TURN = (Side.WHITE, Side.RED)
"""Tables in this order are indexed by `red_to_move`."""

_Hops = dict[int, list[tuple[int, int, int]]]
"""From each bit: the bit jumped, the bit landed on, and the direction."""
_Ending = tuple[int, int, tuple[int, ...], bool]
"""Where a capture ends, the enemies that are left, its path, and whether the piece is then a king."""


class _MenSteps(dict[int, tuple[int, ...]]):
    """The steps of one side's men in one direction, by the set of their targets. Looping over bits is slow."""

    def __init__(self, board: Board, direction: int, far_row: int, every_step: list[RawMove]) -> None:
        self._step_to = {}
        for square, origin in board.bit.items():
            if target := board.shifted(origin, direction):
                self._step_to[target] = len(every_step)
                every_step.append((origin | target, 0, target & far_row, (square, board.square[target])))

    def __missing__(self, targets: int) -> tuple[int, ...]:
        if len(self) >= _MOST_STEPS_CACHED:
            self.clear()
        lowest = targets & -targets
        self[targets] = found = (self._step_to[lowest], *self[targets ^ lowest]) if targets else ()
        return found


class _Diagonal(dict[int, tuple[tuple[int, ...], int]]):
    """A king's steps along one diagonal, and the pieces there that it could jump, by what stands on the diagonal."""

    def __init__(self, board: Board, origin: int, direction: int, reach: int, every_step: list[RawMove]) -> None:
        self._rays = board.ray(origin, direction), board.ray(origin, -direction)
        self._reach = reach
        self.mask = sum(map(sum, self._rays))
        self._step_to = {}
        for target in (*self._rays[0][:reach], *self._rays[1][:reach]):
            self._step_to[target] = len(every_step)
            every_step.append((origin | target, 0, origin | target, (board.square[origin], board.square[target])))

    def __missing__(self, occupied: int) -> tuple[tuple[int, ...], int]:
        steps, jumpable = [], 0
        for ray in self._rays:
            for distance, bit in enumerate(ray[: self._reach], 1):
                if bit & occupied:
                    jumpable |= bit if distance < len(ray) and not ray[distance] & occupied else 0
                    break
                steps.append(self._step_to[bit])
        self[occupied] = found = tuple(steps), jumpable
        return found


class GeneralGenerator:
    """See `Generator`. Every path is a move, also where two take the same pieces.

    A king that goes straight on to its next victim has one path, over the square just behind the last.
    """

    def __init__(self, board: Board, movement: Movement) -> None:
        """Make the tables."""
        self._board, self._movement = board, movement
        self._short, self._long = board.forward[Side.RED]
        self.STEPS: list[RawMove] = []
        self._men_steps = [
            [_MenSteps(board, direction, board.far_row[side], self.STEPS) for direction in board.forward[side]]
            for side in _BY_TURN
        ]
        reach = board.size if movement.kings_fly else 1
        self._diagonals = {
            bit: [_Diagonal(board, bit, direction, reach, self.STEPS) for direction in board.forward[Side.RED]]
            for bit in board.square
        }
        self._rays = {bit: {way: board.ray(bit, way) for way in board.directions} for bit in board.square}
        self._turns = {
            way: tuple(each for each in board.directions if abs(each) != abs(way)) for way in board.directions
        }
        self._all_hops = self._hops(board.directions)
        self._men_hops = [
            self._all_hops if movement.men_take_backwards else self._hops(board.forward[side]) for side in _BY_TURN
        ]
        self._far_rows = [board.far_row[side] for side in _BY_TURN]

    def _hops(self, directions: tuple[int, ...]) -> _Hops:
        return {
            bit: [(rays[way][0], rays[way][1], way) for way in directions if len(rays[way]) > 1]
            for bit, rays in self._rays.items()
        }

    def steps(self, red_to_move: bool, own: int, other: int, kings: int) -> tuple[int, ...]:
        """List the moves that capture nothing, as indexes into `STEPS`."""
        occupied = own | other
        empty = self._board.all ^ occupied
        kings &= own
        men = own ^ kings
        by_short, by_long = self._men_steps[red_to_move]
        if red_to_move:
            found = by_short[men << self._short & empty] + by_long[men << self._long & empty]
        else:
            found = by_short[men >> self._short & empty] + by_long[men >> self._long & empty]
        while kings:
            king = kings & -kings
            kings ^= king
            one, another = self._diagonals[king]
            found += one[occupied & one.mask][0] + another[occupied & another.mask][0]
        return found

    def jumpers(self, red_to_move: bool, own: int, other: int, kings: int) -> int:
        """Find the pieces of the side to move that could begin a capture."""
        short, long, movement = self._short, self._long, self._movement
        occupied = own | other
        empty = self._board.all ^ occupied
        prey = other if movement.men_take_kings else other & ~kings
        found = 0
        if red_to_move or movement.men_take_backwards:
            found = (empty >> short & prey) >> short | (empty >> long & prey) >> long
        if not red_to_move or movement.men_take_backwards:
            found |= (empty << short & prey) << short | (empty << long & prey) << long
        found &= own
        kings &= own
        while kings:
            king = kings & -kings
            kings ^= king
            one, another = self._diagonals[king]
            if (one[occupied & one.mask][1] | another[occupied & another.mask][1]) & other:
                found |= king
        return found

    def jumps(self, red_to_move: bool, own: int, other: int, kings: int, starters: int) -> list[RawMove]:
        """List the complete captures that the rules allow. `starters` is what `jumpers` found."""
        board, movement, far_row = self._board, self._movement, self._far_rows[red_to_move]
        found: list[RawMove] = []
        while starters:
            origin = starters & -starters
            starters ^= origin
            occupied, start, crown = own ^ origin | other, (board.square[origin],), origin & kings
            prey = other if crown or movement.men_take_kings else other & ~kings
            endings: list[_Ending] = []
            if not crown:
                crowning_row = far_row if movement.crowns_in_passing else 0
                self._hop(origin, self._men_hops[red_to_move], crowning_row, occupied, prey, start, endings)
            elif movement.kings_fly:
                self._fly(origin, board.directions, occupied, prey, start, endings)
            else:
                self._hop(origin, self._all_hops, 0, occupied, prey, start, endings)
            for end, left, path, is_king in endings:
                captured = prey ^ left
                crowns = crown ^ (end if is_king or crown else end & far_row)
                found.append((origin ^ end, captured, crowns | captured & kings, path))
        for priority in movement.priorities:
            if len(found) == 1:
                break
            found = priority.best(found, board, kings)
        return found

    def _hop(
        self,
        at: int,
        hops: _Hops,
        crowning_row: int,
        occupied: int,
        prey: int,
        path: tuple[int, ...],
        endings: list[_Ending],
    ) -> None:
        """Add every way in which a piece that jumps only its neighbours ends its capture."""
        has_ended = True
        for victim, landing, way in hops[at]:
            if victim & prey and not landing & occupied:
                has_ended = False
                left, onward = prey ^ victim, (*path, self._board.square[landing])
                if not landing & crowning_row:
                    self._hop(landing, hops, crowning_row, occupied, left, onward, endings)
                elif not self._fly(landing, self._turns[way], occupied, left, onward, endings):
                    endings.append((landing, left, onward, True))
        if has_ended:
            endings.append((at, prey, path, False))

    def _fly(
        self, at: int, ways: tuple[int, ...], occupied: int, prey: int, path: tuple[int, ...], endings: list[_Ending]
    ) -> bool:
        """Add every way in which a flying king ends a capture that sets off in one of `ways`. Tell if there is any."""
        count, square = len(endings), self._board.square
        for way in ways:
            ray = iter(self._rays[at][way])
            victim = 0
            for bit in ray:
                if bit & occupied:
                    victim = bit & prey
                    break
            if not victim:
                continue
            left, stops, goes_on = prey ^ victim, [], False
            onward_ways = (*self._turns[way], way)
            for landing in ray:
                if landing & occupied:
                    break
                onward = (*path, square[landing])
                stops.append((landing, left, onward, True))
                goes_on |= self._fly(landing, onward_ways, occupied, left, onward, endings)
                onward_ways = self._turns[way]
            if not goes_on:
                endings += stops
        return len(endings) > count
