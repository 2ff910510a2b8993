"""Which positions the endgame tables hold, and the verdicts that are given on them.

Knowing who wins is not enough to win, so a verdict also counts the plies until the winner next captures or moves a man.
"""

from functools import cache
from itertools import product

from checkers_core.rules.position import Position
from checkers_core.rules.variant import Variant

Material = tuple[int, int, int, int]
"""The numbers of the mover's men and kings, then of the other side's."""

EVERY_ENDING_UP_TO = 4
MOST_PIECES = 5
_MOST_SQUARES_FOR_FIVE = 32

DRAWN = 0
"""The other verdicts are `2 * plies - 1` for a win and `2 * plies + 2` for a loss."""
LOST_NOW = 2


@cache
def materials(variant: Variant) -> list[Material]:
    """List a variant's tables. Those beyond four pieces have the win by kings that a search finds hardest."""
    every = product(range(EVERY_ENDING_UP_TO), repeat=4)
    small = [(a, b, c, d) for a, b, c, d in every if a + b and c + d and a + b + c + d <= EVERY_ENDING_UP_TO]
    if len(variant.board.squares) > _MOST_SQUARES_FOR_FIVE:
        return small
    more, fewer = (4, 1) if variant.movement.kings_fly else (3, 2)
    return [*small, (0, more, 0, fewer), (0, fewer, 0, more)]


def material_of(own: int, other: int, kings: int) -> Material:
    """Count the pieces of each kind."""
    own_kings, other_kings = (own & kings).bit_count(), (other & kings).bit_count()
    return own.bit_count() - own_kings, own_kings, other.bit_count() - other_kings, other_kings


def in_tables(position: Position) -> bool:
    """Tell whether the tables hold a position. This reads no file."""
    _, own, other, kings = position.raw
    is_small = (own | other).bit_count() <= EVERY_ENDING_UP_TO
    return is_small or material_of(own, other, kings) in materials(position.variant)


def is_win(verdict: int) -> bool:
    """Tell whether the side to move wins."""
    return verdict % 2 == 1


def is_loss(verdict: int) -> bool:
    """Tell whether the side to move loses."""
    return verdict != DRAWN and not is_win(verdict)


def plies_of(verdict: int) -> int:
    """Count the plies until the winner next makes progress."""
    return (verdict + 1) // 2 if is_win(verdict) else verdict // 2 - 1
