"""The tokens of PDN, as people write them. Every pattern takes time in proportion to the text that it passes."""

import re
from functools import lru_cache

from checkers_core.notation.labels import Labels
from checkers_core.rules.position import Side

KNOWN_TAGS = ("Event", "Site", "Date", "Round", "Black", "White", "Result", "GameType", "Variant", "Captures", "FEN")
LONGEST_PATH = 20
DASH = "[-\u2010-\u2015\u2212]"

_QUOTE = "[\"'\u2018\u2019\u201c-\u201e\u00ab\u00bb]"
_SPACE = r"[^\S\n]*+"
_JOIN = rf"(?:{_SPACE}(?:{DASH}{{1,2}}|[x\u00d7])\s*+|:)"
_MOVE = (
    rf"(?:[0-9]{{1,2}}(?:{_JOIN}[0-9]{{1,2}}){{1,{LONGEST_PATH}}}(?!(?:{DASH}|/)?[0-9])"
    rf"|[a-h][1-8](?:{_JOIN}?[a-h][1-8]){{1,{LONGEST_PATH}}}(?![0-9]))"
)
_TO = f"{_SPACE}{DASH}{{1,2}}{_SPACE}"
_HALF = r"(?:1/2|\u00bd|0[.,]5)"
_SCORE = rf"(?:[12]{_TO}0|0{_TO}[012]|1{_TO}1|{_HALF}{_TO}{_HALF}|1/2|\u00bd)(?![0-9/])"
_NUMBER = rf"(?:[0-9]{{1,5}}{_SPACE}[.\u2026]|(?<!\()[0-9]{{1,3}}[):]?(?=\s++{_MOVE}))"
_NAME = r"[a-z][a-z0-9_]{0,99}+"
_UNQUOTED_TAG = rf"(?:{'|'.join(KNOWN_TAGS)})(?=\s)(?! [a-z]++ [a-z ,.]++\])"  # But not [Black to play].
_TAG_START = rf"\[{_SPACE}(?:{_UNQUOTED_TAG}|{_NAME}(?!['\u2019]\w){_SPACE}{_QUOTE})"
_COMMENT = r"\{[^{}]*+\}"
_ALONE = rf"(?<![\w/])(?<!{DASH})(?!{_SCORE})"
_RUN = rf"{_ALONE}(?:{_NUMBER}[.*\s]*+{_MOVE}|{_MOVE}[!?,;*\s]*+(?:{_COMMENT}\s*+)?(?:{_NUMBER}[.\s]*+)?{_MOVE})"
_RESTART = rf"1\.\s*+{_MOVE}"
_ENDING = rf"(?<![\w/*])(?<!{DASH})(?:{_SCORE}|\*)(?={_SPACE}(?:$|[\[{{).]))"
_TITLE = (
    rf"(?:#++{_SPACE})?(?:(?:game|round|match){_SPACE}#?|#)(?:[0-9]{{1,4}}+|one|two|three|four|five|six)"
    rf"(?:{_SPACE}[:.)]?(?=\s++(?:1\.\s*+)?{_MOVE})|{_SPACE}(?:[:(]|{DASH} ).{{0,80}}+$)"
)
_RULE = rf"(?:{DASH}|[=_~]){{3,200}}+{_SPACE}$"
_PLAYERS = r"[^\n0-9{}()\[]{1,40}? vs?\.? [^\n0-9{}()\[]{1,40}+(?<![.:])$"
_HEADING = rf"(?:(?:{_TITLE}|{_RULE}|{_PLAYERS})\s*+){{1,3}}"


def _compile(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE | re.MULTILINE)


TOKEN = _compile(
    rf"(?:[\s,.\u2026>|]|\*\*++|;(?!{_SPACE}[a-z]{{2}}))*+(?:"
    rf"(?P<result>{_SCORE})|(?P<move>{_MOVE})|(?P<number>{_NUMBER})|(?P<tag>{_TAG_START})|(?P<comment>{_COMMENT})"
    r"|(?P<mark>[!?]++|\([!?]++\))|(?P<glyph>\$[0-9]{1,3}(?![0-9]))|(?P<open>\()|(?P<close>\))|(?P<star>\*)"
    r"|(?P<brace>\{)|(?P<remark>;.*)|(?P<aside>%.*)|(?P<setup>/\s*+FEN[^/\n]*+/?)"
    r"|(?P<junk>\}|[^\s(){}\[0-9]{0,2}[0-9][^\s(){}\[]*+)|(?P<prose>.)|(?P<end>\Z))"
)
"""Whatever comes next within a game. `lastgroup` names its kind."""

