"""The help's diagrams teach the rules, so the rules check them."""

import json
from pathlib import Path

import pytest

from checkers_core import Game, Side

FILE = Path(__file__).parents[2] / "web" / "src" / "views" / "dialogs" / "help-diagrams.json"
DIAGRAMS = json.loads(FILE.read_bytes())


def game_of(diagram, turn="B"):
    red, white = (
        ",".join(f"K{square}" if square in diagram["kings"] else str(square) for square in diagram[side])
        for side in ("red", "white")
    )
    return Game(f"{turn}:W{white}:B{red}")


@pytest.mark.parametrize("diagram", DIAGRAMS.values(), ids=DIAGRAMS)
def test_a_diagram_is_a_possible_position_and_its_arrows_are_legal(diagram):
    game = game_of(diagram)
    arrows = [tuple(arrow) for arrow in diagram["arrows"]]
    assert all(game.position.piece_at(king) for king in diagram["kings"])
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
