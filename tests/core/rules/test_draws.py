"""Each rule set's automatic draws, as docs/variants.md gives them."""

import pytest

from checkers_core import VARIANTS, Game, Reason, Rules
from checkers_core.app.narration import ending


def play_quietly(game, plies, is_wanted):
    """Move kings about so that no capture comes up, going back from dead ends. Tell whether that worked."""
    for move in game.legal_moves if plies else ():
        after = game.position.after(move)
        if is_wanted(after) and after.moves() and not any(reply.captures for reply in after.moves()):
            game.play(move)
            if play_quietly(game, plies - 1, is_wanted):
                return True
            game.undo()
    return not plies


def off_the_diagonal(position):
    return not (position.red | position.white) & position.variant.board.long_diagonal


def red_holds_the_diagonal(position):
    return (position.red | position.white) & position.variant.board.long_diagonal == position.red


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_game_has_its_variants_own_count_unless_one_is_given(variant):
    own = {"english": 80, "international": 50, "pool": 60, "italian": 80, "spanish": 40}.get(variant, 30)
    assert Game(rules=Rules(must_capture=False), variant=variant).plies_to_draw == own
    assert Game(rules=Rules(draw_plies=80), variant=variant).plies_to_draw == 80
    assert Game(rules=Rules(draw_plies=None), variant=variant).plies_to_draw is None


def test_a_drawn_ending_ends_the_game_and_undo_brings_it_back():
    game = Game("W:WK47:BK4", variant="international")
    for move in ["47-42", "4-10", "42-47", "10-4"] * 2 + ["47-42", "4-10"]:
        game.play(move)
    assert (game.outcome.winner, game.outcome.reason, game.legal_moves) == (None, "drawn_ending", [])
    game.undo()
    assert (game.outcome, game.plies_to_draw) == (None, 1)
    assert Game(game.fen, Rules(draw_plies=None), "international").plies_to_draw is None


FIRST_COUNTS = [
    ("international", "W:WK47,K48,K49:BK4", 32),
    ("international", "W:WK47,36,45:BK4", 32),
    ("international", "W:WK47,K48,K49,K50:BK4", 50),
    ("international", "W:W36,45,47:BK4", 50),
    ("international", "W:WK47,K48:BK4,6", 50),
    ("international", "B:WK47:BK4,6", 10),
    ("russian", "W:WKc1,Ke1:BKb8", 10),
    ("russian", "W:WKc1,a3,h2:BKh8", 10),
    ("russian", "W:WKc1,a1,h2:BKh8", 30),
    ("brazilian", "W:WKc1,Ke1,Kg1:BKh8", 10),
    ("brazilian", "W:WKc1,Ke1,Kg1:BKb8", 30),
    ("pool", "W:WK30,K31,K32:BK1", 26),
    ("pool", "B:WK30,K31,K32:BK1", 25),
    ("pool", "W:WK30,K31,32:BK1", 60),
    ("pool", "W:WK30:BK1", 60),
    ("spanish", "W:WK1,K2,K3:BK29", 24),
    ("spanish", "W:WK2,K3,K4:BK32", 40),
    ("spanish", "W:WK1,K2,3:BK29", 40),
    ("italian", "W:WK30:BK1", 80),
]


@pytest.mark.parametrize(("variant", "fen", "plies"), FIRST_COUNTS)
def test_the_count_that_a_position_begins(variant, fen, plies):
    assert Game(fen, variant=variant).plies_to_draw == plies


