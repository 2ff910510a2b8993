"""The position in a draft that is still being scanned. It is worked out only where a note needs it."""

from collections.abc import Iterable

from checkers_core.errors import FenError
from checkers_core.notation.pdn import tags
from checkers_core.notation.pdn.dialect import Dialect, Squares
from checkers_core.notation.pdn.draft import Boards, Draft, Line
from checkers_core.notation.pdn.record import PdnError
from checkers_core.notation.pdn.replaying import MOST_READINGS, onward
from checkers_core.rules.position import Position

Paths = Iterable[Squares]


class Tracker:
    """Says which moves could be played where. Each entry is replayed once, however often it is asked."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft

    @property
    def dialect(self) -> Dialect:
        """How the game names its squares."""
        return self._draft.dialect

    def boards(self, line: Line, back: int = 0) -> Boards:
        """Give a line's possible positions, now or some plies `back`. After an illegal move there is none."""
        return self._before(line, max(0, len(line.entries) - back))

    def legal_plies(self, boards: Boards, paths: Paths) -> int:
        """Count how many of these moves can be played in turn."""
        plies = 0
        for squares in paths:
            if not (boards := self._after(boards, squares)):
                break
            plies += 1
        return plies

    def is_opening(self, paths: list[Squares]) -> bool:
        """Tell whether a game could begin with these moves."""
        return self.legal_plies({self.dialect.start.raw}, paths) == len(paths)

    def stands_at(self, line: Line, fen: str) -> bool:
        """Tell whether a FEN shows the position that a line has reached."""
        try:
            return Position.from_fen(self.dialect.own_fen(fen), self.dialect.variant).raw in self.boards(line)
        except FenError:
            return False

    def _before(self, line: Line, index: int) -> Boards:
        if not index:
            return line.boards[0] if line.boards else self._start(line)
        known = line.boards = line.boards or [self._start(line)]
        # The latest entry may yet take another hop, so what follows it is not kept.
        while len(known) <= min(index, len(line.entries) - 1):
            known.append(self._after(known[-1], line.entries[len(known) - 1].squares))
        return known[index] if index < len(known) else self._after(known[-1], line.entries[-1].squares)

    def _start(self, line: Line) -> Boards:
        if line.parent:
            return self.boards(line.parent, back=1)
        try:
            return {tags.start_of(self._draft).raw}
        except PdnError:
            return set()

    def _after(self, boards: Boards, squares: Squares) -> Boards:
        reached = onward(tags.rules_of(self._draft.tags), self.dialect, boards, squares)
        return reached if len(reached) <= MOST_READINGS else set()
