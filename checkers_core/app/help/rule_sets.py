"""Each rule set's page of the help. Its data chooses the sentences, and its move generator draws the arrows."""

from collections.abc import Iterator

from checkers_core.app.fields import Json
from checkers_core.app.help.elements import Node, bullets, diagram, figure, figures, paragraph
from checkers_core.coach import examples
from checkers_core.language import tr, trn, untranslated
from checkers_core.phrases import in_words, sentences, side_name
from checkers_core.rules.movement import Priority
from checkers_core.rules.position import Position
from checkers_core.rules.side import Side
from checkers_core.rules.variant import Variant

_PRIORITIES = {
    Priority.MOST_PIECES: (
        untranslated("A man could take one piece or two, and takes the two."),
        untranslated("<strong>Take the most.</strong> You must play the capture that takes the most pieces."),
    ),
    Priority.BY_A_KING: (
        untranslated("A man and a king could each take a piece, and the king does."),
        untranslated("<strong>The king captures.</strong> If a man and a king can take as many, the king must."),
    ),
    Priority.MOST_KINGS: (
        untranslated("A king could take a man or a king, and takes the king."),
        untranslated("<strong>Take kings.</strong> If captures are equal so far, you must take the most kings."),
    ),
    Priority.KING_SOONEST: (
        untranslated("A king could take a man and then a king, or a king and then a man. It takes the king first."),
        untranslated("<strong>A king first.</strong> If still equal, you must take a king as soon as you can."),
    ),
}
"""The label and the caption."""


def page(variant: Variant) -> list[Node]:
    """Give the rules, with a diagram for each kind of move."""
    return [
        paragraph(_introduction(variant)),
        figures(*_men(variant), *_crowning(variant), *_kings(variant), *_choices(variant)),
        paragraph(
            tr(
                "<strong>Winning.</strong> If it is your turn and you have no pieces left, or none that can move, you "
                "lose. You can also resign, under <em>Game</em>."
            )
        ),
        *_draws(variant),
    ]


def _introduction(variant: Variant) -> str:
    start = Position.start(variant)
    return sentences(
        trn(
            "On a board of {size} squares by {size}, each side starts with {count} piece, called a <em>man</em>.",
            "On a board of {size} squares by {size}, each side starts with {count} pieces, called <em>men</em>.",
            variant.pieces_a_side,
            size=variant.board.size,
        ),
        tr("They stay on the dark squares."),
        tr("The board is turned so that your right-hand corner is one of them.") if variant.board.is_mirrored else "",
        tr("{side} moves first, and then you take turns.", side=side_name(variant.colour(variant.first))),
        tr("A move is written as {move}.", move=start.moves()[0]),
    )


def _men(variant: Variant) -> Iterator[Node]:
    yield figure(
        _legal_moves(variant, examples.STEP),
        label=tr("A man can step diagonally forwards, to the left or the right."),
        caption=tr("<strong>Step.</strong> A man moves one square diagonally forwards, onto an empty square."),
    )
    yield figure(
        _legal_moves(variant, examples.JUMP),
        label=tr("A man jumps over a man of the other side to the empty square beyond it."),
        caption=tr(
            "<strong>Jump.</strong> Hop over the other side’s piece to the empty square behind it, and it is taken. If "
            "you can jump, you must."
        ),
    )
    if variant.movement.men_take_backwards:
        yield figure(
            _legal_moves(variant, examples.BACKWARD_JUMP),
            label=tr("A man jumps backwards over a man of the other side."),
            caption=tr("<strong>Jump backwards.</strong> A man steps only forwards, but it jumps backwards too."),
        )
    if not variant.movement.men_take_kings:
        yield figure(
            _legal_moves(variant, examples.MAN_BESIDE_A_KING),
            label=tr("A man stands next to a man and a king of the other side, and can jump only the man."),
            caption=tr("<strong>Kings are safe from men.</strong> Only a king can take a king."),
        )
    yield figure(
        _legal_moves(variant, examples.DOUBLE_JUMP),
        label=tr("A man jumps two men in one turn, in a zigzag."),
        caption=tr(
            "<strong>Keep jumping.</strong> If the same piece can jump again, it goes on until it runs out of jumps."
        ),
    )


