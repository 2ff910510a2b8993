"""A game: a start, the moves played since, and how it ended."""

from dataclasses import dataclass
from enum import StrEnum

from checkers_core import words
from checkers_core.errors import CheckersError
from checkers_core.rules.move import Move
from checkers_core.rules.position import Position, Side
from checkers_core.rules.referee import find_move


@dataclass(frozen=True, slots=True)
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


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a game ended. A draw has no winner."""

    winner: Side | None
    reason: Reason


class Game:
    """A game of English draughts. Whatever it refuses leaves it as it was."""

    def __init__(self, start: str | Position | None = None, rules: Rules | None = None) -> None:
        """Begin from a FEN, a position or the usual start."""
        if isinstance(start, Position):
            start.validate()
        else:
            start = Position() if start is None else Position.from_fen(start)
        self._rules = rules or Rules()
        self._positions = [start]
        self._moves: list[Move] = []
        self._quiet_plies = [0]

    def __repr__(self) -> str:
        return f"<Game at {self.fen!r} after {len(self._moves)} plies>"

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
        return [] if self.plies_to_draw == 0 else self.position.moves(must_capture=self._rules.must_capture)

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on."""
        position = self.position
        # The loss is looked for first: a win on the last ply before the draw is still a win.
        if not position.moves():
            return Outcome(position.turn.other, Reason.BLOCKED if position.squares(position.turn) else Reason.NO_PIECES)
        return Outcome(None, Reason.NO_PROGRESS) if self.plies_to_draw == 0 else None

    def play(self, move: Move | str) -> Move:
        """Play a move or its text, and return the move that was played."""
        position = self.position
        played = find_move(position, self.legal_moves, str(move) if isinstance(move, Move) else move)
        self._quiet_plies.append(self.quiet_plies + 1 if position.is_quiet(played) else 0)
        self._positions.append(position.after(played))
        self._moves.append(played)
        return played

    def undo(self) -> Move:
        """Take back the last move, and return it."""
        if not self._moves:
            raise CheckersError(words.NOTHING_TO_UNDO)
        self._quiet_plies.pop()
        self._positions.pop()
        return self._moves.pop()
