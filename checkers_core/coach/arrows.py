"""The arrows drawn on a position. They stand in its comment, so whatever keeps a comment keeps them too."""

from checkers_core.coach.study import Step, Study
from checkers_core.notation.pdn.arrow_commands import GREEN, Arrow, arrows_in, entries_in, read_entry, without_arrows
from checkers_core.rules.variant import Variant


def arrows_of(holder: Step | Study, variant: Variant) -> dict[Arrow, str]:
    """Give the arrows on the position after a step, or on a study's first position, each with its colour's letter."""
    return arrows_in(holder.get("comment", ""), variant)


def set_words(holder: Step | Study, words: str) -> None:
    """Replace the words of a comment, and keep its arrows."""
    _write(holder, words, entries_in(holder.get("comment", "")) + entries_in(words))


def toggle_arrow(holder: Step | Study, arrow: Arrow, variant: Variant) -> bool:
    """Draw an arrow, or remove it if it is there. Tell whether it is there now."""
    comment = holder.get("comment", "")
    entries = entries_in(comment)
    others = [entry for entry in entries if read_entry(entry, variant) != arrow]
    is_new = others == entries
    written = GREEN + "".join(variant.square_name(end).zfill(2) for end in arrow)
    _write(holder, comment, [*entries, written] if is_new else others)
    return is_new


def clear_arrows(holder: Step | Study) -> None:
    """Remove every arrow, and keep the words."""
    _write(holder, holder.get("comment", ""), [])


def _write(holder: Step | Study, words: str, entries: list[str]) -> None:
    command = f"[%cal {','.join(dict.fromkeys(entries))}]" if entries else ""
    if comment := f"{without_arrows(words)} {command}".strip():
        holder["comment"] = comment
    else:
        holder.pop("comment", None)
