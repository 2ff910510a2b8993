"""Whether the moves in and after a note were played, or are only spoken of.

The evidence is the words, the move numbers and what is legal. Where it does not decide, nothing is guessed.
"""

import re
from typing import NamedTuple

from checkers_core.notation.pdn import tokens
from checkers_core.notation.pdn.dialect import Dialect, Squares
from checkers_core.notation.pdn.draft import Boards, Line
from checkers_core.notation.pdn.tracking import Tracker

LONGEST_MENTION = 9
"""The most moves that prose may quote without being taken for a game."""
LONGEST_CLAUSE = 200
"""The most characters before a move that are taken into account."""

_LONGEST_RUN = 60
_PLIES_CHECKED = 6


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{pattern})", re.IGNORECASE)


_END = r"[\s,:]*+\Z"
_SUPPOSING = r"(?:(?:sh|c|w)ould(?:n.t|.ve)?|might|may|can|ought|if|instead|otherwise|perhaps|maybe|why)\b"
_PRAISE = r"(?:better|best|stronger|safer|weaker|worse|usual|correct|book|also|alternative|threat|idea)\b"
_LEADS_TO_MENTION = _words(
    r"(?:if|or|not|than|of|try|perhaps|maybe|vs\.?|e\.g\.|cf\.?|compare|see|loses to|(?:met|answered|refuted) by"
    r"|(?:threaten|prevent|avoid|stop|intend|prepar|expect|prefer|suggest|recommend|consider|miss|overlook)\w*+"
    rf"|(?:{_SUPPOSING}|{_PRAISE}).*\b(?:is|was|be|been|to play)"
    rf"|{_SUPPOSING}.*\b(?:play|played|tried|go|gone|move|moved|take|taken|then|with|by|after|about|and)){_END}"
)
"""Words that the next move completes: "should have tried", "better than"."""
_GLOSS = _words(
    r"\A\W*+(?:(?:an?|the|very|is) )*+"
    r"(?:forced|only|best|good|strong|weak|bad|poor|book|new|loses|losing|wins|draws|blunder|mistake|error|[a-z])"
    r"(?: move)?\W*+\Z"
)
"""A whole note on the move before it, or the letter of a footnote."""
_NARRATION = _words(
    r"(?:then|now|and|next|play(?:s|ed)|repl(?:y|ies|ied)|answer(?:s|ed)|continu\w++|went|took|followed by)"
    rf"(?: with)?{_END}"
)
_GAME_OVER = _words(
    r"(?:drawn|(?:^|(?<=[.] ))draw|draw agreed|resign(?:s|ed)|(?:black|red|white) (?:wins|won))\s*+(?:[.!,;]|\Z)"
)
_SUPPOSITION = _words(_SUPPOSING)
_VERB = _words(
    r"(?:is|was|are|were|would|will|could|might|may|also|wins|loses|draws|holds|leads|gives|looks|seems|instead)\b"
)
"""What follows a move that is the subject of a sentence."""
_ALTERNATIVE = _words(r"(?:(?:w|c)ould|might|(?:is|was) (?:also|better|stronger|safer))\b")
"""What follows a move that was not played."""
_CONTRAST = _words(rf"(?:than|instead of|not){_END}")
_LINK = _words(r"[ ,]*+(?:(?:and|then|or) *+)++\Z")
_CLAUSE_END = re.compile(r"(?<!\be\.g)(?<!\bvs)(?<!\bcf)[.!?;](?:\s|\Z)")
_MORE_WORDS = re.compile(r"[ ,]*+(?:(?P<word>[^\W\d])|[.?](?!\.))")


class Written(NamedTuple):
    """A move in the text, which may or may not be one of the game's."""

    at: int
    """Where it begins, with its number if it has one."""
    end: int
    number: int | None
    squares: Squares
    begins_line: bool


def run_at(text: str, at: int, horizon: int, dialect: Dialect) -> list[Written]:
    """List the moves that begin here, and follow each other with no words between them."""
    run: list[Written] = []
    while len(run) < _LONGEST_RUN and (found := tokens.NEXT_IN_RUN.match(text, at, horizon)):
        begins_line = "\n" in found["gap"]
        if begins_line and tokens.RESTART.match(text, found.end("gap"), horizon):
            break
        number, at = int(found["number"]) if found["number"] else None, found.end()
        run.append(Written(found.end("gap"), at, number, dialect.squares_in(found["move"]), begins_line))
    return run


