"""A game: a start, the moves played since, and how it ended."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from checkers_core import words
from checkers_core.errors import CheckersError, IllegalMoveError, require_kind
from checkers_core.rules.move import Move
from checkers_core.rules.position import Position, Side
from checkers_core.rules.referee import find_move

_REPETITIONS_TO_CLAIM = 3


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The rules that may differ from game to game."""

    draw_plies: int | None = 80
    """A game is drawn after this many plies with no capture and no man moved; never, if None."""
    must_capture: bool = True
    """If False, a capture may be declined. One that is begun is still played to its end."""

    def __post_init__(self) -> None:
        if self.draw_plies is not None and (type(self.draw_plies) is not int or self.draw_plies < 1):
            raise CheckersError(words.BAD_DRAW_PLIES)
        if not isinstance(self.must_capture, bool):
            raise CheckersError(words.BAD_MUST_CAPTURE)


class Reason(StrEnum):
    """Why a game ended."""

    NO_PIECES = "no_pieces"
    BLOCKED = "blocked"
    NO_PROGRESS = "no_progress"
    RESIGNATION = "resignation"
    AGREEMENT = "agreement"
    REPETITION = "repetition"


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a game ended. A draw has no winner."""

    winner: Side | None
    reason: Reason


DECLARABLE = (
    Outcome(Side.RED, Reason.RESIGNATION),
    Outcome(Side.WHITE, Reason.RESIGNATION),
    Outcome(None, Reason.AGREEMENT),
    Outcome(None, Reason.REPETITION),
)
"""The endings that come from the players' word, and so cannot be told from the moves."""


class Game:
    """A game of English draughts. Whatever it refuses leaves it as it was.

    `declared`, `declare` and `resume` are for this package alone.
    """

    def __init__(self, start: str | Position | None = None, rules: Rules | None = None) -> None:
        """Begin from a FEN, a position or the usual start."""
        if isinstance(start, Position):
            start.validate()
        else:
            start = Position() if start is None else Position.from_fen(start)
        self._rules = Rules() if rules is None else rules
        require_kind(self._rules, Rules)
        self._positions = [start]
        self._moves: list[Move] = []
        self._quiet_plies = [0]
        self._declared: Outcome | None = None

    def __repr__(self) -> str:
        return f"<Game at ply {len(self._moves)}: {self.fen}>"

    def __copy__(self) -> "Game":
        """Give a game that goes its own way: one that shared its lists would be moved by this one."""
        twin = replayed(self._positions[0], self._rules, self._moves)
        twin._declared = self._declared
        return twin

    @property
    def rules(self) -> Rules:
        """The rules that the game is played by."""
        return self._rules

    @property
    def position(self) -> Position:
        """The current position."""
        return self._positions[-1]

    @property
    def positions(self) -> list[Position]:
        """Every position so far, from the start to the current one."""
        return self._positions.copy()

    @property
    def fen(self) -> str:
        """The current position as text."""
        return self.position.fen

    @property
    def moves(self) -> list[Move]:
        """The moves played so far."""
        return self._moves.copy()

    @property
    def quiet_plies(self) -> int:
        """The plies since the last capture or man's move."""
        return self._quiet_plies[-1]

    @property
    def plies_to_draw(self) -> int | None:
        """The quiet plies left before the automatic draw, if the rules have one."""
        return None if self._rules.draw_plies is None else self._rules.draw_plies - self.quiet_plies

    @property
    def legal_moves(self) -> list[Move]:
        """The moves that may be played now; none once the game is over."""
        if self._declared or self.plies_to_draw == 0:
            return []
        return self.position.moves(must_capture=self._rules.must_capture)

    @property
    def must_jump(self) -> bool:
        """Whether the side to move has a capture, and may not decline it."""
        return self._rules.must_capture and any(move.captures for move in self.legal_moves)

    @property
    def can_claim_repetition(self) -> bool:
        """Whether the game goes on in a position that has stood three times, with the same side to move."""
        return self._positions.count(self.position) >= _REPETITIONS_TO_CLAIM and not self.outcome

    @property
    def declared(self) -> Outcome | None:
        """The outcome, if it came by resignation, agreement or a claim."""
        return self._declared

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on."""
        return self._declared or self._outcome_at(self.position, self.quiet_plies)

    def outcome_after(self, move: Move) -> Outcome | None:
        """Tell how the game would end with a legal move, or give None if it would go on."""
        position = self.position
        return self._outcome_at(position.after(move), self.quiet_plies + 1 if position.is_quiet(move) else 0)

    def _outcome_at(self, position: Position, quiet_plies: int) -> Outcome | None:
        # The loss is looked for first: a win on the last ply before the draw is still a win.
        if not position.moves():
            return Outcome(position.turn.other, Reason.BLOCKED if position.squares(position.turn) else Reason.NO_PIECES)
        return Outcome(None, Reason.NO_PROGRESS) if quiet_plies == self._rules.draw_plies else None

    def play(self, move: Move | str) -> Move:
        """Play a move or its text, and return the move that was played."""
        played = find_move(self.position, self.legal_moves, str(move) if isinstance(move, Move) else move)
        self._push(played)
        return played

    def _push(self, move: Move) -> None:
        position = self._positions[-1]
        self._quiet_plies.append(self._quiet_plies[-1] + 1 if position.is_quiet(move) else 0)
        self._positions.append(position.after(move))
        self._moves.append(move)

    def undo(self) -> Move | None:
        """Take back the last move and any declared ending. Return the move, or None if there was only an ending."""
        if not self._moves and not self._declared:
            raise CheckersError(words.NOTHING_TO_UNDO)
        self.resume()
        if not self._moves:
            return None
        self._quiet_plies.pop()
        self._positions.pop()
        return self._moves.pop()

    def resign(self, side: Side) -> None:
        """Give the game up for a side, whoever is to move."""
        self.declare(Outcome(Side(side).other, Reason.RESIGNATION))

    def agree_draw(self) -> None:
        """End the game in a draw that both sides want."""
        self.declare(Outcome(None, Reason.AGREEMENT))

    def claim_repetition(self) -> None:
        """End the game in a draw, if `can_claim_repetition`."""
        self.declare(Outcome(None, Reason.REPETITION))

    def declare(self, outcome: Outcome) -> None:
        """End the game in one of the `DECLARABLE` ways."""
        if outcome not in DECLARABLE:
            raise CheckersError(words.NOT_DECLARABLE)
        if self.outcome:
            raise IllegalMoveError(words.GAME_OVER)
        if outcome.reason is Reason.REPETITION and not self.can_claim_repetition:
            raise IllegalMoveError(words.NO_REPETITION)
        self._declared = outcome

    def resume(self) -> None:
        """Take back a declared ending, if there is one, and no move."""
        self._declared = None


def replayed(start: Position, rules: Rules, moves: Iterable[Move]) -> Game:
    """Make a game of moves that are known to be legal, without checking them again."""
    game = Game(start, rules)
    for move in moves:
        game._push(move)
    return game
