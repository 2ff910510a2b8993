"""A number as a code that survives chat and e-mail: a version digit, the number and a checksum, all in base 32.

Every version keeps this envelope, so that a newer code can be told from a damaged one.
"""

import re
from binascii import crc32
from itertools import accumulate

from checkers_core.errors import LinkError
from checkers_core.language import tr

LONGEST_PASTE = 10_000

_DIGITS = "0123456789abcdefghijklmnopqrstuv"
_CHECKSUM_DIGITS = 6
_IN_ADDRESS = "#g="
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")
_WORD = re.compile("[0-9a-z]+")
# These bound the search: how many numbers may come before the code, and into how many pieces it may be broken.
_MOST_STARTS = 20
_MOST_PIECES = 300


def encode(version: int, number: int) -> str:
    """Write a code."""
    body = _DIGITS[version] + _in_digits(number, (number.bit_length() + 4) // 5)
    return body + _checksum(body)


def decode(latest: int, pasted: str) -> tuple[int, int]:
    """Read the version, up to `latest`, and the number from a code, or from an address or a message that holds one."""
    if len(pasted) > LONGEST_PASTE:
        raise LinkError(tr("That is too long to be the link or code of a game."))
    code = find_code(pasted)
    if code is None:
        if _WORD.search(pasted.lower().rpartition(_IN_ADDRESS)[2]):
            raise damaged_error()
        raise LinkError(tr("There is no game in that. Paste the whole link or code."))
    body = code[:-_CHECKSUM_DIGITS]
    version = _DIGITS.index(body[0])
    if version > latest:
        raise newer_error()
    if version == 0:
        raise damaged_error()
    return version, int(body[1:] or "0", len(_DIGITS))


def find_code(text: str) -> str | None:
    """Find a code by its checksum, whatever words stand around it and however it was broken into lines."""
    words: list[str] = _WORD.findall(_INVISIBLE.sub("", text).lower().rpartition(_IN_ADDRESS)[2])
    starts = [index for index, word in enumerate(words) if word[0].isdigit()]
    for start in starts[:_MOST_STARTS]:
        for code in accumulate(words[start : start + _MOST_PIECES]):
            body = code[:-_CHECKSUM_DIGITS]
            if not set(body) <= set(_DIGITS):
                break
            if body and code[-_CHECKSUM_DIGITS:] == _checksum(body):
                return code
    return None


def damaged_error() -> LinkError:
    """Refuse a code that no release can have written."""
    return LinkError(tr("This link or code is damaged or cut short. Ask your friend to send it again."))


def newer_error() -> LinkError:
    """Refuse a code that holds something which this release does not know."""
    return LinkError(
        tr("This link or code was made by a newer version of the game. Update the game, and open it again.")
    )


def _checksum(body: str) -> str:
    return _in_digits(crc32(body.encode()), _CHECKSUM_DIGITS)


def _in_digits(number: int, count: int) -> str:
    return "".join(_DIGITS[number >> 5 * place & 31] for place in reversed(range(count)))
