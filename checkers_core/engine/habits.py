"""Kinds of move that a level may like or avoid. The arena counts the same kinds, to show each level's style."""

from collections.abc import Callable, Mapping
from enum import StrEnum

from checkers_core.engine.heuristic import heuristic
from checkers_core.rules.generator import Generator, distinct
from checkers_core.rules.move import Move
from checkers_core.rules.position import Position

_PIECES_IN_AN_ENDING = 9


class Habit(StrEnum):
    """A kind of move that captures nothing."""

    CENTRE = "centre"
    """It goes to a square that is two or more from every edge."""
    RUN = "run"
    """It moves a man that no other is ahead of."""
    FOLLOW = "follow"
    """It brings up a man from behind the front, though not from the back row."""
    OPEN = "open"
    """It takes a man off the back row."""
    INVADE = "invade"
    """It moves a man into the other side's half, or on through it."""
    CHASE = "chase"
    """It threatens to capture with the piece that moved."""
    OFFER = "offer"
    """It lets the other side capture: an exchange, a sacrifice or an oversight."""
    TRAP = "trap"
    """It threatens a shot: to give up a piece and win more back."""

    def fits(self, position: Position, move: Move) -> bool:
        """Tell whether a legal move is of this kind."""
        return not move.captures and _TESTS[self](position, move)


Habits = Mapping[Habit, int]
"""What a level would give to make each kind of move, in hundredths of a man. Below zero, it avoids the kind."""


def appeal(habits: Habits, position: Position, move: Move) -> int:
    """Add up what a move is worth to a level, beyond its score. Habits stop in an ending, which they could drag out."""
    if is_ending(position):
        return 0
    return sum(worth for habit, worth in habits.items() if habit.fits(position, move))


def is_ending(position: Position) -> bool:
    """Tell whether few pieces are left."""
    return (position.red | position.white).bit_count() <= _PIECES_IN_AN_ENDING


def _rows_advanced(position: Position, square: int) -> int:
    """Count the rows from the back row of the side to move to a square."""
    row, _ = position.variant.board.place(square, bottom=position.turn.other)
    return row


def _bit(position: Position, square: int) -> int:
    return position.variant.board.bit[square]


def _is_man(position: Position, move: Move) -> bool:
    return not position.kings & _bit(position, move.path[0])


def _start_row(position: Position, move: Move) -> int:
    return _rows_advanced(position, move.path[0])


def _front_row(position: Position) -> int:
    _, own, _, kings = position.raw
    return max(_rows_advanced(position, square) for square in position.variant.board.squares_of(own & ~kings))


def _chases(position: Position, move: Move) -> bool:
    red, other, own, kings = position.after(move).raw
    return bool(position.variant.generator.jumpers(not red, own, other, kings) & _bit(position, move.path[-1]))


def _threatens_a_shot(position: Position, move: Move) -> bool:
    red, other, own, kings = position.after(move).raw
    generator = position.variant.generator
    if kings and position.variant.movement.kings_fly:
        return False  # Flying kings have too many exchanges to play them all out.
    if generator.jumpers(red, other, own, kings) or generator.jumpers(not red, own, other, kings):
        return False
    again = (generator.STEPS[step] for step in generator.steps(not red, own, other, kings))
    return any(_pieces_won(generator, red, other, own ^ moved, kings ^ crowns) < 0 for moved, _, crowns, _ in again)


def _pieces_won(generator: Generator, red: bool, own: int, other: int, kings: int) -> int:
    """Count what the side to move gains by the time that the captures run out."""
    if not (starters := generator.jumpers(red, own, other, kings)):
        return 0
    return max(
        captured.bit_count() - _pieces_won(generator, not red, other ^ captured, own ^ moved, kings ^ crowns)
        for moved, captured, crowns, _ in distinct(generator.jumps(red, own, other, kings, starters))
    )


_TESTS: dict[Habit, Callable[[Position, Move], bool]] = {
    Habit.CENTRE: lambda position, move: bool(heuristic(position.variant).centre & _bit(position, move.path[-1])),
    Habit.RUN: lambda position, move: _is_man(position, move) and _start_row(position, move) == _front_row(position),
    Habit.FOLLOW: lambda position, move: (
        _is_man(position, move) and 0 < _start_row(position, move) < _front_row(position)
    ),
    Habit.OPEN: lambda position, move: _is_man(position, move) and _start_row(position, move) == 0,
    Habit.INVADE: lambda position, move: (
        _is_man(position, move) and _start_row(position, move) + 1 >= position.variant.board.size // 2
    ),
    Habit.CHASE: _chases,
    Habit.OFFER: lambda position, move: bool(position.variant.generator.jumpers(*position.after(move).raw)),
    Habit.TRAP: _threatens_a_shot,
}
