"""Which of many games reach a position, in whatever order of moves, and what they play there."""

from array import array
from collections import defaultdict
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from checkers_core.rules.move import Move
from checkers_core.rules.position import Position
from checkers_core.rules.variant import Variant

_PRIME = 16_799_300_211_697
"""A position's hash is a remainder of this, in 44 bits. Python's own `hash` has only 32 in the browser.

Among half a million positions, about one look-up in 30 million meets another position with the same hash.
"""
_BUCKET_BITS = 12
_BUCKET_MASK = 2**_BUCKET_BITS - 1
_BOARD_BITS = 64
_GAME_OVER = 0


class _Effect(NamedTuple):
    """A move's number in the index, and what it does to the bitboards."""

    number: int
    origin: int
    target: int
    captured: int


class PositionIndex:
    """The main lines of one rule set's games. A position takes 12 bytes, where a dict would take ten times as much."""

    def __init__(self, variant: Variant) -> None:
        """Begin with no games."""
        self._board = variant.board
        self._buckets: defaultdict[int, array[int]] = defaultdict(partial(array, "I"))
        """By a hash's low bits, three numbers for each visit: the hash's other bits, the game, and the move played."""
        self._effects: dict[Move, _Effect] = {}
        self._moves: list[Move | None] = [None]

    def add(self, game: int, start: Position, moves: Iterable[Move]) -> None:
        """Enter a game under its number. If it comes back to a position, only the first visit counts."""
        # An archive has too many moves to make a `Position` for each.
        red_to_move, own, other, kings = start.raw
        played: dict[int, int] = {}
        for move in moves:
            number, origin, target, captured = self._effects.get(move) or self._learn(move)
            played.setdefault(_hashed(red_to_move, own, other, kings), number)
            if kings or move.crowns:
                kings = kings & ~captured & ~origin | (target if move.crowns or kings & origin else 0)
            red_to_move, own, other = not red_to_move, other ^ captured, own ^ origin ^ target
        played.setdefault(_hashed(red_to_move, own, other, kings), _GAME_OVER)
        for key, number in played.items():
            self._buckets[key & _BUCKET_MASK].fromlist([key >> _BUCKET_BITS, game, number])

    def games(self, position: Position) -> dict[Move | None, list[int]]:
        """Give the games that reach a position, in the order of their entry, by the next move. None is for no move."""
        key = _hashed(*position.raw)
        wanted, numbers = key >> _BUCKET_BITS, iter(self._buckets.get(key & _BUCKET_MASK, ()))
        found = defaultdict(list)
        for rest, game, move in zip(numbers, numbers, numbers, strict=True):
            if rest == wanted:
                found[move].append(game)
        return {self._moves[move]: games for move, games in found.items()}

    def _learn(self, move: Move) -> _Effect:
        bit = self._board.bit
        effect = _Effect(len(self._moves), bit[move.path[0]], bit[move.path[-1]], self._board.bitboard(move.captures))
        self._effects[move] = effect
        self._moves.append(move)
        return effect


def _hashed(red_to_move: bool, own: int, other: int, kings: int) -> int:
    return (((kings << _BOARD_BITS | own) << _BOARD_BITS | other) << 1 | red_to_move) % _PRIME
