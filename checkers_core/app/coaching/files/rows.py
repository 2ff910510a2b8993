"""What the list says about a game, and which games a search finds."""

import re

from checkers_core.app.coaching.files.game_file import Entry, folded
from checkers_core.app.fields import Json
from checkers_core.engine.thinking import Thinking
from checkers_core.language import tr, trn, untranslated
from checkers_core.rules.side import Side

_RESULTS = {
    "1-0": ("1\u20130", untranslated("Red won")),
    "0-1": ("0\u20131", untranslated("White won")),
    "1/2-1/2": ("½\u2013½", untranslated("Drawn")),
    "0-0": ("0\u20130", untranslated("Both lost")),
    "*": ("", untranslated("No result")),
}
_WINNERS = {"1-0": Side.RED, "0-1": Side.WHITE}
_UNKNOWN = re.compile(r"^[?.-]+$|(?:[.-]\?\?){1,2}$")
"""PDN writes what is unknown as `?`, also within a date: `1841.??.??`."""
_COLOURS = ("", "red", "black", "white")
"""Books of problems name the players after their colours."""
_BETWEEN_TERMS = re.compile(r"[\s,]+|(?<=[^\W\d])[-\u2013\u2014](?=[^\W\d])")
_VERSUS = ("v", "vs", "versus", "-", "\u2013", "\u2014")
_BETWEEN_PAUSES = 2_000


def row_of(entry: Entry) -> Json:
    """Describe a game in a line or two."""
    tags = {name: _UNKNOWN.sub("", value) for name, value in entry.tags.items()}
    red, white = tags.get("Black", tags.get("P1", "")), tags.get("White", tags.get("P2", ""))
    length = trn("{count} move", "{count} moves", (entry.plies + 1) // 2) if entry.plies else tr("No moves")
    is_bare_position = entry.fen and not entry.plies and not any(tags.values())
    details = [tags.get("Site"), tags.get("Date"), entry.fen if is_bare_position else length]
    if red.lower() in _COLOURS and white.lower() in _COLOURS:
        title = tags.get("Event") or tr("Game {number}", number=entry.place.number)
    else:
        title = f"{red or '?'} \u2013 {white or '?'}"
        details.insert(0, tags.get("Event"))
    score, outcome = _RESULTS[entry.result]
    return {
        "number": entry.place.number,
        "title": title,
        "score": score,
        "winner": _WINNERS.get(entry.result),
        "outcome": tr(outcome),
        "details": entry.error or " · ".join(filter(None, details)),
        "isBad": bool(entry.error),
    }


def search(entries: list[Entry], query: str, *, only_bad: bool) -> Thinking[list[Entry]]:
    """Find the games in which each word of the query is the number, or is in the tags or the result."""
    found = [entry for entry in entries if entry.error] if only_bad else entries
    for term in _terms(query):
        results = {result for result, (score, outcome) in _RESULTS.items() if term in _names(result, score, outcome)}
        candidates, found = found, []
        for start in range(0, len(candidates), _BETWEEN_PAUSES):
            found += [
                entry
                for entry in candidates[start : start + _BETWEEN_PAUSES]
                if term in entry.searchable or entry.result in results or term == str(entry.place.number)
            ]
            yield
    return found


def _terms(query: str) -> list[str]:
    """Split a query into words, leaving out the `v` of `Tinsley v. Hellman` and the dot of an initial."""
    words = [word for part in _BETWEEN_TERMS.split(folded(query)) if (word := part.rstrip("."))]
    return words[:1] + [word for word in words[1:] if word not in _VERSUS]


def _names(result: str, score: str, outcome: str) -> str:
    return folded(f"{result}\n{score}\n{tr(outcome)}")
