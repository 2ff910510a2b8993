"""From a file's bytes to text with plain line ends."""

import re
from json import detect_encoding

from checkers_core.notation.pdn.record import PdnError
from checkers_core.words import kind_of
from checkers_core.words import pdn as words

LIMIT_MB = 20
LARGEST_FILE = LIMIT_MB * 2**20

_LINE_ENDS = ("\r\r\n", "\r\n", *"\r\x0b\x0c\x85\u2028\u2029")
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\u2060\ufeff\ud800-\udfff]")
_SNIFFED = 1024
_MARKUP = re.compile(
    r'(\{[^}]*+|(?<!\\)"(?:[^"\\\n]|\\.)*+"(?=[^\S\n]*+\]))'
    r"|\[/?(?:[bius*]|url|colou?r|size|font|quote|code|center|spoiler|list)(?:=[^\[\]\n]*+)?\]"
    r"|</?(?:[biu]|strong|em)>|\*\*++|`++",
    re.IGNORECASE,
)
"""What a forum puts around text. The first group is a comment or a tag's value, which stays as it is."""


def decode(data: bytes | str) -> str:
    """Give the text of a file, without forum markup."""
    return _MARKUP.sub(lambda found: found[1] or " ", _visible_text(data))


def _visible_text(data: bytes | str) -> str:
    """Read UTF-8, UTF-16 or Windows-1252, and drop the characters that cannot be seen."""
    if not isinstance(data, bytes | bytearray | str):
        raise PdnError(words.NOT_DATA.format(given=kind_of(data)))
    require_size(len(data))
    text = data if isinstance(data, str) else _text_of(data)
    if "\0" in text[:_SNIFFED].rstrip("\0"):
        raise PdnError(words.NOT_TEXT)
    for line_end in _LINE_ENDS:
        text = text.replace(line_end, "\n")
    return _UNSEEN.sub("", text)


def require_size(size: int) -> None:
    """Refuse a file that is too large."""
    if size > LARGEST_FILE:
        raise PdnError(words.TOO_BIG.format(limit=LIMIT_MB))


def plain(text: str) -> str:
    """Make a tag's value or a comment one line, with single spaces and nothing that a terminal would obey."""
    return " ".join(_UNSEEN.sub("", text).split())


def _text_of(data: bytes | bytearray) -> str:
    encoding = detect_encoding(data)
    try:
        return data.decode(encoding, "strict" if encoding == "utf-8" else "replace")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")
