"""A position as text and as SVG."""

import re
from xml.etree import ElementTree as ET

import pytest

from checkers_core import VARIANTS, CheckersError, Game, Position

SVG = "{http://www.w3.org/2000/svg}"


def elements(picture, name):
    return [*ET.fromstring(picture).iter(SVG + name)]


def cell(x, y):
    """The row and the column of a point."""
    return int(y) // 100, int(x) // 100


def pieces(picture):
    places = (group.get("transform") for group in elements(picture, "g") if group.get("transform"))
    return {cell(*re.findall(r"\d+", place)) for place in places}


def arrow_tips(picture):
    return [cell(*head.get("points").split()[0].split(",")) for head in elements(picture, "polygon")[1::2]]


def test_a_diagram_has_the_letters_of_a_lettered_rule_set():
    game = Game("B:Wa1,Kc3:Bh8,Kb6", variant="russian")
    assert str(game) == str(game.position)
    assert game.diagram(flipped=True).splitlines() == [
        "1    .   .   .   w",
        "2  .   .   .   .",
        "3    .   .   W   .",
        "4  .   .   .   .",
        "5    .   .   .   .",
        "6  .   .   .   B",
        "7    .   .   .   .",
        "8  b   .   .   .",
        "   h g f e d c b a",
        "Black to move.",
    ]


def test_a_finished_game_prints_its_result_in_place_of_the_turn():
    game = Game(variant="russian")
    game.resign("white")
    assert str(game).splitlines()[-1] == "Black has won the game."
    game.undo()
    game.agree_draw()
    assert str(game).splitlines()[-1] == "It’s a draw."


def test_a_mirrored_board_has_its_numbers_beside_it():
    rows = Position.from_fen("W:W32:BK1", variant="italian").diagram().splitlines()
    assert (rows[0], rows[7]) == ("B   .   .   .       1   2   3   4", "  .   .   .   w      29  30  31  32")


@pytest.mark.parametrize("flipped", [False, True])
@pytest.mark.parametrize("variant", VARIANTS)
def test_the_picture_and_the_diagram_agree_and_an_arrow_points_where_the_piece_goes(variant, flipped):
    game = Game(variant=variant)
    move = game.legal_moves[0]
    before = game.svg(arrows=[move], flipped=flipped, labels="numbers")
    game.play(move)
    after = game.svg(flipped=flipped)
    rows = game.diagram(flipped=flipped, labels=False).splitlines()[:-1]
    assert pieces(after) == {(y, x // 2) for y, row in enumerate(rows) for x, sign in enumerate(row) if sign.isalpha()}
    [(row, column)] = arrow_tips(before)
    assert pieces(after) - pieces(before) == {(row, column)}
    assert (row < len(rows) / 2) == flipped
    numbers = {cell(text.get("x"), text.get("y")): text.text for text in elements(before, "text")}
    assert numbers[row, column] == str(move.path[-1])


def test_an_arrow_is_a_move_its_text_or_its_squares():
    position = Position.from_fen("W:Wa3:Bb4,d6", variant="russian")
    forms = [position.legal_moves, "a3:e7", "ae7", [(21, 14, 7)], [("a3", "c5", "e7")]]
    assert len({position.svg(arrows=form) for form in forms}) == 1
    assert arrow_tips(position.svg(arrows=["h2-g3", "ae7"])) == [(5, 6), (1, 4)]
    assert elements(position.svg(arrows={"ae7": "green"}), "polygon")[1].get("fill") == "green"
    assert 'fill="#0f0"' in position.svg(squares={"c5": "#0f0"})


def test_a_notebook_shows_a_position_a_picture_and_a_game_with_its_last_move():
    game = Game()
    move = game.play("11-15")
    assert game._repr_svg_() == game.position.svg(last_move=move) != game.position._repr_svg_()
    picture = game.svg(size=200)
    assert picture._repr_svg_() == picture
    assert ET.fromstring(picture).get("width") == "200"
    assert elements(picture, "title")[0].text == f"White to move. {game.fen}"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"arrows": ["11-33"]}, "no square 33"),
        ({"arrows": (11, 15)}, "a tuple of squares is needed here, not an int"),
        ({"arrows": [(11, 11)]}, "does not lead from one square to another"),
        ({"arrows": {"11-15": '"><script>'}}, "is not a colour"),
        ({"squares": ["a2"]}, "not one of the dark squares"),
        ({"last_move": "soon"}, "is not a move"),
        ({"labels": "roman"}, "labels must be"),
        ({"size": '1" onload="'}, "size must be"),
    ],
)
def test_what_cannot_be_drawn_is_named(options, message):
    with pytest.raises(CheckersError, match=message):
        Position().svg(**options)
