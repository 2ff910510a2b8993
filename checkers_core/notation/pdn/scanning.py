"""Following one game's text to its end, whatever is wrong with it."""

from contextlib import suppress
from re import Match, Pattern

from checkers_core.language import grouped, tr
from checkers_core.notation.pdn import game_types, mentions, tokens
from checkers_core.notation.pdn.dialect import dialect_of
from checkers_core.notation.pdn.dividing import begins_game
from checkers_core.notation.pdn.draft import DEEPEST_VARIATION, MOST_CHARACTERS, MOST_TOKENS, Draft, Entry, Fault, Line
from checkers_core.notation.pdn.record import MARKS
from checkers_core.notation.pdn.tags import parse_tag
from checkers_core.notation.pdn.tracking import Tracker
from checkers_core.notation.pdn.unread import as_comment
from checkers_core.phrases import quoted
from checkers_core.rules.variant import Variant

_FORCED_MOVE = 7
_LONGEST_LABEL = 80


def scan(text: str, start: int, variant: Variant) -> Draft:
    """Read the game that begins at `start`. It is of this variant, unless its tags name one."""
    return _Scanner(text, start, variant).run()


class _Scanner:
    """Each kind of token has a method, which is given its text and place, and may move `_next` or end the game."""

    def __init__(self, text: str, start: int, variant: Variant) -> None:
        self._text = text
        self._line = Line(start)
        self._depth = 0
        self._limit = start + MOST_CHARACTERS
        self._horizon = self._limit + tokens.STRETCH  # No pattern looks further, however long the text is.
        self._draft = Draft(self._line, start, self._limit, dialect_of(variant))
        self._last_square = variant.board.squares[-1]
        self._tracker = Tracker(self._draft)
        self._previous = self._next = start
        self._ended = False
        self._has_bare_fen = False
        self._note = range(0)  # Where the latest words are.
        self._over_after = 0  # The plies after which a note has said that the game is over.

    def run(self) -> Draft:
        text, match, handlers, tags = self._text, tokens.TOKEN.match, _HANDLERS, self._draft.tags
        self._position(self._next)
        for _ in range(MOST_TOKENS):
            token = match(text, self._next, self._horizon)
            assert token, "any text is some token"
            kind = token.lastgroup or "end"
            self._previous, self._next = token.span()
            if not tags and self._begins_post(token.start(kind)):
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
        while self._depth:
            self._fault(self._line.at, tr("A variation opens with ( and is never closed."))
            self._leave_variation(self._next, is_closed=False)
        self._draft.end = self._next
        return self._draft

    def _move(self, text: str, at: int) -> None:
        squares, entries = self._draft.dialect.squares_in(text), self._line.entries
        if entries and squares[0] in entries[-1].squares and entries[-1].take_hop(text, squares, self._draft.dialect):
            return
        entries.append(Entry(text, squares, at))
        if max(squares) > self._last_square:
            self._draft.beyond_board = self._draft.beyond_board or entries[-1]

    def _number(self, text: str, at: int) -> None:
        """Pass over a move number, unless it begins the next game of a file that has neither tags nor results."""
        if self._depth and text.endswith(")"):  # As in "(see note 2) 8-11".
            self._figure(text[:-1], at)
            self._next -= 1
        elif text == "1." and self._match(tokens.RESTART, at):
            plies, line_ends = len(self._draft.main.entries), self._line_ends_before(at)
            # After one move, or in a variation, it may be the same game's number again.
            may_go_on = self._depth or (plies == 1 and not self._draft.main.has_words)
            if plies and line_ends > (1 if may_go_on else 0):
                self._end("", at)

    def _tag(self, _: str, at: int) -> None:
        draft = self._draft
        name, value, end, is_whole = parse_tag(self._text, at, self._horizon)
        if draft.main.entries and not is_whole and self._text[end - 1] == "]" and not self._line_ends_before(at):
            self._comment(self._text[at:end], at)  # As in [Also "good" is 8-11].
            self._next = end
            return
        has_begun = draft.main.entries or self._depth or self._has_bare_fen
        if has_begun or (name in draft.tags and self._begins_problem(at)):
            self._end("", at)
            return
        self._next = draft.moves_at = end
        draft.tags.setdefault(name, value)
        draft.tags_at.setdefault(name, at)
        if name in game_types.TAGS:
            with suppress(game_types.OtherGameError):  # It is refused once its end has been found.
                draft.dialect = game_types.named_dialect(draft.tags) or draft.dialect
        if not is_whole and end <= self._limit:
            written = self._text[at:end]
            self._fault(at, tr("The tag {text} lacks a quote or its closing bracket.", text=quoted(written)))
            self._say(tr("A damaged tag: {text}", text=as_comment(written)))

    def _result(self, text: str, at: int) -> None:
        """End the game, unless this is the result of a variation or of some other game."""
        is_last = self._match(tokens.GAME_END, self._next)
        if self._depth and not is_last:
            self._words_in_brackets(at, self._next)
            return
        if not is_last and (run := self._continuation(self._next, "")):
            self._doubt(run[0])
            return
        self._draft.result, self._ended = text, True
        if afterword := self._match(tokens.AFTERWORD, self._next):
            self._comment(afterword[1] or afterword[2], self._next)
            self._next = afterword.end()
        elif (words := self._match(tokens.LAST_WORDS, self._next)) and self._are_last_words(words):
            self._say(words[1])
            self._next = words.end()

    def _star(self, text: str, at: int) -> None:
        """End the game, unless the star is the one that books put on an only move."""
        if self._line.entries and self._marks_move(is_attached=at == self._previous):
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

    def _figure(self, text: str, _: int) -> None:
        """Keep an evaluation such as 0.25, or a word such as 2nd."""
        self._line.has_words = True
        self._say(text)

    def _prose(self, _: str, at: int) -> None:
        """Keep words as a comment, together with the moves that they speak of."""
        if self._depth:
            self._line.has_words = True
            self._words_in_brackets(at, at + 1)
            return
        if self._position(at):
            return
        self._line.has_words = True
        begins_line = self._line_ends_before(at) > 0
        ending = tokens.SENTENCE_END if begins_line else tokens.WORDS_END
        # A sentence may have begun on the line above.
        goes_on = self._previous == self._note.stop and self._line_ends_before(at) == 1
        start, end = self._note.start if goes_on else at, self._end_of(ending, at + 1)
        if count := self._subject_length(at, end):
            at = self._line.take_back(count)
        while end <= self._limit and (run := self._run_after(words := self._text[start:end], end)):
            mentioned = self._passage(run).mentioned(words, begins_line=begins_line, is_over=self._is_over())
            if mentioned is None:
                self._say(self._text[at:end])
                self._doubt(run[0])
                return
            if mentioned < len(run):
                start = end = run[mentioned - 1].end if mentioned else end
                break
            end = self._end_of(ending, run[-1].end)
            is_link = mentions.is_link(self._text[run[-1].end : end])
            start = max(start, end - mentions.LONGEST_CLAUSE) if is_link else run[-1].end
        self._say(self._text[at:end])
        self._next, self._note = end, range(max(start, end - mentions.LONGEST_CLAUSE), end)

    def _open(self, _: str, at: int) -> None:
        if self._depth == DEEPEST_VARIATION:
            self._abandon(at, tr("Variations go more than {limit} deep.", limit=DEEPEST_VARIATION))
        else:
            self._line = Line(at, self._line)
            self._depth += 1

    def _close(self, _: str, at: int) -> None:
        if self._depth:
            self._leave_variation(at, is_closed=True)
        else:
            why = tr("A ) closes no variation.")
            self._fault(at, why)
            self._say(why)

    def _junk(self, text: str, at: int) -> None:
        if self._draft.dialect.variant.is_lettered and (short := self._match(tokens.SHORT_MOVE, at)):
            self._move(short[0], at)
            self._next = short.end()
        elif self._depth and tokens.YEAR.match(text):
            self._figure(text, at)
        elif self._depth or not self._position(at):
            self._line.entries.append(Entry(text, (), at))

    def _setup(self, _: str, at: int) -> None:
        self._abandon(
            at, tr("A new position within the moves cannot be read. Give it a game of its own, with a FEN tag.")
        )

    def _aside(self, text: str, _: int) -> None:
        """Pass over a `%` line, which is addressed to programs, unless it names a move."""
        if self._draft.dialect.names_move(text):
            self._say(text[1:])

    def _end(self, _: str, at: int) -> None:
        self._next, self._ended = at, True

    def _position(self, at: int) -> bool:
        """Read a line that holds a bare FEN, if this is one. It sets up this game, or else begins the next."""
        draft, earliest = self._draft, max(self._draft.main.at, at - _LONGEST_LABEL)
        line_start = max(earliest, self._text.rfind("\n", earliest, at) + 1)
        found = self._text[line_start - 1 : line_start] in ("", "\n") and self._match(tokens.FEN_LINE, line_start)
        if not found or found.start("fen") < at:
            return False
        if draft.main.entries and self._tracker.stands_at(draft.main, found["fen"]):
            self._say(found[0])
        elif draft.main.entries or "FEN" in draft.tags:
            self._end("", line_start)
            return True
        else:
            draft.tags["FEN"], draft.tags_at["FEN"], self._has_bare_fen = found["fen"], line_start, True
            draft.moves_at = found.end()
            if not tokens.EMPTY_LABEL.fullmatch(found["label"]):
                self._say(found["label"].rstrip(" \t:,;\"'"))
        self._next = found.end()
        return True

    def _words_in_brackets(self, at: int, after: int) -> None:
        self._next = self._end_of(tokens.BRACKETED_END, after)
        self._say(self._text[at : self._next])

    def _leave_variation(self, at: int, *, is_closed: bool) -> None:
        """Keep what stood in round brackets, as a variation if it is one, and otherwise as a comment."""
        variation, parent = self._line, self._line.parent
        assert parent, "only the main line has none"
        variation.end = at
        self._line, self._depth = parent, self._depth - 1
        notes, written = parent.latest(), self._text[variation.at + 1 : at]
        if not is_closed:
            # It may hold the rest of the game, so none of it is taken for a variation.
            if not self._depth:
                self._draft.unread_from = variation.at
        elif not variation.entries and not variation.has_words:
            notes.comments += variation.opening.comments or [written]
            notes.variations += variation.opening.variations
        elif mentions.is_remark(written, variation, parent, self._tracker):
            notes.comments.append(as_comment(written))
        else:
            notes.variations.append(variation)

    def _marks_move(self, *, is_attached: bool) -> bool:
        """Tell whether a star belongs to the latest move. One that stands apart does if the game plainly goes on."""
        if self._match(tokens.GAME_END, self._next) or self._match(tokens.NEW_GAME, self._next):
            return False
        if is_attached:
            run = self._run_at(self._next)
            return bool(self._depth) or not self._is_opening(run) or self._passage(run).is_legal()
        note = self._match(tokens.UP_TO_MOVE, self._next)
        return bool(note and "\n\n" not in note[0] and self._continuation(note.end(), note[0]))

    def _subject_length(self, at: int, end: int) -> int:
        entries = self._line.entries
        if len(entries) < 2 or self._line_ends_before(at) or self._text[self._previous : at].strip():
            return 0
        gap = self._match(tokens.UP_TO_MOVE, at)
        is_game = gap and not mentions.leads_to_mention(gap[0])
        later = self._run_at(gap.end()) if gap and is_game else []
        begins_line = self._text[entries[-1].at - 1] == "\n"
        return mentions.subject_length(
            self._text[at:end], later, self._line, self._tracker, over_after=self._over_after, begins_line=begins_line
        )

    def _run_after(self, words: str, at: int) -> list[mentions.Written]:
        """List the moves that a note may speak of. Those on the next line are the game's, unless it leads to them."""
        if self._line.entries and mentions.ends_game(words):
            self._over_after = len(self._line.entries)
        run = self._run_at(at)
        is_apart = run and (run[0].begins_line or "{" in self._text[at : run[0].at])
        return [] if is_apart and not mentions.leads_to_mention(words) else run

    def _continuation(self, at: int, words: str) -> list[mentions.Written]:
        """List the moves that follow a result, if they go on with this game and cannot begin another."""
        run = self._run_at(at)
        if self._depth or not run or self._is_opening(run):
            return []
        passage = self._passage(run)
        return run if passage.is_legal() and passage.mentioned(words, begins_line=False, is_over=False) == 0 else []

    def _are_last_words(self, words: Match[str]) -> bool:
        """Tell a remark on the result from another game on the same line."""
        moves = tokens.MOVE.findall(words[1])
        may_be_game = moves and self._tracker.is_opening([self._draft.dialect.squares_in(move) for move in moves[:2]])
        return not may_be_game and len(moves) <= mentions.LONGEST_MENTION and any(map(str.isalpha, words[1]))

    def _is_opening(self, run: list[mentions.Written]) -> bool:
        return bool(run) and self._tracker.is_opening([move.squares for move in run])

    def _run_at(self, at: int) -> list[mentions.Written]:
        return mentions.run_at(self._text, at, self._horizon, self._draft.dialect)

    def _passage(self, run: list[mentions.Written]) -> mentions.Passage:
        return mentions.Passage(self._text, self._horizon, run, self._line, self._tracker)

    def _is_over(self) -> bool:
        return 0 < self._over_after == len(self._line.entries)

    def _doubt(self, move: mentions.Written) -> None:
        """Stop the line at a move that may or may not have been played."""
        self._line.entries.append(Entry(self._text[move.at : move.end], (), move.at, is_unclear=True))
        self._next = move.end

    def _say(self, comment: str) -> None:
        self._line.latest().comments.append(comment)

    def _fault(self, at: int, why: str) -> None:
        self._draft.faults.append(Fault(at, why))

    def _abandon(self, at: int, why: str) -> None:
        self._fault(at, why)
        self._draft.unread_from, self._draft.is_abandoned = at, True
        while self._depth:
            self._leave_variation(at, is_closed=False)
        self._end("", at)

    def _begins_problem(self, at: int) -> bool:
        """Tell whether a repeated tag begins the next game, as it may after one with no moves and no result."""
        has_second_fen = "FEN" in self._draft.tags and self._match(tokens.ANOTHER_FEN, at)
        return bool(has_second_fen) or self._line_ends_before(at) > 1

    def _begins_post(self, at: int) -> bool:
        line, line_ends = self._line, self._line_ends_before(at)
        if self._depth or not line.entries or not line_ends:
            return False
        return begins_game(self._text, at, self._horizon, line, self._tracker, after_gap=line_ends > 1)

    def _end_of(self, ending: Pattern[str], at: int) -> int:
        return tokens.end_of(ending, self._text, at, self._horizon)

    def _match(self, pattern: Pattern[str], at: int) -> Match[str] | None:
        return pattern.match(self._text, at, self._horizon)

    def _line_ends_before(self, at: int) -> int:
        return self._text.count("\n", self._previous, at)


_HANDLERS = {kind: getattr(_Scanner, f"_{kind}") for kind in tokens.TOKEN.groupindex}
