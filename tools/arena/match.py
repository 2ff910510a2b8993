"""A match's settings, and the games that they call for."""

from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import NamedTuple

from checkers_core import Side
from checkers_core.rules.ballots import BALLOTS
from checkers_core.rules.variants import ENGLISH
from tools.arena.openings import level_openings


class Fixture(NamedTuple):
    """One game to play. Games 0 and 1 are a pair with the colours swapped, then 2 and 3, and so on."""

    number: int
    ballot: int | None
    seed: int
    opening: str = ""
    """The moves that it begins with, in a rule set that has no ballots."""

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

    def fixtures(self) -> list[Fixture]:
        """Deal the shuffled deck, again and again if need be. A longer match begins with the games of a shorter."""
        chance = Random(self.seed)
        deck = sorted(BALLOTS, key=lambda _: chance.random())
        has_ballots = self.variant == ENGLISH and not self.from_start
        openings = [""] * self.games
        if not has_ballots and not self.from_start:
            openings = [each for each in islice(level_openings(self.variant, self.seed), self.games // 2) for _ in Side]
        return [
            Fixture(
                number,
                deck[number // 2 % len(deck)] if has_ballots else None,
                int(chance.random() * 2**31),
                openings[number],
            )
            for number in range(self.games)
        ]
