"""A game: a start, the moves played since, and how it ended."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from checkers_core.errors import CheckersError, IllegalMoveError, require_kind
from checkers_core.language import tr
from checkers_core.rules.move import Move
from checkers_core.rules.movegen import RawMove, raw_moves
from checkers_core.rules.position import Position, RawPosition, Side
from checkers_core.rules.referee import find_move

_REPETITIONS_TO_CLAIM = 3
_NEVER = 100_000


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
"""The endings that the players declare, which cannot be told from the moves."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The rules that may differ from game to game. Its methods are for this package alone."""

    draw_plies: int | None = 80
    """A game is drawn after this many plies with no capture and no man moved; never, if None."""
    must_capture: bool = True
    """If False, a capture may be declined. One that is begun is still played to its end."""

    def __post_init__(self) -> None:
        if self.draw_plies is not None and (type(self.draw_plies) is not int or self.draw_plies < 1):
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

    def raw_moves(self, raw: RawPosition) -> list[RawMove]:
        """List the same moves on the generator's integers, captures first."""
        return raw_moves(*raw, self.must_capture)

    def is_drawn(self, quiet_plies: int) -> bool:
        """Tell whether so many plies with no capture and no man moved end the game."""
        return quiet_plies == self.draw_plies

    def outcome(self, position: Position, quiet_plies: int) -> Outcome | None:
        """Tell how a game ends by itself in a position, or give None if it goes on."""
        # The loss is looked for first: a win on the last ply before the draw is still a win.
        if not self.raw_moves(position.raw):
            return Outcome(position.turn.other, Reason.BLOCKED if position.squares(position.turn) else Reason.NO_PIECES)
        return Outcome(None, Reason.NO_PROGRESS) if self.is_drawn(quiet_plies) else None


class Game:
    """A game of English draughts. Whatever it refuses leaves it as it was.

    What docs/library.md does not list is for this package alone.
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
        """Give an independent game: a shallow copy would share its lists with this one."""
        copied = replayed(self._positions[0], self._rules, self._moves)
        copied._declared = self._declared
        return copied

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
        if self._declared or self._rules.is_drawn(self.quiet_plies):
            return []
        return self._rules.moves(self.position)

    @property
    def must_jump(self) -> bool:
        """Whether the side to move has a capture, and may not decline it."""
        return self._rules.must_capture and any(move.captures for move in self.legal_moves)

    @property
    def can_claim_repetition(self) -> bool:
        """Whether the game goes on, and the position has stood three times or the side to move can make one do so."""
        return not self.outcome and (self.is_third_repetition or self._repeating_move() is not None)

    @property
    def is_third_repetition(self) -> bool:
        """Whether the position has stood three times, with the same side to move."""
        return self._positions.count(self.position) >= _REPETITIONS_TO_CLAIM

    def _repeating_move(self) -> Move | None:
        claimable = self.claimable_positions
        return next((move for move in self.legal_moves if self.position.after(move) in claimable), None)

    @property
    def claimable_positions(self) -> set[Position]:
        """The positions in which a draw could be claimed if they came up once more."""
        times_seen = Counter(self._positions[-self.quiet_plies - 1 :])  # No earlier position can come up again.
        return {seen for seen, times in times_seen.items() if times + 1 >= _REPETITIONS_TO_CLAIM}

    @property
    def declared(self) -> Outcome | None:
        """The outcome, if it came by resignation, agreement or a claim."""
        return self._declared

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on."""
        return self._declared or self._rules.outcome(self.position, self.quiet_plies)

    def quiet_plies_after(self, move: Move) -> int:
        """Count what `quiet_plies` would be after a legal move."""
        return self.quiet_plies + 1 if self.position.is_quiet(move) else 0

    def outcome_after(self, move: Move) -> Outcome | None:
        """Tell how the game would end with a legal move, or give None if it would go on."""
        return self._rules.outcome(self.position.after(move), self.quiet_plies_after(move))

    def playable_part(self, line: list[Move]) -> list[Move]:
        """Cut a line of otherwise legal moves short where the automatic draw would end the game."""
        ahead = Game(self.position, self._rules)
        ahead._quiet_plies = [self.quiet_plies]
        for move in line:
            if self._rules.is_drawn(ahead.quiet_plies):
                break
            ahead._push(move)
        return ahead.moves

    def play(self, move: Move | str) -> Move:
        """Play a move or its text, and return the move that was played."""
        played = find_move(self.position, self.legal_moves, str(move) if isinstance(move, Move) else move)
        self._push(played)
        return played

    def _push(self, move: Move) -> None:
        self._quiet_plies.append(self.quiet_plies_after(move))
        self._positions.append(self.position.after(move))
        self._moves.append(move)

    def undo(self) -> Move | None:
        """Take back the last move and any declared ending. Return the move, or None if there was only an ending."""
        if not self._moves and not self._declared:
            raise CheckersError(tr("There is no move to undo."))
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
        """End the game in a draw, if `can_claim_repetition`.

        A claim that rests on the next move plays that move, so that the record shows the repetition.
        """
        if self.outcome:
            raise IllegalMoveError(tr("The game is over."))
        if not self.is_third_repetition:
            if (move := self._repeating_move()) is None:
                raise IllegalMoveError(no_repetition_to_claim())
            self._push(move)
        if not self.outcome:  # That move may have been the last that the 40-move rule allows.
            self.declare(Outcome(None, Reason.REPETITION))

    def declare(self, outcome: Outcome) -> None:
        """End the game in one of the `DECLARABLE` ways."""
        if outcome not in DECLARABLE:
            raise CheckersError("The players can end a game only by resignation, agreement or a claimed repetition.")
        if self.outcome:
            raise IllegalMoveError(tr("The game is over."))
        if outcome.reason is Reason.REPETITION and not self.is_third_repetition:
            raise IllegalMoveError(tr("The game is not drawn by repetition: its position has not come up three times."))
        self._declared = outcome

    def resume(self) -> None:
        """Take back a declared ending, if there is one, and no move."""
        self._declared = None


def no_repetition_to_claim() -> str:
    """Say why a claim is refused."""
    return tr("A draw can be claimed only when the same position has come up three times, or will with your move.")


def replayed(start: Position, rules: Rules, moves: Iterable[Move]) -> Game:
    """Make a game of moves that are known to be legal, without checking them again."""
    game = Game(start, rules)
    for move in moves:
        game._push(move)
    return game