STRETCH = 2_000
GAME_START = _compile(
    rf"(?s:.){{0,{STRETCH}}}?(?:"
    rf"(?P<tag>{_TAG_START})|(?P<comment>{_COMMENT}\s*+)|(?P<aside>^{_SPACE}[%;].*)"
    rf"|(?P<headed>^{_SPACE}(?:{_TITLE})\s*+(?=(?:1\.\s*+)?{_MOVE}))"
    rf"|(?P<numbered>^{_SPACE}{_NUMBER}[.\s]*+(?!{_SCORE}){_MOVE})|(?P<bare>^{_SPACE}(?!{_SCORE}){_MOVE})"
    rf"|(?P<sentence>{_RUN}|(?<=[*012] )(?!{_SCORE}){_MOVE}{_SPACE}{_ENDING}))"
)
"""Between games: a tag, a title, a move that begins a line, moves within a sentence, or something to pass over.

It looks only a `STRETCH` of characters ahead, so that the reader can pause in a long text that holds no game.
"""

FIRST_MOVE = _compile(rf"(?!{_SCORE})(?:{_NUMBER}[.\s]*+)?{_MOVE}")
RESTART = _compile(_RESTART)
MOVE = _compile(_MOVE)
FRESH_START = _compile(
    rf"(?:(?P<heading>{_HEADING})|(?!{_MOVE}|{_NUMBER})[^\n{{}}]{{1,200}}+\n\s*+)?"
    rf"(?:1\.\s*+)?(?P<moves>{_MOVE}(?:[!?, ]++(?:{_NUMBER}[. ]*+)?(?!{_SCORE}){_MOVE}){{1,3}})"
)
"""What may begin another game that has no tags: a heading or a line of words, if any, and the first few moves."""

_NEXT_GAME = rf"^{_SPACE}(?={_TAG_START})|(?<=[012*])(?={_TAG_START})|\n{_SPACE}\n(?={_SPACE}{_RESTART})|\Z"
NEXT_GAME = _compile(_NEXT_GAME)
"""Where reading goes on after a game that cannot be followed."""
COMMENT_END = _compile(rf"\}}|{_NEXT_GAME}")

PHRASE_END = _compile(rf"$|[(){{}}]|{_TAG_START}|{_ENDING}|{_RUN}|{_ALONE}{_MOVE}")
"""Where words among the moves stop."""
SENTENCE_END = _compile(rf"$|[{{}}]|{_TAG_START}|{_ENDING}|{_RUN}")
"""Where words that begin a line stop. A single move among them is only being talked about."""
AFTERWORD = _compile(rf"{_SPACE}({_COMMENT})(?!{_SPACE}{_RESTART})|\s*+({_COMMENT})(?=\s*+(?:\[|\Z))")
"""A comment after the result."""
CLOSING = _compile(rf"\s*+(?:{_COMMENT}\s*+)?\)")
MORE_MOVES = _compile(rf"[,\s]*+(?!{_RESTART})(?:{_NUMBER}|{_MOVE}|[{{()])")

STRICT_TAG = _compile(rf'\[\s*+({_NAME})\s*+"((?:[^"\\]|\\.)*+)"\s*+\]')
LOOSE_TAG = _compile(
    rf"\[\s*+({_NAME}){_SPACE}(?:{_QUOTE}((?:(?!{_TAG_START}).)*?){_QUOTE}{_SPACE}|(?!{_QUOTE})([^\[\]\n\"]*+))\]"
)
"""With curly quotes, with none, or with bare ones inside."""
ANOTHER_FEN = _compile(rf"(?:\[[^\[\]\n]*+\]\s*+){{0,20}}?\[{_SPACE}FEN\b")
"""The tags from here on hold a FEN."""
BROKEN_TAG = _compile(rf"\[\s*+({_NAME}){_SPACE}{_QUOTE}?([^\[\]\n\"]*+)[^\[\]\n]*+\]?")
TAG_NAME = re.compile(_NAME, re.IGNORECASE | re.ASCII)

_RESULT = _compile(_SCORE)
_LETTERED = {name: square for square, name in Labels.LETTERS.names(Side.RED).items()}


def end_of(ending: re.Pattern[str], text: str, start: int, horizon: int) -> int:
    """Find where an `ending` next begins, as if the text stopped at the `horizon`."""
    found = ending.search(text, start, horizon)
    return found.start() if found else min(horizon, len(text))


@lru_cache(maxsize=4096)
def squares_in(move: str) -> tuple[int, ...]:
    """List the squares of a `move` token. A light square is 0."""
    names = re.findall("[a-h][1-8]|[0-9]+", move.lower())
    return tuple(int(name) if name.isdigit() else _LETTERED.get(name, 0) for name in names)


def result_of(text: str) -> str:
    """Write any result in the standard way for English draughts, or as `*` if it is none."""
    if not _RESULT.fullmatch(text):
        return "*"
    red, *_, white = re.split(f"{_TO}|$", text, maxsplit=1)
    if "0" not in (red, white):
        return "1/2-1/2"
    return f"{int(red != '0')}-{int(white != '0')}"
