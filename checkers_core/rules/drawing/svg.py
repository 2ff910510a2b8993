"""A position as an SVG picture, in the colours of the page's first theme.

It has no ids, styles or links, so any number of pictures can stand in one document, under any content security policy.
"""

from collections.abc import Iterable, Iterator
from html import escape
from math import dist, inf

from checkers_core.errors import CheckersError
from checkers_core.rules.drawing.layout import Layout, turn_sentence
from checkers_core.rules.drawing.marks import Path, Square, path_of, with_colours
from checkers_core.rules.move import Move, square_of
from checkers_core.rules.position import Position

Point = tuple[float, float]

# In the picture's own units.
_SQUARE = 100
_FRAME = 42
_PIECE_RADIUS = 37
_ARROW_WIDTH = 15
_ARROW_HEAD = 36
_ARROW_GAP = 32  # From the middle of its first square, so that a crown there stays in sight.
_PIXELS_A_UNIT = 0.5

_FRAME_COLOUR = "#4a2e1f"
_LIGHT_SQUARE = "#ecd5ac"
_DARK_SQUARE = {"red": "#6b4732", "black": "#9c6b47"}
"""By the colour of the darker pieces, which must stand out from it."""
_LABEL = "#f6ebda"
_LAST_MOVE = "#ffd66e"
_ARROW = "#ffc22e"
_MARKED = "#8cc2ff"
_PIECES = {
    "red": ("#f2684f", "#d03726", "#77150e"),
    "black": ("#77706b", "#2f2b29", "#050404"),
    "white": ("#fffdf6", "#f0e4cb", "#a8916c"),
}
"""The lit edge, the face and the shaded edge."""
_CROWN = "M-15 7l-5-19 11 8 9-15 9 15 11-8-5 19zm0 0h30v6h-30z"


