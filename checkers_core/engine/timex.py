"""How a 1980s BASIC program moved. Left and right are those of a screen with its own side at the top."""

from collections.abc import Callable
from itertools import pairwise

from checkers_core.rules.move import Move
from checkers_core.rules.position import Position
from checkers_core.rules.side import Piece


def choose(position: Position, legal: list[Move], chance: Callable[[], float]) -> Move:
    """Take the first capture that a scan finds, or else move a random piece, a safe-looking one if there is any."""
    player = position.turn.other

    def order(move: Move) -> tuple[int, int, list[tuple[bool, bool]]]:
        """Scan from the bottom row up and from right to left. At each hop go forward before back, left before right."""
        places = [position.variant.board.place(square, player) for square in move.path]
        hops = [(to_row < row, to_column > column) for (row, column), (to_row, to_column) in pairwise(places)]
        return -places[0][0], -places[0][1], hops

    enemy_men = {
        position.variant.board.place(square, player)
        for square in position.squares(player)
        if position.piece_at(square) == Piece(player, king=False)
    }

    def looks_safe(square: int) -> bool:
        row, column = position.variant.board.place(square, player)
        return enemy_men.isdisjoint({(row + 2, column - 2), (row + 2, column + 2)})

    if captures := [move for move in legal if move.captures]:
        return min(captures, key=order)
    movable = sorted({move.path[0] for move in legal})
    preferred = list(filter(looks_safe, movable)) or movable
    origin = preferred[int(chance() * len(preferred))]
    return min((move for move in legal if move.path[0] == origin), key=order)
