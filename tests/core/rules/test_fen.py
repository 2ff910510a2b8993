from dataclasses import replace
from random import Random

import pytest

from checkers_core import FenError, Game, Piece, Position, Side
from checkers_core.notation.labels import Labels
from checkers_core.rules.bitboards import BIT

REFUSED = {
    "empty": ("", "is not a FEN"),
    "prose": ("hello", "“hello” is not a FEN"),
    "no turn": ("W18:B1", "is not a FEN"),
    "unknown turn": ("R:W18:B1", "is not a FEN"),
    "one list": ("B:W18", "is not a FEN"),
    "the same list twice": ("B:W18:W19", "is not a FEN"),
    "three lists": ("B:W18:B1:B2", "is not a FEN"),
    "bytes": (b"B:W18:B1", "must be text"),
    "a number": (7, "must be text"),
    "too long": ("B:W18:B1" + "," * 400, "at most 400 characters"),
    "a word for a square": ("B:W18:Bten", "“TEN” in the FEN is not a square"),
    "a missing comma": ("B:W18:B1 2", "“1 2” in the FEN is not a square"),
    "a crown alone": ("B:WK:B1", "“K” in the FEN is not a square"),
    "a backward range": ("B:W18:B4-1", "“4-1” in the FEN is not a square"),
    "other digits": ("B:W18:B\N{ARABIC-INDIC DIGIT THREE}", "is not a square"),
    "a light square": ("B:Wf6:Bc4", "“c4” in the FEN is a light square"),
    "letters off the board": ("B:Wf6:Bc9", "“c9” in the FEN is off the board"),
    "a range in letters": ("B:Wf6:Ba1-g1", "“A1-G1” in the FEN is not a square"),
    "one square by both names": ("B:Wf6:B22", "Square 22 holds two pieces"),
    "another tag": ('[Event "B:W22:B11"]', "is not a FEN"),
    "two FENs": ("B:W22:B11\nW:W22:B11", "is not a FEN"),
    "square 0": ("B:W18:B0", "no square 0"),
    "square 33": ("B:W33:B1", "no square 33"),
    "a range off the board": ("B:W31-50:B1", "no square 50"),
    "both sides on a square": ("B:W18:B18", "Square 18 holds two pieces"),
    "one side twice on a square": ("B:W18:B1,K1", "Square 1 holds two pieces"),
    "thirteen red": ("B:W32:B1-13", "Red has 13 pieces"),
    "thirteen white": ("B:W20-32:B1", "White has 13 pieces"),
    "an uncrowned red man": ("B:W18:B30", "Red’s man on 30 stands on the far row"),
    "an uncrowned white man": ("B:W2:B10", "White’s man on 2 stands on the far row"),
    "the first of two uncrowned men": ("B:W18:B29,32", "man on 29"),
    "an uncrowned man in the corner": ("B:W18:B32", "man on 32"),
    "an uncrowned man on 1": ("B:W1:B10", "man on 1 "),
    "an uncrowned man on 4": ("B:W4:B10", "man on 4 "),
    "an empty board": ("B:W:B", "no pieces on the board"),
    "the last mover has nothing": ("B:W:B1", "White has no pieces"),
}


@pytest.mark.parametrize(("text", "message"), REFUSED.values(), ids=REFUSED)
def test_a_bad_fen_is_refused_with_its_cause(text, message):
    with pytest.raises(FenError, match=message):
        Game(text)


@pytest.mark.parametrize(
    "text",
    [
        "B:W21,K22:B1,2",
        "B:B2,1:WK22,21",
        "b:w21,k22:b1,2",
        " B : W21 , K22 : B1 , 2 . \n",
        "B:W21,K22:B1-2",
        "B:W21,K22,:B01,02.",
        "B:Wh6,Kf6:Bg1,e1",
        "B:WH6,K22:BG1,2",
        "B:W21,K22:B1\N{EN DASH}2",
        "B:W21,K22:B1 \N{EM DASH} 2",
        '[FEN "B:W21,K22:B1,2"]',
        "\ufeff[fen “B:Wh6,Kf6:B1\N{MINUS SIGN}2.” ]\r\n",
        "[FEN B:W21,K22:B1,2]",
        "FEN: B:W21,K22:B1,2",
        '"B:W21,K22:B1,2"',
    ],
)
def test_every_spelling_gives_the_canonical_form(text):
    assert Position.from_fen(text).fen == "B:W21,K22:B1,2"


def test_letters_in_a_fen_are_those_on_the_board():
    assert Game("B:Wf6:Bc3").position.fen == "B:W22:B11"
    for square, name in Labels.LETTERS.names(Side.RED, Position().variant).items():
        assert Position.from_fen(f"W:W:BK{name}").fen == f"W:W:BK{square}"
    assert Position.from_fen("B:Wb8:Bb2").fen == "B:W32:B8"


def test_a_position_is_a_value():
    start = Position.from_fen("B:W21-32:B1-12")
    assert {start} == {Position()}
    assert start != Position.from_fen("W:W21-32:B1-12")
    with pytest.raises(AttributeError):
        start.turn = Side.WHITE


def test_a_position_names_its_pieces():
    position = Position.from_fen("W:WK1,20:B5")
    assert [position.piece_at(square) for square in (1, 5, 6)] == [
        Piece(Side.WHITE, king=True),
        Piece(Side.RED, king=False),
        None,
    ]
    assert position.squares(Side.WHITE) == [1, 20]


@pytest.mark.parametrize(
    ("position", "message"),
    [
        (replace(Position(), red=1 << 8), "off the board"),
        (replace(Position(), kings=BIT[16]), "crown is on an empty square"),
        (replace(Position(), red=BIT[21] | BIT[22]), "Square 21 holds two pieces"),
    ],
    ids=["spare bit", "loose crown", "overlap"],
)
def test_a_game_checks_a_position_made_by_hand(position, message):
    with pytest.raises(FenError, match=message):
        Game(position)


def test_a_list_of_pieces_is_read_exactly_if_it_is_possible_and_refused_if_not():
    chance, accepted = Random(0), 0
    for _ in range(300):
        red, white = (
            [(chance.randint(0, 33), chance.random() < 0.5) for _ in range(chance.randint(1, 3))] for _ in "BW"
        )
        lists = (",".join(f"{'K' * king}{square}" for square, king in pieces) for pieces in (white, red))
        text = "B:W{}:B{}".format(*lists)
        pieces = {
            square: Piece(side, king) for side, own in zip(Side, (red, white), strict=True) for square, king in own
        }
        uncrowned = any(
            not king and (square > 28 if side is Side.RED else square < 5) for square, (side, king) in pieces.items()
        )
        if uncrowned or len(pieces) < len(red + white) or pieces.keys() & {0, 33}:
            with pytest.raises(FenError):
                Position.from_fen(text)
        else:
            position = Position.from_fen(text)
            assert {square: piece for square in BIT if (piece := position.piece_at(square))} == pieces
            assert Position.from_fen(position.fen) == position
            accepted += 1
    assert 100 < accepted < 200
