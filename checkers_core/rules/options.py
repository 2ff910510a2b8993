"""The rules that a game may choose, within its variant."""

from dataclasses import dataclass, replace

from checkers_core.errors import CheckersError
from checkers_core.rules.generator import Generator, RawMove, RawPosition, raw_moves
from checkers_core.rules.move import Move
from checkers_core.rules.position import Position
from checkers_core.rules.variant import Variant
from checkers_core.rules.variants import ENGLISH

_NEVER = 100_000


class _VariantsOwn(int):
    """The default of `draw_plies`. It reads as the English count, and each game puts its variant's in its place."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The rules that may differ from game to game. Its methods are for this package alone."""

    draw_plies: int | None = _VariantsOwn(ENGLISH.draw_plies)
    """A game is drawn after this many plies with no capture and no man moved; never, if None.

    By default it is the variant's own count. With any other, the variant's drawn endings are off too.
    """
    must_capture: bool = True
    """If False, any capture may be played, or none. One that is begun is still played to its end."""

    def __post_init__(self) -> None:
        if self.draw_plies is not None and (type(self.draw_plies) not in {int, _VariantsOwn} or self.draw_plies < 1):
            raise CheckersError("draw_plies must be a whole number above 0, or None.")
        if not isinstance(self.must_capture, bool):
            raise CheckersError("must_capture must be True or False.")

    @property
    def quiet_limit(self) -> int:
        """The count of quiet plies that draws a game. With no such draw it is out of reach of any search."""
        return self.draw_plies or _NEVER

    def moves(self, position: Position) -> list[Move]:
        """List the moves that these rules allow in a position, in the order of their paths."""
        return position.moves(must_capture=self.must_capture)

    def generator(self, variant: Variant) -> Generator:
        """Give the move generator for a variant under these rules."""
        return variant.generator if self.must_capture else variant.free_generator

    def raw_moves(self, raw: RawPosition, variant: Variant) -> list[RawMove]:
        """List the same moves on the generator's integers, captures first."""
        return raw_moves(self.generator(variant), raw, self.must_capture)

    def for_variant(self, variant: Variant) -> "Rules":
        """Give these rules with the variant's own count, unless they name one."""
        return replace(self, draw_plies=variant.draw_plies) if type(self.draw_plies) is _VariantsOwn else self
