"""The opening book. Each line of its file is a FEN and the moves that our own analysis finds about equally good."""

from functools import lru_cache

from checkers_core.engine import knowledge
from checkers_core.rules.move import Move
from checkers_core.rules.position import Position
from checkers_core.rules.variant import Variant


def book_moves(position: Position, candidates: list[Move]) -> list[Move]:
    """Keep those of `candidates` that the book recommends: none, if it does not know the position."""
    recommended = _entries(position.variant).get(position.fen, "").split()
    return [move for move in candidates if move.numbered in recommended]


@lru_cache(maxsize=1)
def _entries(variant: Variant) -> dict[str, str]:
    lines = knowledge.read(variant, knowledge.BOOK).decode().splitlines()
    return {fen: moves for fen, _, moves in (line.partition(" ") for line in lines)}
