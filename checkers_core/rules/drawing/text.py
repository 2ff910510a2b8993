"""A position in plain characters, for a terminal or a log."""

from checkers_core.language import tr
from checkers_core.rules.drawing.layout import Layout, turn_sentence
from checkers_core.rules.outcome import Outcome
from checkers_core.rules.position import Position


def draw(position: Position, layout: Layout, outcome: Outcome | None = None) -> str:
    """Write a man as its colour's initial, a king as the capital, and an empty dark square as a dot."""
    rows = _grid(layout, {square: _symbol(position, square) for square in layout.places}, " ")
    if layout.has_letters:
        width = len(str(layout.size))
        rows = [f"{name:>{width}}  {row}" for name, row in zip(layout.row_names, rows, strict=True)]
        rows.append(f"{'':{width}}  {' '.join(layout.column_names)}")
    elif layout.has_numbers:
        numbers = _grid(layout, {square: f"{square:2}" for square in layout.places}, "")
        rows = [f"{row}    {key}" for row, key in zip(rows, numbers, strict=True)]
    return "\n".join([*map(str.rstrip, rows), _caption(position, outcome)])


def _caption(position: Position, outcome: Outcome | None) -> str:
    if not outcome:
        return turn_sentence(position)
    if outcome.winner is None:
        return tr("It’s a draw.")
    return tr("{side} has won the game.", side=position.side_name(outcome.winner))


def _grid(layout: Layout, texts: dict[int, str], gap: str) -> list[str]:
    at = {layout.places[square]: text for square, text in texts.items()}
    light = " " * len(texts[1])
    return [gap.join(at.get((row, column), light) for column in range(layout.size)) for row in range(layout.size)]


def _symbol(position: Position, square: int) -> str:
    if (piece := position.piece_at(square)) is None:
        return "."
    initial = position.variant.colour(piece.side)[0]
    return initial.upper() if piece.king else initial
