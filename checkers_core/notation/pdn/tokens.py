"""The tokens of PDN, as people write them. Every pattern takes time in proportion to the text that it passes."""

import re

KNOWN_TAGS = ("Event", "Site", "Date", "Round", "Black", "White", "Result", "GameType", "Variant", "Captures", "FEN")
LONGEST_PATH = 20
DASH = "[-\u2010-\u2015\u2212]"

_LOOK_ALIKES = {"\u0430": "a", "\u0432": "b", "\u044c": "b", "\u0441": "c", "\u0435": "e", "\u0445": "x", "\u043a": "k"}
LATIN = str.maketrans(_LOOK_ALIKES | {letter.upper(): latin.upper() for letter, latin in _LOOK_ALIKES.items()})
"""For the Cyrillic letters that are typed in place of those that they look like."""

_QUOTE = "[\"'\u2018\u2019\u201c-\u201e\u00ab\u00bb]"
_SPACE = r"[^\S\n]*+"
_JOIN = rf"(?:{_SPACE}(?:{DASH}{{1,2}}|[x\u00d7\u0445])\s*+|:)"
# In "23-19 - 8-11" the spaced dash is punctuation, though in "9 - 18 - 27" it is not.
_HOP = rf"(?:(?![^\S\n]++{DASH})|(?<=\s[0-9])|(?<=\s[0-9]{{2}})){_JOIN}[0-9]{{1,2}}"
_COLUMN = "[a-j\u0430\u0432\u044c\u0441\u0435]"
_ROW = "(?:10|[1-9])"
# A short move such as "cd4" has only a column at its start. In capitals it would be found in words and in FENs.
_ORIGIN = rf"(?:{_ROW}|(?<![\w:].)(?-i:(?<![A-Z])(?![-x:]?[A-Z]))(?!\s|:b[^\s:]{{0,200}}+:w))"
_MOVE = (
    rf"(?:[0-9]{{1,2}}{_JOIN}[0-9]{{1,2}}(?:{_HOP}){{0,{LONGEST_PATH - 1}}}(?!(?:{DASH}|/)?[0-9])"
    rf"|{_COLUMN}{_ORIGIN}(?:{_JOIN}?{_COLUMN}{_ROW}){{1,{LONGEST_PATH}}}(?![0-9]))"
)
TO = f"(?:{_SPACE}{DASH}{{1,2}}{_SPACE}|:)"
_HALF = r"(?:1/2|\u00bd|0[.,]5)"
_SCORE = rf"(?:[12]{TO}0|0{TO}[012]|1{TO}1|{_HALF}{TO}{_HALF}|1/2|\u00bd)(?![0-9/])"
_NUMBER = rf"(?:[0-9]{{1,5}}{_SPACE}[.\u2026]|(?<!\()[0-9]{{1,3}}[):]?(?=\s++{_MOVE}))"
_NAME = r"[a-z][a-z0-9_]{0,99}+"
# These look like tags with no quotes: [Black to play], [White resigns], [Black 9-14 is best].
_NOTE_IN_TAG = (
    r"(?-i: [a-z]++ [^A-Z\[\]\n]{1,200}+\])| (?:to (?:play|move)|resign(?:s|ed)|wins|won|loses|lost|draws)\b"
    rf"|(?<=Black|White) [^\[\]\n\"0-9]{{0,200}}+{_MOVE}"
)
_UNQUOTED_TAG = rf"(?:{'|'.join(KNOWN_TAGS)})(?=\s)(?!{_NOTE_IN_TAG})"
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
_FEN_SQUARE = r"K?[a-h]?[0-9]"
_FEN = (
    rf"(?<!\w)(?:[a-z] ?: ?[BW] ?(?:{_FEN_SQUARE}|:)|[BW]::)"
    rf"(?:[^\s\"'\u201d;(){{}}\[\],]|, ?(?!{_SCORE})(?={_FEN_SQUARE}|:)| (?=[,:]|{DASH} ?[0-9])"
    rf"|(?<=:) |(?<={DASH}) (?=[0-9])|(?:(?<=:[BW])|(?<=: [BW])) (?=K?[a-h]?[0-9]))*+"
)
_FEN_LINE = rf"(?=.{{0,70}}?:)(?P<label>(?:(?!{_MOVE})[^\n{{}}\[%]){{0,60}}?)(?P<fen>{_FEN}){_QUOTE}?"
_FIGURE = rf"(?:[+~]|{DASH})?[0-9]{{1,3}}\.[0-9]{{1,2}}(?![0-9]|{_JOIN}[0-9])|[0-9]++(?:st|nd|rd|th|%)"
_SMILEY = r"(?<=\s)[:;]-?[()](?!\S)"
_HEADING = rf"(?:(?:{_TITLE}|{_RULE}|{_PLAYERS})\s*+){{1,3}}"


