"""The result of perfect play in a position that the tables hold, with every count towards a draw taken in."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from checkers_core.engine.endgame_file import DRAWS, FIRST_LOSS, WINS, WINS_LATE, Table, tables_of
from checkers_core.engine.endgames import DRAWN, LOST_NOW, is_win, plies_of
from checkers_core.engine.thinking import Thinking
from checkers_core.rules.game import Game
from checkers_core.rules.generator import RawPosition, raw_moves
from checkers_core.rules.move import Move
from checkers_core.rules.options import Rules
from checkers_core.rules.position import Position
from checkers_core.rules.variant import Variant


class Result(IntEnum):
    """What perfect play gives a side."""

    LOSS = -1
    DRAW = 0
    WIN = 1

    @property
    def opposite(self) -> "Result":
        """What it gives the other side."""
        return Result(-self)


class State(NamedTuple):
    """A position, and the plies that each count leaves."""

    position: RawPosition
    left: int
    """Quiet plies. With no such draw, they are more than any ending needs."""
    endings: tuple[int | None, ...]
    """None for a drawn ending that does not apply."""


def exact_result(game: Game, move: Move | None = None) -> Thinking[Result]:
    """Give the result for the side to move in a table position, or that of its `move` if one is given."""
    solver = EndgameSolver(game.variant, game.rules)
    state = solver.state_of(game)
    if move:
        return (yield from solver.result(solver.after(state, game.position.after(move).raw))).opposite
    return (yield from solver.result(state))


def table_verdict(position: Position, rules: Rules | None = None) -> int:
    """Give the verdict on a table position with fresh counts, under the variant's own draws or these rules."""
    solver = EndgameSolver(position.variant, rules or Rules())
    return solver.verdict(solver.fresh(position.raw))


def game_verdict(game: Game) -> int:
    """Give the verdict on a game's table position, with its counts as they stand."""
    solver = EndgameSolver(game.variant, game.rules)
    return solver.verdict(solver.state_of(game))


