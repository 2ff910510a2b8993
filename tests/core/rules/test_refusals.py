"""The rule that a refusal names, and the rule set that it offers."""

import pytest

from checkers_core import AmbiguousMoveError, CheckersError, Game, IllegalMoveError, Rules, Side
from checkers_core.app.explanations import explain
from checkers_core.app.view import view_of
from checkers_core.notation.labels import Labels
from checkers_core.notation.typed import read_typed
from checkers_core.rules.move import parse_path
from tests.core.app.asking import NEW_GAME, ask

REFUSED = {
    "a backward jump": ("english", "B:W15,32:B18", "18x11", "cannot jump backwards", "pool"),
    "a backward step": ("english", "B:W32:B18", "18-14", "steps only forwards", None),
    "a king's long step": ("english", "B:W32:BK4", "4-22", "a king steps one square", "pool"),
    "a king's long jump": ("english", "B:W18,32:BK4", "4x25", "a king steps one square", "pool"),
    "a long step where Pool must jump": ("english", "B:W15,32:B18,K5", "5-14", "steps one square", "spanish"),
    "on from the far row": ("english", "B:W26,27:B22", "22x31x24", "only from its next turn", "pool"),
    "on as a king": ("brazilian", "W:Wb6:Bc7,f6", "b6xd8xg5", "only from its next turn", "russian"),
    "fewer pieces": ("brazilian", "W:Wa3,h2:Bb4,d6,g3", "h2xf4", "You must take the most pieces: two.", "russian"),
    "fewer on 10x10": ("international", "W:W46,50:B41,32,23,44", "50x39", "the most pieces: three.", None),
    "a man takes a king": ("italian", "W:W22:BK18", "22x13", "a man cannot take a king", "spanish"),
    "a man for a king": ("italian", "W:W21,K24:B18,20", "21x14", "the king must capture", "spanish"),
    "fewer kings": ("spanish", "W:W9,12:BK13,15", "12x19", "the most kings: one.", "english"),
    "a king too late": ("italian", "W:WK29,K32:B26,K18,K28,20", "29x22x13", "a king soonest", "english"),
    "a mirrored long step": ("italian", "W:WK32:B2", "32-14", "a king steps one square", "spanish"),
    "a mirrored backward jump": ("spanish", "W:W14:B10,32", "14x5", "cannot jump backwards", "brazilian"),
    "a dead end": ("russian", "W:WKa1:Bc3,f4", "a1:d4", "land on a square from which you can jump again", None),
    "two in a row": ("russian", "W:WKa1:Bc3,d4", "a1:e5", "over nothing else", None),
    "one piece twice": ("russian", "W:WKa1:Bc3,h6", "a1:d4:b2", "cannot be jumped again", None),
}


@pytest.mark.parametrize(("variant", "fen", "text", "reason", "offered"), REFUSED.values(), ids=REFUSED)
def test_a_typed_or_tapped_move_gets_its_reason(variant, fen, text, reason, offered):
    game = Game(fen, variant=variant)
    with pytest.raises(IllegalMoveError, match=reason):
        game.play(text)
    answer = explain(game, parse_path(text, game.variant))
    assert reason in answer["text"][0]
    assert answer["variant"] == offered
    assert (f"The {str(offered).title()} rules" in answer["text"][0]) is bool(offered)


def test_the_page_is_offered_the_game_for_a_tap_and_for_a_typed_move():
    game = {**NEW_GAME, "start": "B:W15,32:B18"}
    words = "The Pool rules let a man jump backwards."
    tapped = ask("explain", game, path=[18, 11])
    assert tapped == {"text": [f"In this game a man cannot jump backwards. {words}"], "variant": "pool"}
    typed = ask("read", game, text="11", picked=[18], labels="off", bottom="red")
    assert (typed["refusal"].endswith(words), typed["variant"]) == (True, "pool")
    with pytest.raises(CheckersError, match="no square 33"):
        ask("explain", game, path=[18, 33])


def test_a_piece_that_cannot_be_picked_is_offered_the_game_in_which_it_could():
    answer = explain(Game("B:W16,24,27:B20,1"), (20,))
    assert (answer["variant"], answer["text"][0][:19]) == ("pool", "That man is blocked")


@pytest.mark.parametrize("path", [(), (11,), (11, 15), (11, 30), (18,), (18, 22)])
def test_nothing_is_said_of_what_is_legal_or_means_nothing(path):
    assert explain(Game(), path) == {"text": None, "variant": None}


def test_under_the_house_rule_a_backward_jump_is_still_explained():
    assert explain(Game("B:W15,32:B18", Rules(must_capture=False)), (18, 11))["variant"] == "pool"


def test_the_view_speaks_of_black_and_of_the_rule_that_holds_a_piece_back():
    game = Game("W:Wa3,h2,e1:Bb4,d6,g3,h8", variant="brazilian")
    stuck = {game.variant.square_name(square): why for square, why in view_of(game)["stuck"].items()}
    assert stuck["h2"] == "You must take the most pieces: two. Jump with a marked piece."
    assert stuck["e1"] == "When you can jump, you must. Jump with a marked piece."
    assert stuck["h8"] == "That piece is Black’s, and it is White’s turn."


def test_the_history_starts_with_the_side_that_moves_first_and_has_its_own_capture_sign():
    game = Game(variant="russian")
    for move in ("cd4", "fe5", "d:f6"):
        game.play(move)
    view = view_of(game)
    assert (view["history"], view["opening"]) == ([[22, "-", 18], [11, "-", 15], [18, ":", 11]], None)
    assert view["readout"]["position"][0].startswith("Black is to move.")


@pytest.mark.parametrize(
    ("variant", "fen", "text", "played"),
    [
        ("russian", None, "cd4", "c3-d4"),
        ("russian", None, "\u04413-d4", "c3-d4"),
        ("brazilian", None, "22-18", "c3-d4"),
        ("russian", "W:WKa1:Bc3,f4", "a1h2", "a1:e5:h2"),
        ("russian", "W:WKa1:Bc3,f4", "a:h2", "a1:e5:h2"),
        ("international", "W:WK46:B1", "a1 j10", "46-5"),
        ("international", None, "32 28", "32-28"),
    ],
)
def test_typing_in_a_rule_sets_own_notation(variant, fen, text, played):
    assert str(read_typed(Game(fen, variant=variant), text, Labels.OFF, Side.WHITE).found) == played


@pytest.mark.parametrize(
    ("variant", "fen", "text", "error", "message"),
    [
        ("russian", "W:WKc3,Kc5:Bh6", "cd4", AmbiguousMoveError, "c5-d4 or c3-d4"),
        ("russian", None, "ad4", IllegalMoveError, "not legal"),
        ("russian", None, "bh4", IllegalMoveError, "White can play a3-b4"),
        ("international", None, "k1 a1", CheckersError, "from a to j, and the rows from 1 to 10"),
        ("international", None, "51 46", CheckersError, "from 1 to 50"),
    ],
)
def test_typing_that_is_refused(variant, fen, text, error, message):
    with pytest.raises(error, match=message):
        read_typed(Game(fen, variant=variant), text, Labels.OFF, Side.WHITE)


def test_a_king_that_goes_straight_on_may_be_typed_through_any_square_between_its_victims():
    game = Game("W:WKa1:Bb2,f6", variant="russian")
    a1, c3 = parse_path("a1-c3", game.variant)
    assert read_typed(game, "e5", Labels.OFF, Side.WHITE, (a1,)) == (c3, True)
