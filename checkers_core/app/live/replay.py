"""The game that two logs make. It depends on nothing else, so whoever holds the same logs sees the same game.

Each action says how much of the other log it knew, which orders most of them. Where two crossed on the line, a move
goes first. So no move is ever lost, and one that was made in time beats a claim that time had run out.
"""

from copy import copy
from dataclasses import dataclass, field, fields, replace

from checkers_core.app import events
from checkers_core.app.live.log import Action, Kind, Log
from checkers_core.app.saved_game import SavedGame
from checkers_core.errors import IllegalMoveError
from checkers_core.language import tr
from checkers_core.notation.packed import unpack
from checkers_core.rules.side import Side


@dataclass(slots=True)
class Replay:
    """A game, with the requests that stand."""

    saved: SavedGame
    first_ply: int
    """The moves before it came with the invitation."""
    done: dict[Side, int] = field(default_factory=lambda: dict.fromkeys(Side, 0))
    """How many of each side's actions have been played."""
    takeback: Side | None = None
    rematch: set[Side] = field(default_factory=set)
    effective: list[tuple[Side, int, Kind]] = field(default_factory=list)
    """The actions that changed something, each with its place in its log."""
    _to_know: dict[Side, int] = field(default_factory=lambda: dict.fromkeys(Side, 0))
    """How many of a side's actions it takes to know the position, and any request of theirs."""
    _asked: set[tuple[Side, Kind]] = field(default_factory=set)
    """Since the last move. The relay allows few messages, so none is spent on asking twice."""

    def copy(self) -> "Replay":
        """Give one that can go on by itself."""
        twin = replace(self, **{each.name: copy(getattr(self, each.name)) for each in fields(self)})
        clock = self.saved.clock
        twin.saved.game, twin.saved.clock = self.saved.game.copy(), clock and replace(clock, spent=clock.spent.copy())
        return twin

    def play(self, logs: dict[Side, Log]) -> None:
        """Go on as far as the logs allow. A move that is not legal is an error."""
        while ready := [side for side in Side if self._is_ready(side, logs[side])]:
            side = max(ready, key=lambda each: self._has_crossing_move(each, logs[each]))
            self.perform(side, logs[side][self.done[side]])

    def perform(self, side: Side, action: Action) -> bool:
        """Play a side's next action, and tell whether it changed anything."""
        place = self.done[side]
        self.done[side] += 1
        has_effect = self._act(side, action)
        if has_effect:
            self.effective.append((side, place, action.kind))
        if self.saved.game.outcome:
            self.takeback = None
        return has_effect

    def may_ask_takeback(self, side: Side) -> bool:
        """Tell whether a side has a move to take back, and has not asked for that yet."""
        is_open = not (self.saved.game.outcome or self.takeback)
        return is_open and (side, Kind.ASK_TAKEBACK) not in self._asked and self._plies_back(side) > 0

    def _is_ready(self, side: Side, log: Log) -> bool:
        return self.done[side] < len(log) and log[self.done[side]].seen <= self.done[side.other]

    def _has_crossing_move(self, side: Side, log: Log) -> bool:
        return any(each.kind is Kind.MOVE and each.seen <= self.done[side.other] for each in log[self.done[side] :])

    def _act(self, side: Side, action: Action) -> bool:
        if action.kind is Kind.MOVE:
            self._move(side, action)
            return True
        if self.saved.game.outcome:
            is_new = action.kind is Kind.REMATCH and side not in self.rematch
            self.rematch |= {side} if is_new else set()
            return is_new
        if action.kind in {Kind.ASK_TAKEBACK, Kind.ALLOW_TAKEBACK, Kind.REFUSE_TAKEBACK}:
            return self._is_informed(side, action) and self._about_takeback(side, action.kind)
        if action.kind in {Kind.OFFER_DRAW, Kind.DECLINE_DRAW}:
            return self._about_draw(side, action.kind)
        self._end(side, action)
        return self.saved.game.outcome is not None

    def _is_informed(self, side: Side, action: Action) -> bool:
        return action.seen >= self._to_know[side.other]

    def _move(self, side: Side, action: Action) -> None:
        moves = unpack(action.move)
        if side is not self.saved.game.turn or len(moves) != 1:
            raise IllegalMoveError(tr("That is not one move by the side whose turn it is."))
        self._apply("move", side, move=moves[0], ms=action.ms)
        self._position_changed(side)

    def _position_changed(self, side: Side) -> None:
        self._to_know[side], self.takeback = self.done[side], None
        self._asked.clear()

    def _about_takeback(self, side: Side, kind: Kind) -> bool:
        if kind is Kind.ASK_TAKEBACK:
            if may_ask := self.may_ask_takeback(side):
                self.takeback, self._to_know[side] = side, self.done[side]
                self._asked.add((side, kind))
            return may_ask
        if self.takeback is not side.other:
            return False
        self.takeback = None
        if kind is Kind.ALLOW_TAKEBACK:
            for _ in range(self._plies_back(side.other)):
                self.saved.game.undo()
            if self.saved.clock:
                self.saved.clock.follow(self.saved.game)
            self.saved.draw_offer = None
            self._position_changed(side)
        return True

    def _about_draw(self, side: Side, kind: Kind) -> bool:
        is_answer = self.saved.draw_offer is side.other
        if not is_answer and (kind is Kind.DECLINE_DRAW or self.saved.draw_offer or (side, kind) in self._asked):
            return False
        self._asked.add((side, kind))
        self._apply("offerDraw" if kind is Kind.OFFER_DRAW else "declineDraw", side)
        return True

    def _end(self, side: Side, action: Action) -> None:
        game, clock = self.saved.game, self.saved.clock
        on_the_clock = game.turn if clock and clock.is_running(game) and self._is_informed(side, action) else None
        match action.kind:
            case Kind.RESIGN:
                self._apply("resign", side)
            case Kind.CLAIM_DRAW:
                self._apply("claimDraw", side, ms=action.ms)
            case Kind.LOSE_ON_TIME if on_the_clock is side:
                self._apply("flag", side)
            case Kind.WIN_ON_TIME if on_the_clock is side.other:
                self._apply("flag", side.other)

    def _apply(self, event: str, side: Side, **details: object) -> None:
        events.apply(self.saved, {"type": event, "side": side.value, **details})

    def _plies_back(self, side: Side) -> int:
        """Count the plies since the side's last move, with that move. Without one it is 0."""
        plies = 2 if self.saved.game.turn is side else 1
        return plies if len(self.saved.game.moves) - plies >= self.first_ply else 0
