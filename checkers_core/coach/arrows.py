"""The arrows drawn on a position. They stand in its comment, as `[%cal G1115,G2319]` or `[%cal Gc3d4]`.

So whatever keeps a comment keeps them too. The letter is a colour, which is kept for the programs that show it.
"""

import re

from checkers_core.coach.study import Step, Study
from checkers_core.rules.variant import Variant

Arrow = tuple[int, int]

_COMMAND = re.compile(r" ?\[%cal\s([^\[\]]*)\]")
_ENTRY = re.compile(r"[A-Z]?([a-j][0-9]{1,2}|[0-9]{2}|[0-9](?=[-x]))[-x]?([a-j]?[0-9]{1,2})")
_GREEN = "G"


def arrows_of(holder: Step | Study, variant: Variant) -> list[Arrow]:
    """List the arrows on the position after a step, or on a study's first position."""
    found = (_read(entry, variant) for entry in _entries(holder.get("comment", "")))
    return list(dict.fromkeys(filter(None, found)))


def without_arrows(comment: str) -> str:
    """Give the words of a comment."""
    return _COMMAND.sub("", comment).strip()


def set_words(holder: Step | Study, words: str) -> None:
    """Replace the words of a comment, and keep its arrows."""
    _write(holder, words, _entries(holder.get("comment", "")) + _entries(words))


def toggle_arrow(holder: Step | Study, arrow: Arrow, variant: Variant) -> bool:
    """Draw an arrow, or remove it if it is there. Tell whether it is there now."""
    comment = holder.get("comment", "")
    entries = _entries(comment)
    others = [entry for entry in entries if _read(entry, variant) != arrow]
    is_new = others == entries
    written = _GREEN + "".join(variant.square_name(end).zfill(2) for end in arrow)
    _write(holder, comment, [*entries, written] if is_new else others)
    return is_new


def clear_arrows(holder: Step | Study) -> None:
    """Remove every arrow, and keep the words."""
    _write(holder, holder.get("comment", ""), [])


def _entries(comment: str) -> list[str]:
    return [entry for listed in _COMMAND.findall(comment) for entry in listed.replace(",", " ").split()]


def _read(entry: str, variant: Variant) -> Arrow | None:
    """Read an arrow, unless it does not join two squares of this board."""
    found = _ENTRY.fullmatch(entry)
    if not found:
        return None
    start, end = (int(name) if name.isdigit() else variant.lettered_squares.get(name, 0) for name in found.groups())
    return (start, end) if start != end and start in variant.board.squares and end in variant.board.squares else None


def _write(holder: Step | Study, words: str, entries: list[str]) -> None:
    command = f"[%cal {','.join(dict.fromkeys(entries))}]" if entries else ""
    if comment := f"{without_arrows(words)} {command}".strip():
        holder["comment"] = comment
    else:
        holder.pop("comment", None)
