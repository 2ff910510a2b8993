"""A game as one small value, which the page stores and sends with every request."""

from __future__ import annotations

from dataclasses import dataclass

from checkers_core.app import ballots
from checkers_core.app.fields import Json, RequestError, choice_field, field, nullable_field
from checkers_core.app.game_clock import GameClock
from checkers_core.engine.analysis import require_analysable
from checkers_core.engine.levels import HOUSE_RULE_LEVELS, level_named
from checkers_core.language import tr
from checkers_core.rules.game import Game
from checkers_core.rules.move import Move
from checkers_core.rules.options import Rules
from checkers_core.rules.outcome import Outcome, Reason
from checkers_core.rules.side import Side

VERSION = 2
"""Of a game, and of the export file. A game of version 1 has no `variant`, and is English."""
HUMAN = "human"
FRIEND = "friend"
"""Someone far away, whose moves arrive by link or live. A live game between two is being watched."""


@dataclass(slots=True)
class SavedGame:
    """A game, and who plays it."""

    id: str
    seed: int
    players: dict[Side, str]
    """`HUMAN`, `FRIEND` or a level's name, for each side."""
    game: Game
    helped: bool = False
    undone: tuple[Move, ...] = ()
    """The moves taken back, the next one first."""
    draw_offer: Side | None = None
    """The side whose offer of a draw stands."""
    ballot: int | str | None = None
    """How the first three moves were dealt, if they were: by a ballot's number, or at random."""
    clock: GameClock | None = None

    @classmethod
    def from_json(cls, value: Json) -> SavedGame:
        """Check every field and replay every move."""
        version = field(value, "version", int)
        if not 1 <= version <= VERSION:
            raise RequestError(
                tr("The game was saved in format {version}, which this release cannot read.", version=version)
            )
        rules = field(value, "rules", dict)
        game = Game(
            field(value, "start", str),
            Rules(draw_plies=nullable_field(rules, "drawPlies", int), must_capture=field(rules, "mustCapture", bool)),
            nullable_field(value, "variant", str),
        )
        players = _read_players(field(value, "players", dict), game)
        for move in field(value, "moves", list):
            game.play(move)
        seed, ballot = field(value, "seed", int), value.get("ballot")
        if ballot is not None:
            ballots.deal(game, ballot, seed)
        undone = tuple(game.play(move) for move in nullable_field(value, "undone", list) or ())
        for _ in undone:
            game.undo()
        if (ending := nullable_field(value, "ending", dict)) is not None:
            reason = choice_field(ending, "reason", Reason)
            winner = choice_field(ending, "side", Side).other if reason in {Reason.RESIGNATION, Reason.TIME} else None
            game.declare(Outcome(winner, reason))
        draw_offer = None if value.get("drawOffer") is None else choice_field(value, "drawOffer", Side)
        if draw_offer and game.outcome:
            raise RequestError(tr("Only a game that is still going on can hold a draw offer."))
        helped = bool(nullable_field(value, "helped", bool))
        saved = cls(field(value, "id", str), seed, players, game, helped, undone, draw_offer, ballot)
        if (clock := nullable_field(value, "clock", dict)) is not None:
            saved.clock = GameClock.from_json(clock, game, saved.dealt_plies)
        return saved

    def to_json(self) -> Json:
        """Write what `from_json` reads."""
        ending = self.game.declared
        return {
            "version": VERSION,
            "id": self.id,
            "seed": self.seed,
            "variant": self.game.variant.name,
            "rules": {"drawPlies": self.game.rules.draw_plies, "mustCapture": self.game.rules.must_capture},
            "start": self.game.positions[0].fen,
            "moves": [move.numbered for move in self.game.moves],
            "players": self.players,
            "helped": self.helped,
            "undone": [move.numbered for move in self.undone],
            "ending": ending and {"reason": ending.reason, "side": ending.winner and ending.winner.other},
            "drawOffer": None if self.game.outcome else self.draw_offer,
            **({"ballot": self.ballot} if self.ballot else {}),
            **({"clock": self.clock.to_json(self.dealt_plies)} if self.clock else {}),
        }

    @property
    def dealt_plies(self) -> int:
        """How many plies neither player chose."""
        return ballots.PLIES if self.ballot else 0

    @property
    def clock_tags(self) -> dict[str, str]:
        """What PDN says of a timed game."""
        tags = {"TimeControl": f"{self.clock.base / 1000:g}+{self.clock.increment / 1000:g}"} if self.clock else {}
        is_lost_on_time = self.game.declared and self.game.declared.reason is Reason.TIME
        return tags | ({"Termination": "time forfeit"} if is_lost_on_time else {})

    @property
    def player_to_move(self) -> str:
        """Who has the turn: `HUMAN`, `FRIEND` or a level's name."""
        return self.players[self.game.position.turn]

    def human_side(self, preferred: Side) -> Side:
        """Give the side that a human plays here; `preferred`, if both are."""
        for side in (preferred, preferred.other):
            if self.players[side] == HUMAN:
                return side
        raise RequestError(tr("No human plays in this game."))

    def advance(self, move: Move | str, ms: int = 0) -> None:
        """Play a move that took `ms` to find. It declines the other side's offer of a draw."""
        self.game.play(move)
        if self.clock:
            self.clock.follow(self.game, ms)
        if self.draw_offer is self.game.position.turn:
            self.draw_offer = None


def _read_players(value: Json, game: Game) -> dict[Side, str]:
    players = {side: field(value, side, str) for side in Side}
    if FRIEND in players.values() and not set(players.values()) <= {HUMAN, FRIEND}:
        raise RequestError(tr("A game by link is between one human and one friend."))
    for player in players.values():
        if player not in {HUMAN, FRIEND, *HOUSE_RULE_LEVELS}:
            level_named(player)
            require_analysable(game)
    return players
