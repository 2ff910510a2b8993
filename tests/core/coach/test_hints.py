from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from checkers_core import Game, Rules
from checkers_core.coach.hints import hint, reason_for
from checkers_core.engine.thinking import finish
from checkers_core.language import for_page

WON = 100
WINS_GAME = "It wins the game."
WINS_PIECE = "It wins a piece."
WINS_PIECE_BACK = "It wins a piece back."

HINTS = {
    "the only move": ("B:W18:B1,14", "14x23", "It is the only move."),
    "a win in three plies": ("B:W25:BK17,18", "17-21", WINS_GAME),
    "two for one": ("B:W22,24,29:B6,10,14", "14-18", WINS_PIECE),
}


@pytest.mark.parametrize(("fen", "move", "reason"), HINTS.values(), ids=HINTS)
def test_a_hint_finds(fen, move, reason):
    found = finish(hint(Game(fen)))
    assert (str(found.move), found.reason) == (move, reason)


def test_a_gain_of_two_pieces_is_not_called_one():
    game = Game("W:Wb6,a1:Bc7,f6,h8", variant="russian")
    assert finish(reason_for(game, game.position.moves()[-1])) == "It wins more than one piece."


def test_the_house_rule_has_hints():
    assert str(finish(hint(Game("B:W14,23,K32:B1,9", Rules(must_capture=False)))).move) == "9x18x27"


def reason(game, text):
    return finish(reason_for(game, next(move for move in game.legal_moves if str(move) == text)))


def test_a_quiet_move_gets_no_reason():
    assert reason(Game(), "11-15") == ""


def test_a_recapture_is_not_called_a_gain():
    game = Game()
    for move in ("11-15", "22-18", "15x22"):
        game.play(move)
    assert reason(game, "25x18") == WINS_PIECE_BACK


def test_a_win_that_the_draw_comes_before_is_not_promised():
    assert reason(Game("B:W31:B11,K18"), "18-23") == WINS_GAME
    assert reason(Game("B:W31:B11,K18", Rules(draw_plies=1)), "18-23") != WINS_GAME


def lead(position):
    return len(position.squares(position.turn)) - len(position.squares(position.turn.other))


@cache
def minimax(position, plies, rules):
    """The lead that the side to move can force, with no pruning."""
    moves = rules.moves(position)
    captures = [move for move in moves if move.captures]
    standing = lead(position) if plies == 0 and captures != moves else -WON
    replies = (minimax(position.after(move), max(plies - 1, 0), rules) for move in (moves if plies else captures))
    return max([standing, *(-reply for reply in replies)])


def is_true(sentence, game, move):
    position, now = game.position, lead(game.position)

    def outcome(after, plies=3):
        return -minimax(after, plies, game.rules)

    after = position.after(move)
    if sentence == WINS_GAME:
        return outcome(after, plies=4) == WON
    if sentence == WINS_PIECE:
        return outcome(after) > max(now, -lead(game.positions[-2]))
    if sentence == "It wins more than one piece.":
        return outcome(after) > 1 + max(now, -lead(game.positions[-2]))
    if sentence == WINS_PIECE_BACK:
        return outcome(after) > now and game.moves[-1].captures
    if sentence == "It gets a king.":
        return after.piece_at(move.path[-1]).king and not position.piece_at(move.path[0]).king
    if sentence == f"It saves a piece: {position.side_name(position.turn.other)} was threatening to win one.":
        return outcome(replace(position, turn=position.turn.other)) < now <= outcome(after)
    path = tuple(part for part in for_page(sentence) if isinstance(part, int))
    (rival,) = (each for each in game.legal_moves if each.path == path)
    return outcome(position.after(rival)) < now <= outcome(after)


@pytest.mark.parametrize(
    ("variant", "must_capture", "games"),
    [("english", True, 5), ("english", False, 1), ("russian", True, 1), ("italian", True, 1)],
)
def test_every_reason_given_in_random_games_is_true(variant, must_capture, games):
    chance, kinds = Random(1).random, Counter()
    for _ in range(games):
        game = Game(None if must_capture else "B:W14,18,23,26:B7,10,11,15", Rules(must_capture=must_capture), variant)
        while (legal := game.legal_moves) and len(game.moves) < 90:
            move = legal[int(chance() * len(legal))]
            if game.moves and (sentence := finish(reason_for(game, move))):
                assert is_true(sentence, game, move), (game.fen, str(move), sentence)
                kinds[sentence.partition(":")[0]] += 1
            game.play(move)
    minimax.cache_clear()
    assert len(kinds) >= (6 if games > 1 else 2), kinds
