"""Which encoding a file is in. `charset_normalizer` judges that, from an excerpt."""

import re

ENCODINGS = ("utf_8", "cp1252", "cp1251", "utf_16", "utf_16_le", "utf_16_be")
"""The commonest first, which decides between readings that are equally good."""

_BLOCK = 24
"""Bytes. The number is even, so that dropping a block keeps UTF-16 in step."""
_TELLING_BLOCK = re.compile(rb"(?:[\t-~]{%d}|[\t-~]++\Z)*+(.{0,%d})" % (_BLOCK, _BLOCK), re.DOTALL)
"""The next block that is not plain ASCII."""
_SHORTEST_EXCERPT = 200
_MOST_CHAOS = 2
"""Moves and symbols are chaotic beside prose, so only a reading full of control characters is ruled out."""


def encoding_of(data: bytes) -> str | None:
    """Name the one of `ENCODINGS` that reads best, or None if none fits."""
    from charset_normalizer import from_bytes  # noqa: PLC0415 - the page loads it only when a file is opened

    matches = from_bytes(_excerpt(data), cp_isolation=[*ENCODINGS], threshold=_MOST_CHAOS, preemptive_behaviour=False)
    # Text is hardly ever valid UTF-8 by chance, however odd it looks.
    ranked = sorted(
        matches, key=lambda match: (match.encoding != "utf_8", match.chaos, ENCODINGS.index(match.encoding))
    )
    return ranked[0].encoding if ranked else None


def _excerpt(data: bytes) -> bytes:
    """Gather the parts in which the encodings differ, and repeat them if they are few.

    The library samples five places, which would miss one name among megabytes of moves, and it ignores a short word.
    """
    blocks = b"".join(_TELLING_BLOCK.findall(data.rstrip(b"\0")))
    blocks += b" " * (-len(blocks) % _BLOCK)
    return blocks * (1 + _SHORTEST_EXCERPT // max(1, len(blocks)))
