"""Checking a record that its owner may have changed, so that no part of it can spoil the text that is written."""

from checkers_core.language import tr
from checkers_core.notation.pdn.draft import DEEPEST_VARIATION
from checkers_core.notation.pdn.record import MARKS, RESULTS, PdnError, Record, Step, Tree, is_glyph
from checkers_core.phrases import quoted
from checkers_core.rules.move import Move
from checkers_core.rules.position import Position
from checkers_core.rules.variant import Variant

_MARKS = ("", *MARKS)
_LISTS = (list, tuple)


def require_writable(record: Record) -> None:
    """Refuse a part that has the wrong type or an unknown value. Whether the moves are legal is left to the reader."""
    _require("tags", record.tags, isinstance(record.tags, dict))
    for name, value in record.tags.items():
        _require("tags", {name: value}, isinstance(name, str) and isinstance(value, str))
    _require("result", record.result, record.result in RESULTS)
    tree = record.tree
    _require("tree", tree, isinstance(tree, Tree))
    _require("start", tree.start, isinstance(tree.start, Position))
    _require("comment", tree.comment, isinstance(tree.comment, str))
    _require_line(tree.line, tree.start.variant, 0)


def _require_line(line: list[Step], variant: Variant, depth: int) -> None:
    if depth > DEEPEST_VARIATION:
        raise PdnError(tr("Variations go more than {limit} deep.", limit=DEEPEST_VARIATION))
    _require("variations" if depth else "line", line, isinstance(line, _LISTS))
    for step in line:
        _require("step", step, isinstance(step, Step))
        _require("move", step.move, isinstance(step.move, Move) and _is_on_board(step.move, variant))
        _require("mark", step.mark, step.mark in _MARKS)
        _require("before", step.before, isinstance(step.before, str))
        _require("comment", step.comment, isinstance(step.comment, str))
        _require("glyphs", step.glyphs, isinstance(step.glyphs, _LISTS) and all(map(is_glyph, step.glyphs)))
        _require("variations", step.variations, isinstance(step.variations, _LISTS))
        for variation in step.variations:
            _require_line(variation, variant, depth + 1)


def _is_on_board(move: Move, variant: Variant) -> bool:
    return len(move.path) > 1 and all(map(variant.board.bit.__contains__, (*move.path, *move.captures)))


def _require(part: str, value: object, is_valid: bool) -> None:
    if not is_valid:
        raise PdnError(
            f"The record cannot be written: {quoted(repr(value))} has the wrong type or value for its {part}."
        )