def ends_game(words: str) -> bool:
    """Tell whether a note says that the game is over, as "Drawn." does."""
    return bool(_GAME_OVER.search(words.strip()))


def leads_to_mention(words: str) -> bool:
    """Tell whether a note breaks off where a move that was not played must follow."""
    return bool(_LEADS_TO_MENTION.search(_last_clause(words)))


def is_link(words: str) -> bool:
    """Tell whether words only join two moves of one sentence, as in "if 9-14 then 27-23"."""
    return bool(_LINK.match(words))


def subject_length(
    words: str, later: list[Written], line: Line, tracker: Tracker, *, over_after: int, begins_line: bool
) -> int:
    """Count the latest moves of a line that only begin a note, as in "8-11 22-17 is usual. 2. 9-14"."""
    plies, paths = len(line.entries), [move.squares for move in later[:_PLIES_CHECKED]]

    def goes_on_from(back: int) -> bool:
        return bool(paths) and tracker.legal_plies(tracker.boards(line, back), paths) == len(paths)

    if not _VERB.match(words) or words[0].isupper():
        return 0
    for back in range(1, min(plies, LONGEST_MENTION + 1)):
        if line.entries[-back].notes:
            break
        is_renumbered = later and _has_number(later[0], plies - back) and not _has_number(later[0], plies)
        if over_after == plies - back or (is_renumbered and goes_on_from(back)):
            return back
    if line.entries[-1].notes or not tracker.boards(line, back=1):
        return 0
    if tracker.boards(line):
        return int(begins_line and bool(_ALTERNATIVE.match(words)) and not goes_on_from(0))
    return tracker.legal_plies(tracker.boards(line, back=2), [line.entries[-1].squares])


def is_remark(text: str, bracket: Line, parent: Line, tracker: Tracker) -> bool:
    """Tell a remark in round brackets from a variation, in which a mistake is to be reported."""
    paths = [entry.squares for entry in bracket.entries]
    if not any(paths):
        return True
    if tracker.boards(bracket):
        return False
    first = bracket.entries[0].text
    is_figure = tokens.TIME.fullmatch(first) or (
        tokens.TALLY.fullmatch(first) and not tracker.dialect.names_move(first)
    )
    if bracket.has_words or (is_figure and len(paths) == 1):
        return True
    lists_choices = "," in text and all(tracker.legal_plies(tracker.boards(parent, back=1), [path]) for path in paths)
    return lists_choices or tracker.legal_plies(tracker.boards(parent), paths) == len(paths)


