"""The opening book. Each line of its file is a FEN and the moves that our own analysis finds about equally good."""

from functools import cache

from checkers_core.engine import knowledge
from checkers_core.rules.move import Move
from checkers_core.rules.position import Position
from checkers_core.rules.variants import ENGLISH


def book_moves(position: Position, candidates: list[Move]) -> list[Move]:
    """Keep those of `candidates` that the book recommends: none, if it does not know the position."""
    if not knowledge.is_trained(position.variant):
        return []
    recommended = _entries().get(position.fen, "").split()
    return [move for move in candidates if str(move) in recommended]


@cache
def _entries() -> dict[str, str]:
    lines = knowledge.read(ENGLISH, knowledge.BOOK).decode().splitlines()
    return {fen: moves for fen, _, moves in (line.partition(" ") for line in lines)}
