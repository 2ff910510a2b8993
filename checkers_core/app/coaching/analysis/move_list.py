"""The list of a study's moves, as a book prints it: a paragraph for each variation."""

from contextlib import suppress

from checkers_core.app.coaching.analysis.session import LARGE
from checkers_core.app.coaching.study_names import results_of, title_of
from checkers_core.app.fields import Json
from checkers_core.app.narration import listed
from checkers_core.coach.arrows import arrows_of
from checkers_core.coach.review.notes import readable
from checkers_core.coach.review.turning_point import move_number
from checkers_core.coach.study import Node, Tree, with_squares
from checkers_core.engine.thinking import finish
from checkers_core.errors import CheckersError
from checkers_core.language import for_page, tr, trc, untranslated
from checkers_core.notation.pdn.arrow_commands import without_arrows
from checkers_core.rules.side import Side

# Deeper variations are indented no further, or they would have no room.
_DEEPEST_INDENT = 4
MEANINGS = {
    "!": untranslated("good move"),
    "!!": untranslated("brilliant move"),
    "!?": untranslated("interesting move"),
    "?!": untranslated("inaccuracy"),
    "?": untranslated("mistake"),
    "??": untranslated("blunder"),
}


def places_to_list(tree: Tree, place: int) -> range:
    """Choose the steps to list: all, or for a large study a part that reaches well to either side of this place."""
    count = len(tree.nodes)
    if count <= LARGE:
        return range(count)
    first = max(0, place - place % (LARGE // 2) - LARGE // 4)
    return range(first, min(count, first + LARGE))


def move_list(tree: Tree, places: range) -> Json:
    """Describe these steps for the page, with a way to those before and after them."""
    study, paragraphs = tree.study, paragraphs_of(tree, places)
    if places.start:
        paragraphs.insert(0, _paragraph([{"place": places.start - 1, "text": [tr("Earlier moves…")]}]))
    if not study["line"]:
        paragraphs[-1]["items"] += _remarks(tree, tr("Move either side’s pieces in turn to try out a line."))
    if places.stop < len(tree.nodes):
        paragraphs.append(_paragraph([{"place": places.stop, "text": [tr("Later moves…")]}]))
    elif result := results_of(tree.variant).get(study["result"]):
        paragraphs.append(_paragraph(_remarks(tree, result)))
    return {"heading": title_of(study), "paragraphs": paragraphs}


def paragraphs_of(tree: Tree, places: range) -> list[Json]:
    """Describe these steps. An item with a `place` is a button, and any other is a remark."""
    opening = _remarks(tree, tree.study.get("comment")) if 0 in places else []
    paragraphs = [_paragraph(opening)] if opening else []
    previous = None
    for node in tree.nodes[places.start : places.stop]:
        if previous and previous.line is node.line:
            has_words = without_arrows(previous.step.get("comment", "")) or "before" in node.step
            paragraphs[-1]["items"] += _items(tree, node, opens_line=previous.parent is None or bool(has_words))
        else:
            paragraphs.append(_paragraph(_items(tree, node, opens_line=True), node.depth))
        previous = node
    return paragraphs


def written_move(tree: Tree, node: Node) -> str:
    """Write a step for a sentence, with its number and its mark."""
    marked = _notation(tree, node) + node.step.get("mark", "")
    return numbered(tree, marked, node.ply, opens_line=True)


def numbered(tree: Tree, move: str, ply: int, *, opens_line: bool) -> str:
    """Put its number before a move. That of the side that moves second has none in the middle of a line."""
    number = move_number(tree.first_position, ply)
    if _mover(tree, ply) is tree.variant.first:
        return f"{number}. {move}"
    return f"{number}… {move}" if opens_line else move


def _notation(tree: Tree, node: Node) -> str:
    """Only a capture that may be shortened needs its position. Those listed are near the one shown, which is known."""
    text = node.step["move"]
    if not tree.variant.lists_landings and text.count("x") > 1:
        with suppress(CheckersError):  # An illegal move is refused when it is chosen.
            return listed(*finish(tree.move_at(node)), tree.rules)
    return with_squares(text, tree.variant)


def _paragraph(items: list[Json], depth: int = 0) -> Json:
    return {"depth": min(depth, _DEEPEST_INDENT), "items": items}


def _mover(tree: Tree, ply: int) -> Side:
    first = tree.first_position.turn
    return first if ply % 2 else first.other


def _items(tree: Tree, node: Node, *, opens_line: bool) -> list[Json]:
    if node.parent is None:
        return [{"place": 0, "text": [trc("the first position", "Start")]}]
    step = node.step
    button: Json = {
        "place": node.place,
        "number": numbered(tree, "", node.ply, opens_line=opens_line),
        "text": for_page(_notation(tree, node)),
        "mover": "first" if _mover(tree, node.ply) is tree.variant.first else "second",
    }
    if node.replaced and node.index == 0:
        button["opensVariation"] = True
    if arrows_of(step, tree.variant):
        button["hasArrows"] = True
    if mark := step.get("mark"):
        button |= {"mark": mark, "meaning": tr(MEANINGS[mark]) if mark in MEANINGS else mark}
    return [*_remarks(tree, step.get("before")), button, *_remarks(tree, step.get("comment"))]


def _remarks(tree: Tree, comment: str | None) -> list[Json]:
    words = comment and readable(comment, tree.variant)
    return [{"text": for_page(words)}] if words else []
