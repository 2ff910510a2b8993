"""The counts of a game's drawn endings, carried down a search on the generator's integers."""

from checkers_core.rules.game import Game
from checkers_core.rules.generator import RawMove, RawPosition

Counts = tuple[int | None, ...]
"""The plies that each ending leaves, or None where it no longer applies. It is empty if no count is running."""


class EndingCounts:
    """Follows the counts that are running in the game. One that begins in a short search cannot also run out in it."""

    def __init__(self, game: Game) -> None:
        """Start from the game's current position."""
        running = game.running_endings
        self._endings, self._board = [*running], game.variant.board
        self.now: Counts = tuple(running.values())

    def after(self, before: Counts, move: RawMove, position: RawPosition, left: int) -> tuple[Counts, int]:
        """Give the counts in the position that a move leads to, and the least of them and `left`."""
        moved, captured, crowns, _ = move
        is_changed = bool(captured) or crowns not in {0, moved}
        counts = []
        for ending, earlier in zip(self._endings, before, strict=True):
            counts.append(count := ending.plies_left(earlier, position, self._board, is_changed=is_changed))
            if count is not None and count < left:
                left = count
        return tuple(counts), left
