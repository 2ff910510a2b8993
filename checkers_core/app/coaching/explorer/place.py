"""Where the explorer stands. Its address says all of it."""

from dataclasses import dataclass
from typing import Self

from checkers_core.app.coaching.files.searching import address_of
from checkers_core.app.coaching.protocol import bad_address, variant_in
from checkers_core.app.fields import Json
from checkers_core.errors import CheckersError
from checkers_core.language import tr
from checkers_core.notation.packed import unpack
from checkers_core.phrases import either
from checkers_core.rules.game import Game
from checkers_core.rules.options import Rules
from checkers_core.rules.side import Side

IN_FILE, OWN = "file", "own"
_SOURCES = (IN_FILE, OWN, *Side)
_LONGEST_MOVES = 2_000


@dataclass
class Place:
    """A line of moves, and the games that are looked through for it."""

    games: str
    """`IN_FILE`, `OWN`, or a side: the player's own games as that side."""
    game: Game
    study: str
    """The analysis that Back leads to, if the player came from one."""

    @classmethod
    def from_address(cls, address: Json) -> Self:
        """Play the moves that an address holds."""
        games, variant = address.get("games") or OWN, variant_in(address)
        if games not in _SOURCES:
            raise bad_address(tr("Its “games” must be {choices}.", choices=either(_SOURCES)))
        try:
            game = Game(address.get("fen") or None, Rules(draw_plies=None), variant)
            for move in unpack(address.get("moves", "")[:_LONGEST_MOVES]):
                game.play(move)
        except CheckersError as refusal:
            raise bad_address(str(refusal)) from None
        return cls(games, game, address.get("study", ""))

    @property
    def address(self) -> dict[str, str]:
        """What `from_address` reads."""
        return {"games": self.games, **address_of(self.game), **({"study": self.study} if self.study else {})}