def _compile(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE | re.MULTILINE)


TOKEN = _compile(
    rf"(?:[\s,.\u2026>|]|\*\*++|(?<=\S);|;(?!{_SPACE}[a-z]{{2}}|-?\)))*+(?:"
    rf"(?P<result>{_SCORE})|(?P<move>{_MOVE})|(?P<figure>{_FIGURE}|{_SMILEY})|(?P<number>{_NUMBER})"
    rf"|(?P<tag>{_TAG_START})|(?P<comment>{_COMMENT}|\[(?:[^\[\]\n]|\n(?!{_SPACE}\n))*+\])"
    r"|(?P<mark>[!?]++|\([!?]++\))|(?P<glyph>\$[0-9]{1,3}(?![0-9]))|(?P<open>\()|(?P<close>\))|(?P<star>\*)"
    r"|(?P<brace>\{)|(?P<remark>;.*)|(?P<aside>%.*)|(?P<setup>/\s*+FEN[^/\n]*+/?)"
    rf"|(?!(?:{_QUOTE}|<){_MOVE})"
    r"(?P<junk>\}|[^\s(){}\[0-9]{0,2}[0-9][^\s(){}\[]*+)|(?P<prose>.)|(?P<end>\Z))"
)
"""Whatever comes next within a game. `lastgroup` names its kind."""

STRETCH = 2_000
GAME_START = _compile(
    rf"(?s:.){{0,{STRETCH}}}?(?:"
    rf"(?P<tag>{_TAG_START})|(?P<comment>{_COMMENT}\s*+)|(?P<aside>^{_SPACE}[%;].*)"
    rf"|(?P<position>^{_FEN_LINE})"
    rf"|(?P<headed>^{_SPACE}(?:{_TITLE})\s*+(?=(?:1\.\s*+)?{_MOVE}))"
    rf"|(?P<numbered>^{_SPACE}{_NUMBER}[.\s]*+(?!{_SCORE}){_MOVE})|(?P<bare>^{_SPACE}(?!{_SCORE}){_MOVE})"
    rf"|(?P<sentence>{_RUN}|(?<=[*012] )(?!{_SCORE}){_MOVE}{_SPACE}{_ENDING}))"
)
"""Between games: a tag, a FEN, a title, a move that begins a line, moves in a sentence, or something to pass over.

It looks only a `STRETCH` of characters ahead, so that the reader can pause in a long text that holds no game.
"""

FIRST_MOVE = _compile(rf"(?!{_SCORE})(?:{_NUMBER}[.\s]*+)?{_MOVE}")
RESTART = _compile(_RESTART)
SHORT_MOVE = _compile(rf"{_COLUMN}{_COLUMN}{_ROW}(?![0-9])")
"""Also in capitals, for where nothing but a move can stand."""
MOVE = _compile(_MOVE)
SCORE = _compile(_SCORE)
LONE_SCORE = _compile(rf"(?<![\w/])(?<!{DASH}){_SCORE}")
FEN_LINE = _compile(_FEN_LINE)
"""A FEN with no tag around it, and what stands before it on its line."""
EMPTY_LABEL = _compile(r"[\W\d]*+(?:FEN\W*+)?")
FRESH_START = _compile(
    rf"(?:(?P<heading>{_HEADING})|(?!{_MOVE}|{_NUMBER})[^\n{{}}]{{1,200}}+\n\s*+)?"
    rf"(?:1\.\s*+)?(?P<moves>{_MOVE}(?:[!?, ]++(?:{_NUMBER}[. ]*+)?(?!{_SCORE}){_MOVE}){{1,3}})"
)
"""What may begin another game that has no tags: a heading or a line of words, if any, and the first few moves."""

