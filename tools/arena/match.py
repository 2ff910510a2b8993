"""A match's settings, and the games that they call for."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from checkers_core import Side
from checkers_core.rules.ballots import BALLOTS
from checkers_core.rules.variants import ENGLISH


class Fixture(NamedTuple):
    """One game to play. Games 0 and 1 are a pair with the colours swapped, then 2 and 3, and so on."""

    number: int
    ballot: int | None
    seed: int

    @property
    def first_side(self) -> Side:
        """The colour of the match's first player."""
        return Side.WHITE if self.number % 2 else Side.RED


@dataclass(frozen=True)
class Match:
    """Everything that decides which games are played, and how."""

    first: str
    second: str
    games: int = 2 * len(BALLOTS)
    seed: int = 0
    from_start: bool = False
    variant: str = ENGLISH.name
    """Only English has ballots. The games of any other are played from the start."""

    def fixtures(self) -> list[Fixture]:
        """Deal the shuffled deck, again and again if need be. A longer match begins with the games of a shorter."""
        chance = Random(self.seed)
        deck = sorted(BALLOTS, key=lambda _: chance.random())
        has_ballots = self.variant == ENGLISH and not self.from_start
        return [
            Fixture(number, deck[number // 2 % len(deck)] if has_ballots else None, int(chance.random() * 2**31))
            for number in range(self.games)
        ]
