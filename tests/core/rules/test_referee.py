import re

import pytest

from checkers_core import AmbiguousMoveError, CheckersError, Game, IllegalMoveError, InvalidMoveError, Move, Position

START = Position().fen
TWO_WAYS = "B:W6,7,14,15:B2"
DOUBLE = "B:W14,23:B1,9"

REFUSED = {
    "empty": (START, "", InvalidMoveError, "is not a move"),
    "prose": (START, "resign", InvalidMoveError, "“resign” is not a move"),
    "one square": (START, "11", InvalidMoveError, "is not a move"),
    "a loose end": (START, "11-15-", InvalidMoveError, "is not a move"),
    "not text": (START, None, InvalidMoveError, "“None” is not a move"),
    "very long": (START, "11-" * 9999 + "15", InvalidMoveError, "at most 100 characters"),
    "long prose": (START, "a" * 50, InvalidMoveError, "…” is not a move"),
    "square 0": (START, "0-4", InvalidMoveError, "no square 0"),
    "square 33": (START, "11-33", InvalidMoveError, "no square 33"),
    "an empty square": (START, "15-19", IllegalMoveError, "There is no piece on 15."),
    "out of turn": (START, "22-18", IllegalMoveError, "is White’s, and it is Red’s turn."),
    "blocked": (START, "1-5", IllegalMoveError, "The piece on 1 is blocked."),
    "too far": (START, "11-19", IllegalMoveError, "can play 11-15 or 11-16."),
    "two steps": (START, "11-15-19", IllegalMoveError, "can play 11-15 or 11-16."),
    "backwards": ("B:W32:B15", "15-11", IllegalMoveError, "can play 15-18 or 15-19."),
    "a jump declined": (DOUBLE, "1-5", IllegalMoveError, "A jump is compulsory: play 9x18x27."),
    "a jump cut short": (DOUBLE, "9x18", IllegalMoveError, "played to its end: play 9x18x27."),
    "a wrong landing": (DOUBLE, "9x19x27", IllegalMoveError, "play 9x18x27."),
    "the start as a landing": (DOUBLE, "9x9x27", IllegalMoveError, "play 9x18x27."),
    "on past the crowning": ("B:W26,27:B22", "22x31x24", IllegalMoveError, "play 22x31."),
    "after the end": ("W:W29:B22,25", "29-25", IllegalMoveError, "The game is over."),
    "another position's Move": (START, Move((15, 19)), IllegalMoveError, "no piece on 15"),
    "two paths": (TWO_WAYS, "2x18", AmbiguousMoveError, "it could be 2x9x18 or 2x11x18."),
    "two ways round": ("B:W6,7,14,15:BK2", "2x18x2", AmbiguousMoveError, "2x9x18x11x2 or 2x11x18x9x2"),
}


@pytest.mark.parametrize(("fen", "move", "error", "message"), REFUSED.values(), ids=REFUSED)
def test_a_refused_move_says_why_and_changes_nothing(fen, move, error, message):
    game = Game(fen)
    before = (game.positions, game.moves, game.quiet_plies, game.legal_moves)
    with pytest.raises(error, match=re.escape(message)) as refusal:
        game.play(move)
    assert isinstance(refusal.value, CheckersError)
    assert isinstance(refusal.value, ValueError)
    assert (game.positions, game.moves, game.quiet_plies, game.legal_moves) == before


@pytest.mark.parametrize(
    ("fen", "text", "played"),
    [
        (START, " 11 - 15 ", "11-15"),
        (START, "09x13", "9-13"),
        (DOUBLE, "9x27", "9x18x27"),
        (DOUBLE, "9-18-27", "9x18x27"),
        (DOUBLE, "9X18X27", "9x18x27"),
        (TWO_WAYS, "2x9x18", "2x9x18"),
        (TWO_WAYS, "2x11x18", "2x11x18"),
        ("B:W6,7,14,15:BK2", "2x9x11x2", "2x9x18x11x2"),
    ],
)
def test_loose_text_names_the_full_path(fen, text, played):
    assert str(Game(fen).play(text)) == played
