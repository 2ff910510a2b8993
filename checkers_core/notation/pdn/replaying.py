"""Matching the moves as written to legal ones. It works on the generator's integers, since an archive is long."""

from checkers_core.language import tr
from checkers_core.notation.pdn import unread
from checkers_core.notation.pdn.decoding import plain
from checkers_core.notation.pdn.dialect import Dialect, Squares
from checkers_core.notation.pdn.draft import Boards, Draft, Entry, Fault, Line, Notes
from checkers_core.notation.pdn.record import Step, Tree
from checkers_core.phrases import either, quoted
from checkers_core.rules.generator import RawMove, RawPosition, raw_moves
from checkers_core.rules.legal_moves import passes_over
from checkers_core.rules.move import Move, move_of, no_such_square, not_a_move
from checkers_core.rules.options import Rules
from checkers_core.rules.position import Position, position_of
from checkers_core.rules.referee import not_legal, objection, what_is_legal

MOST_READINGS = 16


class Replay:
    """Follows one game's lines, each as far as it is legal, and keeps the fault that comes first in the text.

    What is left of a line becomes a comment.
    """

    def __init__(self, text: str, draft: Draft, tree: Tree) -> None:
        self._text, self._draft, self._tree = text, draft, tree
        self._rules, self._dialect, self._variant = tree.rules, draft.dialect, draft.dialect.variant
        self._first_fault: tuple[Entry, RawPosition, int, bool] | None = None

    @property
    def fault(self) -> Fault | None:
        """The first move that could not be played."""
        if not self._first_fault:
            return None
        entry, board, ply, in_variation = self._first_fault
        return Fault(entry.at, self._objection(entry, position_of(*board, self._variant)), ply, in_variation)

    def fill_tree(self) -> None:
        """Give the tree its main line and its opening comment."""
        draft, tree, main = self._draft, self._tree, self._draft.main
        tree.line = self._follow(main, tree.start.raw, 0)
        tree.comment = _joined(main.opening.comments)
        if not tree.line:  # Variations need a move to stand in place of.
            add_comment(
                tree, *(unread.as_comment(self._text[line.at : line.end + 1]) for line in main.opening.variations)
            )
        stop = main.entries[len(tree.line)].at if len(tree.line) < len(main.entries) else draft.unread_from
        if stop is not None:
            add_comment(tree, unread.stopped(self._text, stop, draft.end, draft.limit))

    def _follow(self, line: Line, board: RawPosition, plies: int) -> list[Step]:
        """Play a line from a position that comes after so many `plies`."""
        steps: list[Step] = []
        if line.entries and line.opening.variations:
            line.entries[0].noted().variations[:0] = line.opening.variations
        generator, must_capture = self._rules.generator(self._variant), self._rules.must_capture
        for index, entry in enumerate(line.entries):
            fitting = _fitting(raw_moves(generator, board, must_capture), self._dialect, entry.squares)
            raw = fitting[0] if len(fitting) == 1 else self._meant(board, fitting, line.entries, index)
            if raw is None:
                self._first_fault = self._first_fault or (entry, board, plies + index + 1, bool(line.parent))
                break
            step = Step(move_of(raw, self._variant))
            if entry.notes:
                self._annotate(step, entry.notes, board, plies + index)
            steps.append(step)
            board = _after(board, raw)
        return steps

    def _annotate(self, step: Step, notes: Notes, board: RawPosition, plies: int) -> None:
        step.mark, step.glyphs, step.comment = notes.mark, tuple(notes.glyphs), _joined(notes.comments)
        variations = []
        for line in notes.variations:
            if steps := self._follow(line, board, plies):
                steps[0].before = _joined(line.opening.comments)
                variations.append(steps)
            if len(steps) < len(line.entries):
                last, stop = (steps[-1], line.entries[len(steps)].at) if steps else (step, line.at + 1)
                last.comment = _joined([last.comment, unread.stopped(self._text, stop, line.end, line.end)])
        step.variations = tuple(variations)

    def _meant(self, board: RawPosition, fitting: list[RawMove], entries: list[Entry], index: int) -> RawMove | None:
        """Of several jumps, find the one that fits the later moves. All are followed together, with no backtracking."""
        readings = {raw: {_after(board, raw)} for raw in fitting}
        for later in range(index + 1, len(entries) + 1):
            if not readings or max(map(len, readings.values())) > MOST_READINGS:
                break
            first, *others = readings
            if all(readings[other] == readings[first] for other in others):
                return first
            if later < len(entries):
                squares = entries[later].squares
                reached = {raw: onward(self._rules, self._dialect, boards, squares) for raw, boards in readings.items()}
                readings = {raw: boards for raw, boards in reached.items() if boards}
                if not readings:
                    return first  # The later move is at fault, whichever was meant.
        return next((raw for raw in readings if raw[3] == entries[index].squares), None)

    def _objection(self, entry: Entry, position: Position) -> str:
        text = plain(entry.text)
        if entry.is_unclear:
            return tr(
                "It is not clear whether {text} was played or is part of a note. Put notes in braces, {{like this}}.",
                text=quoted(text),
            )
        if text == "}":
            return tr("A }} closes no comment. Comments cannot hold other comments.")
        variant, squares, legal = self._variant, entry.squares, self._rules.moves(position)
        if not squares or 0 in squares:
            return not_a_move(text, variant)
        if max(squares) not in variant.board.squares:
            return not_legal(text, no_such_square(max(squares), variant))
        if fitting := _fitting(self._rules.raw_moves(position.raw, variant), self._dialect, squares):
            moves = either(sorted(move_of(raw, variant) for raw in fitting))
            return tr("{text} is ambiguous: it could be {moves}.", text=quoted(text), moves=moves)
        if squares[0] < 0:
            why = what_is_legal(position, legal, variant.square_name) if legal else tr("The game is over.")
            return not_legal(text, why)
        return not_legal(text, objection(position, legal, squares, variant.square_name))


