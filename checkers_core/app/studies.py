"""A *study*, which is the page's form of a PDN record: see `web/src/coach/study.js`."""

from checkers_core.app.fields import Json, RequestError, field, nullable_field
from checkers_core.engine.thinking import Thinking
from checkers_core.notation.pdn.draft import DEEPEST_VARIATION
from checkers_core.notation.pdn.record import MARKS, PdnError, Record, Step, Tree, is_glyph
from checkers_core.notation.pdn.tokens import result_of
from checkers_core.rules.position import Position
from checkers_core.rules.referee import find_move
from checkers_core.words import BAD_FIELD
from checkers_core.words import pdn as words

# The study's own fields say these things, and may have changed since the tags were read.
_DERIVED_TAGS = {"fen", "setup", "captures", "gametype", "result"}


def study_of(record: Record) -> Json:
    """Describe a record for the page."""
    tree = record.tree
    return {
        "tags": record.tags,
        "start": tree.start.fen,
        "mustCapture": tree.must_capture,
        "result": "*" if record.result == "0-0" else record.result,
        **({"comment": tree.comment} if tree.comment else {}),
        "line": _described(tree.line),
    }


def record_of(study: Json) -> Thinking[Record]:
    """Check a study from the page, down to every move of every variation."""
    given = field(study, "tags", dict)
    tags = {name: field(given, name, str) for name in given if name.lower() not in _DERIVED_TAGS}
    start, must_capture = Position.from_fen(field(study, "start", str)), field(study, "mustCapture", bool)
    line = yield from _checked(field(study, "line", list), start, must_capture, 0)
    tree = Tree(start, line, _text(study, "comment"), must_capture)
    return Record(tags, result_of(field(study, "result", str)), tree)


def _described(line: list[Step]) -> list[Json]:
    described = []
    for step in line:
        notes = {"mark": step.mark, "before": step.before, "comment": step.comment, "glyphs": step.glyphs}
        parts = {"move": str(step.move), **notes, "variations": [_described(other) for other in step.variations]}
        described.append({name: part for name, part in parts.items() if part})
    return described


def _checked(line: object, position: Position, must_capture: bool, depth: int) -> Thinking[list[Step]]:
    if depth > DEEPEST_VARIATION:
        raise PdnError(words.TOO_DEEP.format(limit=DEEPEST_VARIATION))
    if not isinstance(line, list):
        raise RequestError(BAD_FIELD.format(name="variations"))
    steps = []
    for given in line:
        move = find_move(position, position.moves(must_capture=must_capture), field(given, "move", str))
        before, comment = _text(given, "before"), _text(given, "comment")
        step = Step(move, mark=_mark(given), before=before, comment=comment, glyphs=_glyphs(given))
        for other in nullable_field(given, "variations", list) or []:
            step.variations += ((yield from _checked(other, position, must_capture, depth + 1)),)
        steps.append(step)
        yield
        position = position.after(move)
    return steps


def _mark(step: Json) -> str:
    mark = _text(step, "mark")
    if mark and mark not in MARKS:
        raise RequestError(BAD_FIELD.format(name="mark"))
    return mark


def _glyphs(step: Json) -> tuple[int, ...]:
    glyphs = nullable_field(step, "glyphs", list) or []
    if not all(map(is_glyph, glyphs)):
        raise RequestError(BAD_FIELD.format(name="glyphs"))
    return tuple(glyphs)


def _text(holder: Json, name: str) -> str:
    return nullable_field(holder, name, str) or ""