class EndgameSolver:
    """Gives exact results under one set of rules.

    The tables answer under the variant's own draws, and under any other limit that is long enough. A short one may also
    run out in a later stage of the ending, which they do not record. A verdict overlooks that, and `result` searches.
    """

    def __init__(self, variant: Variant, rules: Rules) -> None:
        """Begin with nothing searched."""
        self._tables, self._generator, self._board = tables_of(variant), variant.generator, variant.board
        self._limit = rules.for_variant(variant).quiet_limit
        self._has_own_draws = self._limit == variant.draw_plies
        self._endings = variant.drawn_endings if self._has_own_draws else ()
        self._is_short = not self._has_own_draws and self._limit < self._tables.longest_later_wait
        self._wins: dict[State, int] = {}
        # More plies never hurt the winner, so two numbers hold all that a search has shown of a position.
        self._least_enough: dict[RawPosition, int] = {}
        self._most_too_few: dict[RawPosition, int] = {}

    def state_of(self, game: Game) -> State:
        """Give the state that a game is in."""
        endings = tuple(map(game.running_endings.get, self._endings))
        return State(game.position.raw, self._limit - game.quiet_plies, endings)

    def fresh(self, position: RawPosition) -> State:
        """Give the state of a game that begins in a position."""
        endings = (ending.plies_left(None, position, self._board, is_changed=False) for ending in self._endings)
        return State(position, self._limit, tuple(endings))

    def after(self, state: State, position: RawPosition) -> State:
        """Give the state after the move that leads to a position."""
        (_, own, other, kings), left, endings = state
        _, new_own, new_other, new_kings = position
        is_changed = new_own != other or new_kings.bit_count() != kings.bit_count()
        is_quiet = not is_changed and own & ~kings == new_other & ~new_kings
        if endings:
            counts = zip(self._endings, endings, strict=True)
            endings = tuple(
                [each.plies_left(was, position, self._board, is_changed=is_changed) for each, was in counts]
            )
        return State(position, left - 1 if is_quiet else self._limit, endings)

    def verdict(self, state: State) -> int:
        """Give the verdict for the side to move."""
        return self._loss(state) or self._win(state)

    def result(self, state: State) -> Thinking[Result]:
        """Give the result for the side to move."""
        verdict = self.verdict(state)
        if verdict == DRAWN or (self._is_short and not (yield from self._ends_in_time(state, verdict))):
            return Result.DRAW
        return Result.WIN if is_win(verdict) else Result.LOSS

    def fresh_result(self, position: RawPosition) -> int:
        """Give 1, 0 or -1 for the side to move. It is quick, since it takes the variant's own counts to be fresh."""
        if self._has_no_entry(position):
            return max((-self.fresh_result(reply) for reply in self.replies(position)), default=-1)
        table, symbol = self._entry(position)
        return table.results[symbol] if self._has_own_draws else -1 if symbol >= FIRST_LOSS else symbol != DRAWS

    def _loss(self, state: State) -> int:
        """Give the verdict if the side to move loses, and otherwise `DRAWN`."""
        position, left, endings = state
        if self._has_no_entry(position):
            if position[1] and (not left or 0 in endings):
                return DRAWN
            plies = 0
            for reply in self.replies(position):
                if not (win := self._win(self.after(state, reply))):
                    return DRAWN
                plies = max(plies, plies_of(win) + 1)
            return 2 * plies + LOST_NOW
        table, symbol = self._entry(position)
        for plies, quiet, is_late, needs in table.ways[symbol]:
            if quiet > left or (is_late and self._has_own_draws):
                continue
            if all(count is None or need <= count for count, need in zip(endings, needs, strict=False)):
                return 2 * plies + LOST_NOW
        return DRAWN

    def _win(self, state: State) -> int:
        """Give the verdict if the side to move wins, and otherwise `DRAWN`."""
        position, left, endings = state
        if (
            not left
            or 0 in endings
            or not (self._has_no_entry(position) or self._entry(position)[1] in {WINS, WINS_LATE})
        ):
            return DRAWN
        if state not in self._wins:
            waits = []
            for reply in self.replies(position):
                after = self.after(state, reply)
                if loss := self._loss(after):
                    waits.append(1 + plies_of(loss) if after.left < left else 1)
                    if waits[-1] == 1:
                        break
            self._wins[state] = 2 * min(waits) - 1 if waits else DRAWN
        return self._wins[state]

    def _ends_in_time(self, state: State, verdict: int) -> Thinking[bool]:
        """The winner needs one move that is in time, and the loser one that is not. The likeliest is tried first."""
        position, left, _ = state
        if verdict == DRAWN or self._most_too_few.get(position, -1) >= left:
            return False
        if self._least_enough.get(position, left + 1) <= left:
            return True
        yield
        winning = is_win(verdict)
        replies = [self.after(state, reply) for reply in self.replies(position)]
        verdicts = {reply: (self._loss if winning else self._win)(reply) for reply in replies}
        in_time = not winning
        for reply in sorted(replies, key=lambda reply: reply.left - plies_of(verdicts[reply]), reverse=winning):
            if (yield from self._ends_in_time(reply, verdicts[reply])) == winning:
                in_time = winning
                break
        (self._least_enough if in_time else self._most_too_few)[position] = left
        return in_time

    def _has_no_entry(self, position: RawPosition) -> bool:
        """Tell whether a capture is due, or the side to move has no piece."""
        return not position[1] or bool(self._generator.jumpers(*position))

    def _entry(self, position: RawPosition) -> tuple[Table, int]:
        found = self._tables.look_up(*position)
        assert found, "The tables do not hold this position"
        return found

    def replies(self, position: RawPosition) -> Iterator[RawPosition]:
        """Give the position after each move."""
        red, own, other, kings = position
        for moved, captured, crowns, _ in raw_moves(self._generator, position, must_capture=True):
            yield not red, other ^ captured, own ^ moved, kings ^ crowns
