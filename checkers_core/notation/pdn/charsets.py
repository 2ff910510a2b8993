"""Which encoding a file is in. `charset_normalizer` judges that, from an excerpt."""

import re

ENCODINGS = ("utf_8", "cp1252", "cp1251", "utf_16", "utf_16_le", "utf_16_be")
"""The commonest first, which decides between readings that are equally good."""

# Both sizes are even, so that dropping a block keeps UTF-16 in step.
_HEAD = 8
_BLOCK = 24
_NEXT_NON_ASCII_BLOCK = re.compile(rb"(?:[\0-\x7f]{%d}|[\0-\x7f]++\Z)*+(.{0,%d})" % (_BLOCK, _BLOCK), re.DOTALL)
_SHORTEST_EXCERPT = 200
_MOST_CHAOS = 2
"""Moves and symbols are chaotic beside prose, so only a reading full of control characters is ruled out."""


def encoding_of(data: bytes) -> str | None:
    """Name the one of `ENCODINGS` that reads best, or None if none fits."""
    from charset_normalizer import from_bytes  # noqa: PLC0415 - the page loads it only when a file is opened

    matches = from_bytes(_excerpt(data), cp_isolation=[*ENCODINGS], threshold=_MOST_CHAOS, preemptive_behaviour=False)
    # Text is hardly ever valid UTF-8 by chance, however odd it looks.
    ranked = sorted(matches, key=lambda each: (each.encoding != "utf_8", each.chaos, ENCODINGS.index(each.encoding)))
    return ranked[0].encoding if ranked else None


def _excerpt(data: bytes) -> bytes:
    """Gather the file's head and the blocks in which the encodings differ, and repeat them if they are few.

    The library samples five places, which would miss one name among megabytes of moves, and it ignores a short word.
    """
    blocks = data[:_HEAD] + b"".join(_NEXT_NON_ASCII_BLOCK.findall(data, _HEAD))
    blocks += b" " * (-len(blocks) % _BLOCK)
    return blocks * (1 + _SHORTEST_EXCERPT // max(1, len(blocks)))
