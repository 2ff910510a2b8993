"""The help's diagrams teach the rules, so the rules check them."""

from html.parser import HTMLParser
from pathlib import Path

import pytest

from checkers_core import Game, Side

HELP = Path(__file__).parents[2] / "web" / "words" / "help.html"


class DiagramFinder(HTMLParser):
    def __init__(self):
        super().__init__()
        self.diagrams = []

    def handle_starttag(self, tag, attrs):
        if tag == "canvas":
            self.diagrams.append(dict(attrs))


def diagrams():
    finder = DiagramFinder()
    finder.feed(HELP.read_text(encoding="utf-8"))
    return finder.diagrams


def squares(text):
    return tuple(map(int, text.split()))


def game_of(diagram, turn="B"):
    kings = squares(diagram["data-kings"])
    red, white = (
        ",".join(f"K{square}" if square in kings else str(square) for square in squares(diagram[side]))
        for side in ("data-red", "data-white")
    )
    return Game(f"{turn}:W{white}:B{red}")


def test_the_help_has_diagrams_and_each_is_described():
    labels = [diagram["aria-label"] for diagram in diagrams()]
    assert len(set(labels)) == len(labels) >= 5
    assert all(labels)


@pytest.mark.parametrize("diagram", diagrams(), ids=lambda diagram: diagram["aria-label"])
def test_a_diagram_is_a_possible_position_and_its_arrows_are_legal(diagram):
    game = game_of(diagram)
    arrows = [squares(arrow) for arrow in diagram["data-arrows"].split(",") if arrow]
    assert all(game.position.piece_at(king) for king in squares(diagram["data-kings"]))
    if not arrows:
        assert not any(move.captures for move in game.legal_moves + game_of(diagram, "W").legal_moves)
    elif len({arrow[0] for arrow in arrows}) == 1:
        assert set(arrows) == {move.path for move in game.legal_moves}, "the arrows are all of the piece's choices"
    else:
        for arrow in arrows:
            if game.position.turn is Side.WHITE:
                assert len(game.legal_moves) == 1, "a shot leaves White no choice"
            assert game.play("-".join(map(str, arrow))).path == arrow
        assert len(game.position.squares(Side.RED)) > len(game.position.squares(Side.WHITE))
