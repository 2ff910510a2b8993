"""The list of a study's moves, as a book prints it: a paragraph for each variation."""

from checkers_core.app.coaching.analysis.session import LARGE
from checkers_core.app.fields import Json
from checkers_core.coach.review.notes import readable
from checkers_core.coach.review.turning_point import move_number
from checkers_core.coach.study import Node, Study, Tree, variant_of, with_squares
from checkers_core.language import for_page, tr, trc, untranslated
from checkers_core.rules.outcome import result_for
from checkers_core.rules.side import Side

# Deeper variations are indented no further, or they would have no room.
_DEEPEST_INDENT = 4
_MARKS = {
    "!": untranslated("good move"),
    "!!": untranslated("brilliant move"),
    "!?": untranslated("interesting move"),
    "?!": untranslated("inaccuracy"),
    "?": untranslated("mistake"),
    "??": untranslated("blunder"),
}
_WON = {"red": untranslated("Red won."), "black": untranslated("Black won."), "white": untranslated("White won.")}
_NAME_TAGS = {Side.RED: "Black", Side.WHITE: "White"}


def places_to_list(tree: Tree, place: int) -> range:
    """Choose the steps to list: all, or for a large study a part that reaches well to either side of this place."""
    count = len(tree.nodes)
    if count <= LARGE:
        return range(count)
    first = max(0, place - place % (LARGE // 2) - LARGE // 4)
    return range(first, min(count, first + LARGE))


def move_list(tree: Tree, places: range) -> Json:
    """Describe these steps for the page. An item with a `place` is a button, and any other is a remark."""
    study = tree.study
    paragraphs: list[Json] = []

    def add_paragraph(*items: Json, depth: int = 0) -> None:
        if items:
            paragraphs.append({"depth": min(depth, _DEEPEST_INDENT), "items": list(items)})

    if places.start:
        add_paragraph({"place": places.start - 1, "text": [tr("Earlier moves…")]})
    else:
        add_paragraph(*_remarks(tree, study.get("comment")))
    previous = None
    for node in tree.nodes[places.start : places.stop]:
        if previous and previous.line is node.line:
            follows_text = previous.parent is None or "comment" in previous.step or "before" in node.step
            paragraphs[-1]["items"] += _items(tree, node, opens_line=follows_text)
        else:
            add_paragraph(*_items(tree, node, opens_line=True), depth=node.depth)
        previous = node
    if not study["line"]:
        paragraphs[-1]["items"] += _remarks(tree, tr("Move either side’s pieces in turn to try out a line."))
    if places.stop < len(tree.nodes):
        add_paragraph({"place": places.stop, "text": [tr("Later moves…")]})
    else:
        add_paragraph(*_remarks(tree, _result(tree)))
    return {"heading": players_of(study), "paragraphs": paragraphs}


def numbered(tree: Tree, move: str, ply: int, *, opens_line: bool) -> str:
    """Put its number before a move. That of the side that moves second has none in the middle of a line."""
    number = move_number(tree.first_position, ply)
    if _mover(tree, ply) is tree.variant.first:
        return f"{number}. {move}"
    return f"{number}… {move}" if opens_line else move


def names_of(study: Study) -> list[str]:
    """Give the tags that name the players, beginning with the side that moves first."""
    first = variant_of(study).first
    return [study["tags"].get(_NAME_TAGS[side], "") for side in (first, first.other)]


def players_of(study: Study) -> str:
    """Name the players, if the study does."""
    first, second = names_of(study)
    return "" if {first, second} & {"", "?"} else tr("{first} against {second}", first=first, second=second)


def _result(tree: Tree) -> str | None:
    variant = tree.variant
    won = {result_for(side, variant): tr(_WON[variant.colour(side)]) for side in Side}
    return {**won, result_for(None, variant): tr("The game was drawn.")}.get(tree.study["result"])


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
        "text": for_page(with_squares(step["move"], tree.variant)),
        "mover": "first" if _mover(tree, node.ply) is tree.variant.first else "second",
    }
    if node.replaced and node.index == 0:
        button["opensVariation"] = True
    if mark := step.get("mark"):
        button |= {"mark": mark, "meaning": tr(_MARKS[mark]) if mark in _MARKS else mark}
    return [*_remarks(tree, step.get("before")), button, *_remarks(tree, step.get("comment"))]


def _remarks(tree: Tree, comment: str | None) -> list[Json]:
    return [{"text": for_page(readable(comment, tree.variant))}] if comment else []
