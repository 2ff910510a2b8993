"""Every rule set. To add one, add it here. docs/variants.md names the source that each follows."""

import copyreg

from checkers_core.errors import CheckersError
from checkers_core.language import tr, untranslated
from checkers_core.phrases import either, quoted
from checkers_core.rules import movegen
from checkers_core.rules.bitboards import ENGLISH_BOARD
from checkers_core.rules.board import Board
from checkers_core.rules.drawn_endings import Count, Diagonal, DrawnEnding
from checkers_core.rules.movement import Movement, Priority
from checkers_core.rules.side import Side
from checkers_core.rules.variant import Variant

_ONE_OR_TWO_AGAINST_A_KING = DrawnEnding(
    moves=5,
    pieces=(2, 3),
    description=untranslated("One or two pieces with a king have {moves} moves to beat a lone king."),
)
_ENDINGS_OF_64 = (
    _ONE_OR_TWO_AGAINST_A_KING,
    DrawnEnding(
        moves=5,
        pieces=(4,),
        long_diagonal=Diagonal.LONE_KING_ALONE,
        description=untranslated("Three pieces have {moves} moves to beat a lone king that holds the long diagonal."),
    ),
    DrawnEnding(
        moves=15,
        pieces=range(4, 14),
        only_kings=True,
        count=Count.SINCE_CAPTURE_OR_CROWNING,
        description=untranslated("Three kings or more have {moves} moves to beat a lone king."),
    ),
    DrawnEnding(
        moves=30,
        pieces=(4, 5),
        against_lone_king=False,
        count=Count.SINCE_CAPTURE_OR_CROWNING,
        description=untranslated(
            "With four or five pieces left and kings on both sides, {moves} moves with no capture or crowning draw."
        ),
    ),
    DrawnEnding(
        moves=60,
        pieces=(6, 7),
        against_lone_king=False,
        count=Count.SINCE_CAPTURE_OR_CROWNING,
        description=untranslated(
            "With six or seven pieces left and kings on both sides, {moves} moves with no capture or crowning draw."
        ),
    ),
)
_INTERNATIONAL_MOVEMENT = Movement(men_take_backwards=True, kings_fly=True, priorities=(Priority.MOST_PIECES,))

ENGLISH = Variant(
    name="english",
    label=untranslated("English"),
    board=ENGLISH_BOARD,
    first=Side.RED,
    dark_colour="red",
    movement=Movement(),
    tuned_generator=movegen,
    draw_plies=80,
    game_type=21,
)

VARIANTS = (
    ENGLISH,
    Variant(
        name="international",
        label=untranslated("International"),
        board=Board(10),
        rows_of_men=4,
        lists_landings=False,
        movement=_INTERNATIONAL_MOVEMENT,
        draw_plies=50,
        drawn_endings=(
            _ONE_OR_TWO_AGAINST_A_KING,
            DrawnEnding(
                moves=16,
                pieces=(4,),
                count=Count.ONCE_BEGUN,
                description=untranslated("Three pieces with a king have {moves} moves to beat a lone king."),
            ),
        ),
        game_type=20,
        points_for_win=2,
    ),
    Variant(
        name="russian",
        label=untranslated("Russian"),
        board=ENGLISH_BOARD,
        movement=Movement(men_take_backwards=True, kings_fly=True, crowns_in_passing=True),
        draw_plies=30,
        drawn_endings=_ENDINGS_OF_64,
        game_type=25,
        is_lettered=True,
        capture_sign=":",
    ),
    Variant(
        name="brazilian",
        label=untranslated("Brazilian"),
        board=ENGLISH_BOARD,
        movement=_INTERNATIONAL_MOVEMENT,
        draw_plies=30,
        drawn_endings=_ENDINGS_OF_64,
        game_type=26,
        is_lettered=True,
    ),
    Variant(
        name="pool",
        label=untranslated("Pool"),
        board=ENGLISH_BOARD,
        first=Side.RED,
        movement=Movement(men_take_backwards=True, kings_fly=True),
        draw_plies=60,
        drawn_endings=(
            DrawnEnding(
                moves=13,
                pieces=(4,),
                only_kings=True,
                counts_lone_king=True,
                description=untranslated("A lone king draws against three kings by lasting {moves} moves."),
            ),
        ),
        game_type=23,
    ),
    Variant(
        name="italian",
        label=untranslated("Italian"),
        board=Board(8, is_mirrored=True),
        movement=Movement(
            men_take_kings=False,
            priorities=(Priority.MOST_PIECES, Priority.BY_A_KING, Priority.MOST_KINGS, Priority.KING_SOONEST),
        ),
        draw_plies=80,
        repetitions=4,
        game_type=22,
    ),
    Variant(
        name="spanish",
        label=untranslated("Spanish"),
        board=Board(8, is_mirrored=True, counts_from_white=True),
        movement=Movement(kings_fly=True, priorities=(Priority.MOST_PIECES, Priority.MOST_KINGS)),
        draw_plies=40,
        drawn_endings=(
            DrawnEnding(
                moves=12,
                pieces=(4,),
                only_kings=True,
                long_diagonal=Diagonal.STRONGER_SIDE,
                count=Count.ONCE_BEGUN,
                description=untranslated(
                    "Three kings, one on the long diagonal, have {moves} moves to beat a lone king."
                ),
            ),
        ),
        game_type=24,
    ),
)
"""In the order in which the page offers them."""


def variant_named(name: str) -> Variant:
    """Look up a rule set, or say which ones there are."""
    if name not in VARIANTS:
        raise CheckersError(
            tr("There is no rule set {text}. Choose {variants}.", text=quoted(name), variants=either(VARIANTS))
        )
    return VARIANTS[VARIANTS.index(name)]


# A copied or pickled position keeps the one object, and not its tables.
copyreg.pickle(Variant, lambda variant: (variant_named, (variant.name,)))
