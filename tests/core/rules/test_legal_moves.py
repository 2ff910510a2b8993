"""`in` finds a legal move by its text."""

import pickle

import pytest

from checkers_core import CheckersError, Game, Position, Rules

TWO_WAYS = "B:W6,7,14,15:B2"
TEXTS = [
    ("english", None, ["11-15", " 11 - 15 ", "11x15"], ["22-18", "11-14", "11", "", "resign", "11-99", "1" * 999]),
    ("english", "B:W14,23:B1,9", ["9x27", "9x18x27", "9-27"], ["9x18", "1-5"]),
    ("english", TWO_WAYS, ["2x9x18", "2x11x18"], ["2x18"]),
    ("russian", None, ["c3-d4", "C3D4", "cd4", "22-18"], ["b6-a5", "bd4", "cc4", "c3-c4"]),
    ("brazilian", "W:WKa1:Bc3,f6,h2", ["a1xh8", "ah8", "a1xd4xg7", "a1xe5xg7"], ["a1xd4"]),
    ("international", None, ["32-28"], ["19-23", "c3-d4"]),
]


@pytest.mark.parametrize(("variant", "fen", "legal", "others"), TEXTS)
def test_a_text_is_among_the_legal_moves_if_it_can_be_played(variant, fen, legal, others):
    game = Game(fen, variant=variant)
    for moves in (game.legal_moves, game.position.legal_moves):
        assert [text for text in legal + others if text in moves] == legal
    for text in legal:
        assert game.copy().play(text) in game.legal_moves
    for text in others:
        with pytest.raises(CheckersError):
            game.play(text)


def test_they_are_still_a_list():
    moves = Game().legal_moves
    assert isinstance(moves, list)
    assert moves == [*moves] == pickle.loads(pickle.dumps(moves)) == Position().legal_moves
    assert repr(moves) == repr([*moves])
    assert None not in moves
    assert str(moves.pop()) not in moves


def test_a_position_knows_neither_the_house_rule_nor_an_ending():
    game = Game("B:W14,23:B1,9", Rules(must_capture=False))
    assert "1-5" in game.legal_moves
    assert "1-5" not in game.position.legal_moves
    game.agree_draw()
    assert "9x27" not in game.legal_moves
    assert "9x27" in game.position.legal_moves