def _crowning(variant: Variant) -> Iterator[Node]:
    movement = variant.movement
    goes_on = movement.men_take_backwards or movement.crowns_in_passing
    yield figure(
        _legal_moves(variant, examples.CROWNING),
        label=tr("A man steps onto the far row, where it will be crowned."),
        caption=tr("<strong>Win a crown.</strong> A man that ends its move on the far row becomes a king.")
        if goes_on
        else tr("<strong>Win a crown.</strong> A man that reaches the far row becomes a king. That ends its turn."),
    )
    if movement.crowns_in_passing:
        yield figure(
            _legal_moves(variant, examples.ON_AS_A_KING),
            label=tr("A man jumps onto the far row, and goes on to take a distant piece as a king."),
            caption=tr(
                "<strong>Crowned at once.</strong> A man that jumps onto the far row is a king from that moment, and "
                "jumps on as one."
            ),
        )
    elif goes_on:
        yield figure(
            _legal_moves(variant, examples.THROUGH_THE_FAR_ROW),
            label=tr("A man jumps onto the far row and out again, and is still a man."),
            caption=tr(
                "<strong>Only passing.</strong> A man that can jump on from the far row must do so, and stays a man."
            ),
        )


def _kings(variant: Variant) -> Iterator[Node]:
    if not variant.movement.kings_fly:
        yield figure(
            _legal_moves(variant, examples.KING_STEP),
            label=tr("A king can step one square along any of the four diagonals."),
            caption=tr(
                "<strong>Kings.</strong> A king steps and jumps backwards as well as forwards, still one square at a "
                "time."
            ),
        )
        return
    yield figure(
        _legal_moves(variant, examples.FLIGHT, within=5),
        label=tr("A king can go to any square along the four diagonals."),
        caption=tr("<strong>Kings fly.</strong> A king goes as far as it likes along an open diagonal, either way."),
    )
    yield figure(
        _legal_moves(variant, examples.LONG_JUMP, within=5),
        label=tr("A king jumps a distant man, and can land on any square beyond it."),
        caption=tr(
            "<strong>A long jump.</strong> A king takes a piece from afar, and lands on any free square beyond it."
        ),
    )
    yield figure(
        _legal_moves(variant, examples.TURNING_JUMP, within=6),
        label=tr("A king jumps a man, lands where it can turn, and jumps another."),
        caption=tr(
            "<strong>Land to go on.</strong> If a king can jump again from one of those squares, it must. Taken pieces "
            "stay in the way until the move ends."
        ),
    )


def _choices(variant: Variant) -> Iterator[Node]:
    for priority in variant.movement.priorities:
        label, caption = _PRIORITIES[priority]
        yield figure(_legal_moves(variant, examples.CHOICES[priority]), label=tr(label), caption=tr(caption))
    if not variant.movement.priorities:
        yield figure(
            _legal_moves(variant, examples.CHOICES[Priority.MOST_PIECES]),
            label=tr("A man can take one piece or two, as it likes."),
            caption=tr("<strong>Your choice.</strong> Play any capture you like, even one that takes fewer pieces."),
        )


def _draws(variant: Variant) -> Iterator[Node]:
    yield paragraph(
        sentences(
            trn(
                "<strong>A draw.</strong> If each side makes {count} move with only kings moving and nothing taken, "
                "nobody wins.",
                "<strong>A draw.</strong> If each side makes {count} moves in a row with only kings moving and nothing "
                "taken, nobody wins.",
                variant.draw_plies // 2,
            ),
            tr("A countdown appears when that is near."),
            tr(
                "You can also offer a draw, under <em>Game</em>, or claim one when the same position has come up "
                "{times} times, or will with your move. The computer can claim one too, and may turn your offer down.",
                times=in_words(variant.repetitions),
            ),
        )
    )
    if variant.drawn_endings:
        yield paragraph(tr("An ending that is not won in time is drawn too:"))
        yield bullets(*(tr(ending.description, moves=ending.moves) for ending in variant.drawn_endings))


def _legal_moves(variant: Variant, example: examples.Example, within: int | None = None) -> Json:
    """Make a diagram with an arrow for every legal move.

    A flying king's arrows are kept `within` so many rows and columns of a1, as a whole board is too small to read.
    """
    position, most = example.position(variant, Side.RED), within or variant.board.size
    moves = [move for move in position.moves() if max(examples.coordinates(variant, move.path[-1], Side.RED)) <= most]
    return diagram(position, moves) | {"focus": variant.board.squares_of(position.red | position.white)}