class Svg(str):
    """The text of a picture, which a notebook shows as the picture."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


def draw(
    position: Position,
    layout: Layout,
    *,
    arrows: Iterable[Path],
    squares: Iterable[Square],
    last_move: Path | None,
    size: float | None,
) -> Svg:
    """Draw a position as `Position.svg` describes."""
    side = layout.size * _SQUARE + 2 * _FRAME
    if size is not None and (type(size) not in {int, float} or not 0 < size < inf):
        raise CheckersError("size must be a number of pixels above 0.")
    parts = [_element("title", escape(f"{turn_sentence(position)} {position.fen}")), *_board(position, layout)]
    if last_move is not None:
        parts += _last_move(layout, path_of(last_move, position), last_move)
    for square, colour in with_colours(squares, _MARKED):
        parts.append(_tint(layout, square_of(square, position.variant), colour, 0.7))
    for square in layout.places:
        if piece := position.piece_at(square):
            parts.append(_piece(_centre(layout, square), position.variant.colour(piece.side), is_king=piece.king))
    parts += [_labels(layout), _turn_mark(position, layout)]
    for arrow, colour in with_colours(arrows, _ARROW):
        parts.append(_arrow([_centre(layout, square) for square in path_of(arrow, position)], colour))
    pixels = size or side * _PIXELS_A_UNIT
    frame = {"viewBox": f"{-_FRAME} {-_FRAME} {side} {side}", "width": pixels, "height": pixels}
    return Svg(_element("svg", *parts, xmlns="http://www.w3.org/2000/svg", role="img", **frame))


def _board(position: Position, layout: Layout) -> Iterator[str]:
    inner, outer = layout.size * _SQUARE, layout.size * _SQUARE + 2 * _FRAME
    yield _element("rect", x=-_FRAME, y=-_FRAME, width=outer, height=outer, rx=18, fill=_FRAME_COLOUR)
    yield _element("rect", x=-4, y=-4, width=inner + 8, height=inner + 8, rx=4, fill="#2c190f")
    yield _element("rect", width=inner, height=inner, fill=_LIGHT_SQUARE)
    dark = "".join(_outline(layout, square) for square in layout.places)
    yield _element("path", d=dark, fill=_DARK_SQUARE[position.variant.dark_colour])


def _last_move(layout: Layout, path: tuple[int, ...], move: Path) -> Iterator[str]:
    """Tint the squares that it stood on, and put a cross where it took a piece."""
    for square in dict.fromkeys(path):
        yield _tint(layout, square, _LAST_MOVE, 0.45)
    for square in move.captures if isinstance(move, Move) else ():
        x, y = _centre(layout, square)
        cross = f"M{x - 12} {y - 12}l24 24m0-24l-24 24"
        yield _element("path", d=cross, stroke=_LAST_MOVE, stroke_width=6, stroke_linecap="round", opacity=0.6)


def _tint(layout: Layout, square: int, colour: str, opacity: float) -> str:
    return _element("path", d=_outline(layout, square), fill=colour, opacity=opacity)


def _piece(centre: Point, colour: str, *, is_king: bool) -> str:
    light, face, dark = _PIECES[colour]

    def groove(radius: int) -> str:
        lit = _element("circle", r=radius, cy=-1.5, stroke=light)
        shaded = _element("circle", r=radius, cy=-3, stroke=dark)
        return _element("g", lit, shaded, fill="none", stroke_width=2, opacity=0.6)

    crown = _element("path", d=_CROWN, fill="#ffd45e", stroke="#5e3407", stroke_width=2, stroke_linejoin="round")
    return _element(
        "g",
        _element("circle", r=_PIECE_RADIUS + 2, cy=6, fill="#0f0500", opacity=0.25),
        _element("circle", r=_PIECE_RADIUS, cy=3, fill=dark),
        _element("circle", r=_PIECE_RADIUS, cy=-3, fill=light),
        _element("circle", r=_PIECE_RADIUS - 1, cy=-2, fill=face),
        groove(27),
        crown if is_king else groove(17) + groove(8),
        transform="translate({} {})".format(*centre),
    )


def _labels(layout: Layout) -> str:
    """Write numbers in the squares' corners, or letters on the frame."""
    if layout.has_numbers:
        places = layout.places.items()
        texts = [_element("text", str(each), x=x * _SQUARE + 3, y=y * _SQUARE + 18) for each, (y, x) in places]
        return _element("g", *texts, fill=_LABEL, font_family="sans-serif", font_size=18)
    if not layout.has_letters:
        return ""
    below, middles = layout.size * _SQUARE + 30, range(_SQUARE // 2, layout.size * _SQUARE, _SQUARE)
    texts = [_element("text", name, x=x, y=below) for x, name in zip(middles, layout.column_names, strict=True)]
    texts += [_element("text", str(name), x=-23, y=y + 8) for y, name in zip(middles, layout.row_names, strict=True)]
    return _element("g", *texts, fill=_LABEL, font_family="sans-serif", font_size=24, text_anchor="middle")


def _turn_mark(position: Position, layout: Layout) -> str:
    """Put a dot of its colour on the frame, at the end of the side to move."""
    edge = layout.size * _SQUARE
    y = edge - _SQUARE // 2 if position.turn is layout.bottom else _SQUARE // 2
    _, face, _ = _PIECES[position.variant.colour(position.turn)]
    return _element("circle", cx=edge + 23, cy=y, r=10, fill=face, stroke=_LABEL, stroke_width=2.5)


def _arrow(points: list[Point], colour: str) -> str:
    """Draw a line through the points, with a head at the last. A dark edge keeps it clear of any piece."""
    tip, neck = points[-1], _towards(points[-1], points[-2], _ARROW_HEAD)
    across = (neck[1] - tip[1]) * 0.6, (tip[0] - neck[0]) * 0.6
    barbs = [(neck[0] + way * across[0], neck[1] + way * across[1]) for way in (1, -1)]
    shaft = _points([_towards(points[0], points[1], _ARROW_GAP), *points[1:-1], neck])
    layers = [
        _element("polyline", points=shaft, fill="none", stroke=paint, stroke_width=_ARROW_WIDTH + edge)
        + _element("polygon", points=_points([tip, *barbs]), fill=paint, stroke=paint, stroke_width=2 + edge)
        for paint, edge in (("#2c190f", 4), (colour, 0))
    ]
    return _element("g", *layers, stroke_linecap="round", stroke_linejoin="round", opacity=0.9)


def _centre(layout: Layout, square: int) -> tuple[int, int]:
    row, column = layout.places[square]
    return column * _SQUARE + _SQUARE // 2, row * _SQUARE + _SQUARE // 2


def _outline(layout: Layout, square: int) -> str:
    row, column = layout.places[square]
    return f"M{column * _SQUARE} {row * _SQUARE}h{_SQUARE}v{_SQUARE}h-{_SQUARE}z"


def _towards(start: Point, end: Point, length: float) -> Point:
    part = length / dist(start, end)
    return start[0] + part * (end[0] - start[0]), start[1] + part * (end[1] - start[1])


def _points(points: list[Point]) -> str:
    return " ".join(f"{x:.0f},{y:.0f}" for x, y in points)


def _element(name: str, *content: str, **attributes: object) -> str:
    written = "".join(f' {key.replace("_", "-")}="{value}"' for key, value in attributes.items())
    return f"<{name}{written}>{''.join(content)}</{name}>" if content else f"<{name}{written}/>"
