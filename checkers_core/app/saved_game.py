"""A game as one small value, which the page stores and sends with every request."""

from __future__ import annotations

from dataclasses import dataclass

from checkers_core import words
from checkers_core.app.fields import Json, RequestError, field, nullable_field
from checkers_core.engine.levels import level_named
from checkers_core.rules.game import Game, Rules
from checkers_core.rules.position import Side

VERSION = 1
HUMAN = "human"


@dataclass(frozen=True, slots=True)
class SavedGame:
    """A game, and who plays it."""

    id: str
    seed: int
    players: dict[Side, str]
    """`HUMAN` or a level's name, for each side."""
    game: Game

    @classmethod
    def from_json(cls, value: Json) -> SavedGame:
        """Check every field and replay every move."""
        version = field(value, "version", int)
        if version != VERSION:
            raise RequestError(words.UNKNOWN_VERSION.format(version=version))
        players = {side: field(field(value, "players", dict), side, str) for side in Side}
        for player in players.values():
            if player != HUMAN:
                level_named(player)
        rules = field(value, "rules", dict)
        game = Game(
            field(value, "start", str),
            Rules(nullable_field(rules, "drawPlies", int), field(rules, "mustCapture", bool)),
        )
        for move in field(value, "moves", list):
            game.play(move)
        return cls(field(value, "id", str), field(value, "seed", int), players, game)

    def to_json(self) -> Json:
        """Write what `from_json` reads."""
        return {
            "version": VERSION,
            "id": self.id,
            "seed": self.seed,
            "rules": {"drawPlies": self.game.rules.draw_plies, "mustCapture": self.game.rules.must_capture},
            "start": self.game.positions[0].fen,
            "moves": [str(move) for move in self.game.moves],
            "players": self.players,
        }

    @property
    def player_to_move(self) -> str:
        """Who has the turn: `HUMAN` or a level's name."""
        return self.players[self.game.position.turn]
