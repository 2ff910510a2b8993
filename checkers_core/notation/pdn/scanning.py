"""Following one game's text to its end, whatever is wrong with it."""

from re import Match, Pattern

from checkers_core.language import grouped, tr
from checkers_core.notation.pdn import tokens
from checkers_core.notation.pdn.dividing import begins_game
from checkers_core.notation.pdn.draft import DEEPEST_VARIATION, MOST_CHARACTERS, MOST_TOKENS, Draft, Entry, Fault, Line
from checkers_core.notation.pdn.record import MARKS
from checkers_core.notation.pdn.tags import parse_tag
from checkers_core.phrases import quoted
from checkers_core.rules.bitboards import SQUARES

_FORCED_MOVE = 7


def scan(text: str, start: int) -> Draft:
    """Read the game that begins at `start`."""
    return _Scanner(text, start).run()


class _Scanner:
    """Each kind of token has a method, which is given its text and place, and may move `_next` or end the game."""

    def __init__(self, text: str, start: int) -> None:
        self._text = text
        self._line = Line(start)
        self._outer: list[Line] = []
        self._draft = Draft(self._line)
        self._previous = self._next = start
        self._ended = False
        self._limit = start + MOST_CHARACTERS
        self._horizon = self._limit + tokens.STRETCH  # No pattern looks further, however long the text is.

    def run(self) -> Draft:
        text, match, handlers = self._text, tokens.TOKEN.match, _HANDLERS
        for _ in range(MOST_TOKENS):
            token = match(text, self._next, self._horizon)
            assert token, "any text is some token"
            kind = token.lastgroup or "end"
            self._previous, self._next = token.span()
            if not self._draft.tags and self._begins_post(token.start(kind)):
                self._next = self._previous
                break
            handlers[kind](self, token[kind], token.start(kind))
            if self._next > self._limit:
                self._abandon(
                    self._next,
                    tr(
                        "A game is at most {limit} characters long, with its tags and comments.",
                        limit=grouped(MOST_CHARACTERS),
                    ),
                )
            if self._ended:
                break
        else:
            self._abandon(
                self._next,
                tr("A game holds at most {limit} moves, numbers, tags and comments.", limit=grouped(MOST_TOKENS)),
            )
        while self._outer:
            self._fault(self._line.at, tr("A variation opens with ( and is never closed."))
            self._close(")", self._next)
        self._draft.end = self._next
        return self._draft

    def _move(self, text: str, at: int) -> None:
        squares, entries = tokens.squares_in(text), self._line.entries
        if entries and entries[-1].squares[-1:] == squares[:1] and entries[-1].take_hop(text, squares):
            return
        entries.append(Entry(text, squares, at))
        if max(squares) > len(SQUARES):
            self._draft.beyond_board = self._draft.beyond_board or entries[-1]

    def _number(self, text: str, at: int) -> None:
        """Pass over a move number, unless it begins the next game of a file that has neither tags nor results."""
        if text == "1." and self._match(tokens.RESTART, at):
            plies, line_ends = len(self._draft.main.entries), self._line_ends_before(at)
            # After one move, or in a variation, it may be the same game's number again.
            may_go_on = self._outer or (plies == 1 and not self._draft.has_prose)
            if plies and line_ends > (1 if may_go_on else 0):
                self._end("", at)

    def _tag(self, _: str, at: int) -> None:
        draft = self._draft
        name, value, end, is_whole = parse_tag(self._text, at, self._horizon)
        if draft.main.entries or self._outer or (name in draft.tags and self._begins_problem(at)):
            self._end("", at)
            return
        self._next = end
        draft.tags.setdefault(name, value)
        draft.tags_at.setdefault(name, at)
        if not is_whole and end <= self._limit:
            self._fault(at, tr("The tag {text} lacks a quote or its closing bracket.", text=quoted(self._text[at:end])))

    def _result(self, text: str, _: int) -> None:
        if self._outer and self._match(tokens.CLOSING, self._next):
            self._say(text)
            return
        self._draft.result = text
        if afterword := self._match(tokens.AFTERWORD, self._next):
            self._comment(afterword[1] or afterword[2], self._next)
            self._next = afterword.end()
        self._ended = True

    def _star(self, text: str, at: int) -> None:
        """End the game, unless the star is the one that books put on an only move."""
        if at == self._previous and self._line.entries and self._match(tokens.MORE_MOVES, self._next):
            self._line.latest().glyphs.append(_FORCED_MOVE)
        else:
            self._result(text, at)

    def _mark(self, text: str, _: int) -> None:
        self._line.latest().mark = text.strip("()")[:2]

    def _glyph(self, text: str, _: int) -> None:
        notes, number = self._line.latest(), int(text[1:])
        if 1 <= number <= len(MARKS) and not notes.mark:
            notes.mark = MARKS[number - 1]
        else:
            notes.glyphs.append(number)

    def _comment(self, text: str, _: int) -> None:
        self._say(text[1:-1])

    def _remark(self, text: str, _: int) -> None:
        self._say(text[1:])

    def _brace(self, _: str, at: int) -> None:
        """Read a comment that holds another `{`. If the next game comes before its end, it was left open."""
        end = tokens.end_of(tokens.COMMENT_END, self._text, at, self._horizon)
        if end > self._limit:
            self._next = end
        elif self._text.startswith("}", end):
            self._say(self._text[at + 1 : end])
            self._next = end + 1
        else:
            self._abandon(at, tr("A comment opens with {{ and is never closed."))

    def _prose(self, _: str, at: int) -> None:
        is_sentence = not self._outer and self._line_ends_before(at) > 0
        ending = tokens.SENTENCE_END if is_sentence else tokens.PHRASE_END
        self._next = tokens.end_of(ending, self._text, at + 1, self._horizon)
        self._draft.has_prose = True
        self._say(self._text[at : self._next])

    def _open(self, _: str, at: int) -> None:
        if len(self._outer) == DEEPEST_VARIATION:
            self._abandon(at, tr("Variations go more than {limit} deep.", limit=DEEPEST_VARIATION))
        else:
            self._outer.append(self._line)
            self._line = Line(at)

    def _close(self, _: str, at: int) -> None:
        if not self._outer:
            self._fault(at, tr("A ) closes no variation."))
            return
        variation, self._line = self._line, self._outer.pop()
        notes = self._line.latest()
        if any(entry.squares or entry.notes for entry in variation.entries):
            notes.variations.append(variation)
        else:  # Words in brackets, or the number of a note.
            notes.comments += [*variation.opening.comments, *(entry.text for entry in variation.entries)]
            notes.variations += variation.opening.variations

    def _junk(self, text: str, at: int) -> None:
        self._line.entries.append(Entry(text, (), at))

    def _setup(self, _: str, at: int) -> None:
        self._abandon(
            at, tr("A new position within the moves cannot be read. Give it a game of its own, with a FEN tag.")
        )

    def _aside(self, _: str, __: int) -> None:
        """Pass over a `%` line, which is addressed to programs."""

    def _end(self, _: str, at: int) -> None:
        self._next, self._ended = at, True

    def _say(self, comment: str) -> None:
        self._line.latest().comments.append(comment)

    def _fault(self, at: int, why: str) -> None:
        self._draft.faults.append(Fault(at, why))

    def _abandon(self, at: int, why: str) -> None:
        self._fault(at, why)
        while self._outer:
            self._close(")", at)
        self._draft.is_abandoned = True
        self._end("", at)

    def _begins_problem(self, at: int) -> bool:
        """Tell whether a repeated tag begins the next game, as it may after one with no moves and no result."""
        has_second_fen = "FEN" in self._draft.tags and self._match(tokens.ANOTHER_FEN, at)
        return bool(has_second_fen) or self._line_ends_before(at) > 1

    def _begins_post(self, at: int) -> bool:
        played, line_ends = self._draft.main.entries, self._line_ends_before(at)
        if self._outer or not played or not line_ends:
            return False
        return begins_game(self._text, at, self._horizon, played, after_gap=line_ends > 1)

    def _match(self, pattern: Pattern[str], at: int) -> Match[str] | None:
        return pattern.match(self._text, at, self._horizon)

    def _line_ends_before(self, at: int) -> int:
        return self._text.count("\n", self._previous, at)


_HANDLERS = {kind: getattr(_Scanner, f"_{kind}") for kind in tokens.TOKEN.groupindex}