def add_comment(tree: Tree, *comments: str) -> None:
    """Add to what is said at the end of the main line."""
    holder = tree.line[-1] if tree.line else tree
    holder.comment = _joined([holder.comment, *comments])


def onward(rules: Rules, dialect: Dialect, boards: Boards, squares: Squares) -> Boards:
    """Give the positions that a written move may lead to."""
    return {
        _after(board, raw)
        for board in boards
        for raw in _fitting(rules.raw_moves(board, dialect.variant), dialect, squares)
    }


def _fitting(legal: list[RawMove], dialect: Dialect, squares: Squares) -> list[RawMove]:
    """List the moves that these squares may mean, with the one that has exactly this path first."""
    fitting = []
    for raw in legal:
        if raw[3] == squares:
            if not raw[1]:  # A step, which most moves are, can mean nothing else.
                return [raw]
            fitting.append(raw)
    if squares and squares[0] < 0:
        origins = sorted({raw[3][0] for raw in legal if raw[3][-1] == squares[-1]})
        paths = [(origin, *squares[1:]) for origin in origins if dialect.may_begin(origin, squares)]
        return [raw for path in paths for raw in _fitting(legal, dialect, path)]
    fitting += [raw for raw in legal if len(raw[3]) > len(squares) > 0 and Move(raw[3]).fits(squares)]
    if fitting or len(squares) < 3 or not dialect.variant.movement.kings_fly:
        return fitting
    return [raw for raw in legal if passes_over(move_of(raw, dialect.variant), squares)]


def _joined(comments: list[str]) -> str:
    """Make one comment of all that stand together."""
    return plain(" ".join(comments))


def _after(board: RawPosition, raw: RawMove) -> RawPosition:
    red_to_move, own, other, kings = board
    moved, captured, crowns, _ = raw
    return not red_to_move, other ^ captured, own ^ moved, kings ^ crowns