_NEXT_GAME = rf"^{_SPACE}(?={_TAG_START})|(?<=[012*])(?={_TAG_START})|\n{_SPACE}\n(?={_SPACE}{_RESTART})|\Z"
NEXT_GAME = _compile(_NEXT_GAME)
"""Where reading goes on after a game that cannot be followed."""
COMMENT_END = _compile(rf"\}}|{_NEXT_GAME}")

_NUMBERED = rf"(?:[0-9]{{1,3}}{_SPACE}[.\u2026][.\u2026 ]*+)?"
_WORDS_END = rf"$|[{{}}]|{_TAG_START}|{_ENDING}|{_ALONE}{_NUMBERED}{_MOVE}"
WORDS_END = _compile(rf"{_WORDS_END}|(?<![:;])(?<![:;]-)[()]|\[|{_ALONE}{_NUMBER}[.\s]*+{_MOVE}")
"""Where words among the moves stop."""
SENTENCE_END = _compile(rf"{_WORDS_END}|[(\[](?=[^()\[\]\n]*+[)\]])|{_ALONE}{_NUMBER}[.\s]*+{_MOVE}")
"""Where words that begin a line stop. A bracket with no partner is only one of them."""
BRACKETED_END = _compile(rf"{_WORDS_END}|[()\[]")
"""Where words in round brackets stop."""
NEXT_IN_RUN = _compile(
    rf"(?P<gap>(?:[ \t,>]|{_COMMENT})*+(?:\n[ \t>]*+)?)(?!{_SCORE})"
    rf"(?:(?P<number>[0-9]{{1,3}})(?:{_SPACE}[.\u2026)][.\u2026\s]*+| ++))?(?!{_SCORE})(?P<move>{_MOVE})[!?*]*+"
)
UP_TO_MOVE = _compile(
    rf"(?:{_COMMENT}|\([^()]*+\)|(?!{_TAG_START})\[[^\[\]]*+\]|(?!{_SCORE})[^(){{}}\[\]*]){{0,300}}?"
    rf"(?={_ALONE}{_NUMBERED}{_MOVE})"
)
"""The notes that stand before the same line's next move."""
AFTERWORD = _compile(rf"{_SPACE}({_COMMENT})(?!{_SPACE}{_RESTART})|\s*+({_COMMENT})(?=\s*+(?:\[|\Z))")
"""A comment after the result."""
LAST_WORDS = _compile(rf"[ \t.,;]*+((?:(?!{_TAG_START}|{_RESTART})[^\n{{}}]){{1,{STRETCH}}}+)(?=$|{_TAG_START})")
"""Words after the result, to the end of its line."""
GAME_END = _compile(rf"\s*+(?:{_TAG_START}|\Z)|{_SPACE}\n\s*+{_RESTART}")
"""Nothing more of this game follows."""
NEW_GAME = _compile(rf"\s*+{_RESTART}")
TIME = _compile(r"[0-9]{1,2}(?::[0-9]{2})++")
TALLY = _compile(rf"[0-9]{_JOIN}[0-9]")
"""A match's score, or a trade such as 2x1."""
YEAR = _compile(r"(?:1[5-9]|20)[0-9]{2}\b")

STRICT_TAG = _compile(rf'\[\s*+({_NAME})\s*+"((?:[^"\\]|\\.)*+)"\s*+\]')
LOOSE_TAG = _compile(
    rf"\[\s*+({_NAME}){_SPACE}(?:{_QUOTE}((?:(?!{_TAG_START}).)*?){_QUOTE}{_SPACE}|(?!{_QUOTE})([^\[\]\n\"]*+))\]"
)
"""With curly quotes, with none, or with bare ones inside."""
ANOTHER_FEN = _compile(rf"(?:\[[^\[\]\n]*+\]\s*+){{0,20}}?\[{_SPACE}FEN\b")
"""The tags from here on hold a FEN."""
BROKEN_TAG = _compile(rf"\[\s*+({_NAME}){_SPACE}{_QUOTE}?([^\[\]\n\"]*+)[^\[\]\n]*+\]?")
TAG_NAME = re.compile(_NAME, re.IGNORECASE | re.ASCII)

LONE_MOVE = _compile(rf"{_ALONE}{_MOVE}")


def end_of(ending: re.Pattern[str], text: str, start: int, horizon: int) -> int:
    """Find where an `ending` next begins, as if the text stopped at the `horizon`."""
    found = ending.search(text, start, horizon)
    return found.start() if found else min(horizon, len(text))
