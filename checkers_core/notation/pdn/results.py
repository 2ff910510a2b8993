"""A game's result, as a score or in words."""

import re
from typing import NamedTuple

from checkers_core.notation.pdn import tokens

UNKNOWN = "*"
_DRAW = "1/2-1/2"
_WIN_FOR = {"Black": "1-0", "White": "0-1"}
_LOSS_FOR = {"Black": "0-1", "White": "1-0"}
_ABBREVIATIONS = {"b": "1-0", "bw": "1-0", "rw": "1-0", "w": "0-1", "ww": "0-1", "d": _DRAW, "=": _DRAW}

_DRAWN = re.compile(r"(?:(?:a|game|agreed) )?(?:drawn?|tied?|remise?)\b", re.IGNORECASE)
_WON = re.compile(r"(?:a )?(?:win|won|victory) (?:for|by|to) (.+?)(?=$|[.,;(]| on | by )", re.IGNORECASE)
_WINS = re.compile(r"(.+?)(?:(?:'s| has)? (?:wins?|won|victory)\b|$)", re.IGNORECASE)
_LOSES = re.compile(r"(.+?)(?: has)? (?:los(?:es|t|s)|resign(?:s|ed)|forfeit(?:s|ed)?)\b", re.IGNORECASE)
_PUNCTUATION = " ()[].,;:!-\u2013\u2014"
_LONGEST = 200


class Stated(NamedTuple):
    """What a `Result` tag says."""

    result: str
    remark: str = ""
    """What it says besides, such as how the game ended."""
    contradicts_itself: bool = False


def result_of(score: str) -> str:
    """Write any score in the standard way for English draughts, or as `*` if it is none."""
    if not tokens.SCORE.fullmatch(score):
        return UNKNOWN
    red, *_, white = re.split(f"{tokens.TO}|$", score, maxsplit=1)
    if "0" not in (red, white):
        return _DRAW
    return f"{int(red != '0')}-{int(white != '0')}"


def stated_result(tags: dict[str, str]) -> Stated:
    """Read the `Result` tag: a score, words such as "Black wins" or "Tinsley resigned", or both."""
    value = tags.get("Result", "")
    scored = re.sub(r" ?: ?(?=[0-9\u00bd])", "-", value)
    if score := tokens.LONE_SCORE.search(scored):
        result, words = result_of(score[0]), scored.replace(score[0], "", 1).strip(_PUNCTUATION)
        told = _in_words(words, tags)
        if told.result not in (result, UNKNOWN):
            return Stated(UNKNOWN, value, contradicts_itself=True)
        return Stated(result, told.remark)
    return _in_words(value.rstrip(".!"), tags)


def _in_words(words: str, tags: dict[str, str]) -> Stated:
    if result := _ABBREVIATIONS.get(words.lower()):
        return Stated(result)
    head = words[:_LONGEST]
    if found := _DRAWN.match(head):
        return Stated(_DRAW, words if words[found.end() :] else "")
    for pattern, results in ((_WON, _WIN_FOR), (_LOSES, _LOSS_FOR), (_WINS, _WIN_FOR)):
        if (found := pattern.match(head)) and (side := _side_named(found[1], tags)):
            says_more = pattern is _LOSES or words[found.end() :]
            return Stated(results[side], words if says_more else "")
    return Stated(UNKNOWN, words if re.search(r"\w", words) else "")


def _side_named(name: str, tags: dict[str, str]) -> str | None:
    """Give the tag of the side that has this colour, or of the one player who has this name."""
    words = _words(name)
    if words in ({"black"}, {"red"}, {"white"}):
        return "White" if "white" in words else "Black"
    sides = [side for side in _WIN_FOR if words and words <= _words(tags.get(side, ""))]
    return sides[0] if len(sides) == 1 else None


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.lower()))