class Passage:
    """A run of moves after some words, in a main line."""

    def __init__(self, text: str, horizon: int, run: list[Written], line: Line, tracker: Tracker) -> None:
        self._text, self._horizon, self._run, self._tracker = text, horizon, run, tracker
        self._plies = len(line.entries)
        self._now, self._before_last = tracker.boards(line), tracker.boards(line, back=1)
        self._legal = self._legal_plies(self._now, run)
        after = _MORE_WORDS.match(text, run[-1].end, horizon)
        self._is_in_sentence = bool(after) and len(run) <= LONGEST_MENTION
        self._is_subject = bool(self._is_in_sentence and after and after["word"] and _VERB.match(text, after.end() - 1))

    def is_legal(self) -> bool:
        """Tell whether the game can go on with these moves."""
        return self._legal >= min(len(self._run), _PLIES_CHECKED)

    def mentioned(self, words: str, *, begins_line: bool, is_over: bool) -> int | None:
        """Count the first moves of the run that belong to the note before it. None means that it is not clear."""
        run, clause = self._run, _last_clause(words)
        is_aside = begins_line and len(run) == 1
        if not self._now:  # The game has gone wrong already.
            return int(is_aside)
        if leads_to_mention(clause) or (is_over and (self._is_subject or (clause and not _NARRATION.search(clause)))):
            return self._length_of_mention(clause, is_over=is_over)
        if self._legal < len(run) and begins_line and self._is_in_sentence and not _NARRATION.search(clause):
            return self._length_of_mention(clause, is_over=is_over)
        if not self._legal:
            is_told_as_played = _GLOSS.search(words) or _NARRATION.search(clause)
            is_remark = not is_told_as_played and (self._is_in_sentence or len(run) == 1)
            # Anything else is a mistake in the game, which is reported as one.
            is_mention = is_remark or self._legal_plies(self._before_last, run[:1]) or self._resumes_at(1)
            return self._length_of_mention(clause, is_over=is_over) if is_mention else 0
        return self._of_legal_moves(words, clause, begins_line=begins_line)

    def _of_legal_moves(self, words: str, clause: str, *, begins_line: bool) -> int | None:
        run = self._run
        was_played = self._shown_by_later_moves()
        if was_played is False and not _GLOSS.search(words):
            return len(run)
        if was_played or _GLOSS.search(words) or _has_number(run[0], self._plies):
            return 0
        if self._is_subject:
            return len(run) if len(run) == 1 or begins_line else None
        if _SUPPOSITION.search(clause) and len(run) <= LONGEST_MENTION:
            return len(run) if begins_line else None
        if len(run) > 1 or not clause or _NARRATION.search(clause):
            return 0
        return 1 if begins_line else None

    def _length_of_mention(self, clause: str, *, is_over: bool) -> int | None:
        """Find where the game goes on, in a run whose first move is only spoken of."""
        run = self._run
        resumptions = self._resumptions()
        breaks = [
            index for index in range(1, len(run)) if run[index].begins_line or _has_number(run[index], self._plies)
        ]
        is_one_line = len(run) in (self._legal, self._legal_plies(self._before_last, run))
        if is_over and (is_one_line or not resumptions):
            return len(run)
        if marked := [index for index in breaks if index in resumptions]:
            return marked[0]
        if not self._is_in_sentence and 1 in resumptions and (len(run) > LONGEST_MENTION or _CONTRAST.search(clause)):
            return 1
        if is_one_line:
            may_be_game = resumptions or self._legal > LONGEST_MENTION
            return None if may_be_game and not self._is_in_sentence else len(run)
        if self._is_in_sentence or self._legal:  # Then a last move by itself is one more in a list of choices.
            resumptions = [index for index in resumptions if index < len(run) - 1]
        if resumptions:
            return resumptions[0] if len(resumptions) == 1 else None
        if breaks:
            return breaks[0]
        return len(run) if self._is_in_sentence or len(run) <= 2 else None

    def _shown_by_later_moves(self) -> bool | None:
        """Tell whether the run was played, if the next moves fit only with it or only without it."""
        run = self._run
        gap = tokens.UP_TO_MOVE.match(self._text, run[-1].end, self._horizon)
        if not gap or leads_to_mention(gap[0]):
            return None
        later = run_at(self._text, gap.end(), self._horizon, self._tracker.dialect)[:_PLIES_CHECKED]
        fits_with = self._legal_plies(self._now, run + later) == len(run + later)
        fits_without = self._legal_plies(self._now, later) == len(later)
        if later and fits_with and fits_without:
            fits_with = _has_number(later[0], self._plies + len(run))
            fits_without = _has_number(later[0], self._plies)
        return fits_with if later and fits_with != fits_without else None

    def _resumptions(self) -> list[int]:
        """List the places in the run from which the game could go on, and would get furthest."""
        places = filter(self._resumes_at, range(1, len(self._run)))
        reach = {place: place + self._legal_plies(self._now, self._run[place:]) for place in places}
        return [place for place in reach if reach[place] == max(reach.values())]

    def _resumes_at(self, index: int) -> bool:
        rest = self._run[index : index + _PLIES_CHECKED]
        return bool(rest) and self._legal_plies(self._now, rest) == len(rest)

    def _legal_plies(self, boards: Boards, moves: list[Written]) -> int:
        return self._tracker.legal_plies(boards, (move.squares for move in moves))


def _has_number(move: Written, plies: int) -> bool:
    """Tell whether a move is numbered as the one after so many plies. Either side may have begun."""
    return move.number in (plies // 2 + 1, (plies + 1) // 2 + 1)


def _last_clause(words: str) -> str:
    clause = _CLAUSE_END.split(words[-LONGEST_CLAUSE:])[-1]
    return " ".join(clause.split()) if re.search(r"\w", clause) else ""