@pytest.mark.parametrize(
    ("variant", "fen", "plies", "is_wanted", "words"),
    [
        ("international", "W:WK47,K48:BK3,K4", 50, bool, "25 moves each went by"),
        ("international", "W:WK47,K48,K49:BK4", 32, bool, "have 16 moves"),
        ("russian", "W:WKc1,Ke1:BKb8,Kd8", 30, bool, "15 moves each went by"),
        ("russian", "W:WKc1,Ke1,Kg1:BKb8", 30, off_the_diagonal, "Three kings or more have 15 moves"),
        ("brazilian", "W:WKc1,Ke1,Kg1:BKh8", 10, red_holds_the_diagonal, "holds the long diagonal"),
        ("pool", "W:WK30:BK1", 60, bool, "30 moves each went by"),
        ("pool", "B:WK30,K31,K32:BK1", 25, bool, "lasting 13 moves"),
        ("italian", "W:WK30:BK1", 80, bool, "40 moves each went by"),
        ("spanish", "W:WK2:BK29", 40, bool, "20 moves each went by"),
        ("spanish", "W:WK5,K2,K3:BK29", 24, off_the_diagonal, "have 12 moves"),
    ],
)
def test_a_count_runs_out_and_the_ending_names_its_rule(variant, fen, plies, is_wanted, words):
    game = Game(fen, variant=variant)
    assert play_quietly(game, plies, is_wanted)
    assert game.outcome.winner is None
    assert game.outcome.reason is (Reason.NO_PROGRESS if "went by" in words else Reason.DRAWN_ENDING)
    assert words in ending(game, game.outcome)


def counts_after(variant, fen, *moves):
    """Give the plies that are left by each drawn ending that applies, by its number of moves."""
    game = Game(fen, variant=variant)
    for move in moves:
        game.play(move)
    counted = zip(game.variant.drawn_endings, game._counts[-1].endings, strict=True)
    return {rule.moves: left for rule, left in counted if left is not None}


@pytest.mark.parametrize(
    ("variant", "fen", "moves", "expected"),
    [
        pytest.param("international", "W:WK47,36,6:BK4", "36-31 4x36 6-1", {16: 29, 5: 9}, id="16 outlast a capture"),
        pytest.param("international", "W:WK47,6:BK4", "6-1", {5: 9}, id="a crowning does not restart 5"),
        pytest.param("international", "W:W45,6:BK4", "6-1", {5: 10}, id="the first king begins 5"),
        pytest.param("international", "B:WK31,45,50:BK4", "4x36", {}, id="the last king is taken"),
        pytest.param("russian", "W:WKc1,a3,h2:BKh8", "a3-b4 h8-g7", {5: 8, 30: 58}, id="a man's move restarts neither"),
        pytest.param("russian", "B:WKc1,a3,h2:BKg7", "g7-f8", {30: 59}, id="the king leaves the diagonal"),
        pytest.param("russian", "W:WKc1,a7:BKh4,h6", "a7-b8", {30: 60}, id="a crowning restarts 30"),
        pytest.param("russian", "W:WKc1,a3,h2:BKh4,h6,a7", "a3-b4", {60: 119}, id="six pieces"),
        pytest.param("russian", "W:WKc1,a3,h2:BKh4,b4,a7", "a3:c5", {30: 60}, id="down to five"),
        pytest.param("russian", "W:WKc1,Ke1,Kg1,a3:BKb8", "a3-b4", {30: 59}, id="three kings and a man"),
        pytest.param("spanish", "W:WK2,K3,K4:BK29", "2-5", {12: 24}, id="the forzosa begins on the diagonal"),
        pytest.param("spanish", "W:WK1,K2,K3:BK29", "1-19 29x15", {12: 22}, id="and outlasts a capture"),
    ],
)
def test_what_begins_restarts_and_ends_a_count(variant, fen, moves, expected):
    assert counts_after(variant, fen, *moves.split()) == expected


def test_a_win_on_the_last_ply_is_a_win():
    game = Game("W:WK47:BK4", variant="international")
    for move in ["47-42", "4-10", "42-47", "10-15", "47-41", "15-4", "41-47", "4-15", "47-42"]:
        game.play(move)
    assert game.plies_to_draw == 1
    game.play("15x47")
    assert game.outcome.reason is Reason.NO_PIECES


@pytest.mark.parametrize(("variant", "rounds", "times"), [("pool", 2, "three"), ("italian", 3, "four")])
def test_the_repetitions_that_a_claim_needs(variant, rounds, times):
    game = Game("W:WK30:BK1", variant=variant)
    for move in (["30-26", "1-5", "26-30", "5-1"] * rounds)[:-1]:
        assert not game.can_claim_repetition
        game.play(move)
    game.claim_repetition()
    assert f"came up {times} times" in ending(game, game.outcome)
