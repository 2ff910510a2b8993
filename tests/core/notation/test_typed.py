from random import Random

import pytest

from checkers_core import CheckersError, Game, Side
from checkers_core.notation.labels import Labels
from checkers_core.notation.typed import read_typed

DOUBLE_JUMP = "B:W14,23,32:B1,9"
TWO_PATHS = "B:W6,7,14,15:B2"
FIRST_MOVES = "Red can play 9-13, 9-14, 10-14, 10-15, 11-15, 11-16 or 12-16."


def read(text, fen=None, labels=Labels.OFF, bottom=Side.RED):
    return read_typed(Game(fen), text, labels, bottom).found


@pytest.mark.parametrize("labels", [Labels.OFF, Labels.NUMBERS, Labels.LETTERS])
@pytest.mark.parametrize(
    "text",
    [
        *("11-15", "11 15", " 11  -  15 ", "11x15", "11 to 15", "11\u201315", "11\u201415", "11\u221215", "11,15."),
        *("c3-d4", "C3 D4", "c3d4", "c3 to d4", "C3TOD4", "c 3\u00a0d 4"),
    ],
)
def test_every_form_works_unless_the_timex_letters_are_shown(text, labels):
    assert str(read(text, labels=labels)) == "11-15"


@pytest.mark.parametrize("text", ["9x18x27", "9x27", "9 18 27", "9-27", "g3xe5xc7", "g3c7"])
def test_a_jump_may_leave_out_its_landings(text):
    assert str(read(text, DOUBLE_JUMP)) == "9x18x27"


def test_only_timex_letters_turn_with_the_board():
    assert str(read("A6 B5", labels=Labels.TIMEX)) == "12-16"
    assert str(read("A6 B5", "W:W21-32:B1-12", Labels.TIMEX, Side.WHITE)) == "21-17"
    assert str(read("c3 d4", bottom=Side.WHITE)) == "11-15"


@pytest.mark.parametrize("bottom", Side)
@pytest.mark.parametrize("labels", Labels)
def test_letters_mean_only_those_shown_and_a_light_square_is_refused_as_one(labels, bottom):
    other = Labels.LETTERS if labels is Labels.TIMEX else Labels.TIMEX
    for move in Game().legal_moves:
        with pytest.raises(CheckersError, match="is a light square"):
            read(
                " ".join(other.names(bottom, move.variant)[square] for square in move.path),
                labels=labels,
                bottom=bottom,
            )
    assert str(read("11-15", labels=labels, bottom=bottom)) == "11-15"


def test_white_on_the_timex_cannot_play_another_letterings_move():
    with pytest.raises(CheckersError, match="B6 is a light square"):
        read("B6 A5", "W:W21-32:B1-12", Labels.TIMEX, Side.WHITE)


@pytest.mark.parametrize("bottom", Side)
def test_the_two_letterings_share_no_name(bottom):
    assert len({name.lower() for labels in Labels for name in labels.names(bottom, Game().variant).values()}) == 3 * 32


def test_one_square_names_a_piece_that_can_move():
    assert [read(text) for text in ("11", "c3", " C3 ")] == [11] * 3


REFUSED = {
    "nothing": (" ", None, f"Type a move. {FIRST_MOVES}"),
    "words": ("hello", None, "“hello” is not a move."),
    "too long": ("1" * 101, None, f"A move is at most 100 characters long. {FIRST_MOVES}"),
    "no such number": ("11-33", None, f"no square 33: the squares run from 1 to 32. {FIRST_MOVES}"),
    "off the board": ("c3-j4", None, "no square j4: the columns run from a to h, and the rows from 1 to 8."),
    "a light square": ("c3-d5", None, "d5 is a light square, and the pieces stay on the dark ones. Red can play g3-h4"),
    "numbers with letters": ("11-d4", None, "mixes square numbers with letters"),
    "letters with numbers": ("c3-15", None, "mixes square numbers with letters"),
    "an empty square": ("15-19", None, f"There is no piece on 15. {FIRST_MOVES}"),
    "the other side": ("f6-e5", None, "That piece is White’s, and it is Red’s turn. Red can play g3-h4,"),
    "a blocked piece": (
        "b2",
        None,
        "“b2” is not a piece that can move. The piece on b2 is blocked. Red can play g3-",
    ),
    "too far": ("c3-e5", None, "The piece on c3 can play c3-d4 or c3-b4."),
    "a jump declined": ("g1-f2", DOUBLE_JUMP, "A jump is compulsory: play g3xe5xc7."),
    "a jump cut short": ("g3 e5", DOUBLE_JUMP, "played to its end: play g3xe5xc7."),
    "two paths": ("e1-e5", TWO_PATHS, "ambiguous: it could be e1xg3xe5 or e1xc3xe5."),
    "after the end": ("hello", "W:W:B1", "The game is over."),
}


@pytest.mark.parametrize(("text", "fen", "message"), REFUSED.values(), ids=REFUSED)
def test_a_refusal_gives_the_reason_and_what_is_legal_in_the_players_own_terms(text, fen, message):
    with pytest.raises(CheckersError) as refusal:
        read(text, fen)
    assert message in str(refusal.value)


@pytest.mark.parametrize(("labels", "move"), [("off", "11-15"), ("letters", "c3-d4"), ("timex", "C6-D5")])
def test_unreadable_text_is_answered_in_the_labels_shown(labels, move):
    with pytest.raises(CheckersError, match=move):
        read("?", labels=Labels(labels))


LOOP = "B:W6,7,14,15:BK2"
AFTER_A_PICK = {
    "a step": (None, [11], "15", ("11-15", True)),
    "in letters": (None, [11], "d4", ("11-15", True)),
    "a landing": (DOUBLE_JUMP, [9], "18", ("18", True)),
    "the last hop": (DOUBLE_JUMP, [9, 18], "27", ("9x18x27", True)),
    "the end of the jump at once": (DOUBLE_JUMP, [9], "27", ("9x18x27", True)),
    "one of two paths": (TWO_PATHS, [2, 11], "18", ("2x11x18", True)),
    "a king's own square": (LOOP, [2, 9], "2", ("2x9x18x11x2", True)),
    "another piece": (None, [11], "9", ("9", False)),
    "a whole move": (None, [11], "9-13", ("9-13", False)),
    "a pick that no move starts with": (None, [99], "9", ("9", False)),
}


@pytest.mark.parametrize(("fen", "picked", "text", "expected"), AFTER_A_PICK.values(), ids=AFTER_A_PICK)
def test_a_lone_square_goes_on_from_those_picked(fen, picked, text, expected):
    found, is_onward = read_typed(Game(fen), text, Labels.OFF, Side.RED, tuple(picked))
    assert (str(found), is_onward) == expected


@pytest.mark.parametrize(
    ("fen", "picked", "text", "labels", "message"),
    [
        (None, 11, "19", Labels.OFF, "“11 19” is not legal. The piece on 11 can play 11-15 or 11-16."),
        (None, 11, "d5", Labels.LETTERS, "d5 is a light square"),
        (None, 11, "d4", Labels.TIMEX, "D4 is a light square"),
        (TWO_PATHS, 2, "18", Labels.OFF, "ambiguous: it could be 2x9x18 or 2x11x18."),
    ],
)
def test_a_square_that_cannot_go_on_is_refused(fen, picked, text, labels, message):
    with pytest.raises(CheckersError, match=message):
        read_typed(Game(fen), text, labels, Side.RED, (picked,))


PARTS = [*"abcdhjxXİ0123469²٣- \0\U0001f600", "to", "11", "15", "c3", "d4"]


def test_any_text_is_legal_or_is_told_what_would_be():
    chance, accepted = Random(0), 0
    for _ in range(600):
        text = "".join(chance.choices(PARTS, k=chance.choice([1, 1, 2, 3, 6])))
        try:
            answer = read(text, labels=chance.choice([*Labels]), bottom=chance.choice([*Side]))
        except CheckersError as refusal:
            answer = str(refusal)
        assert " can play " in answer if isinstance(answer, str) else answer in [*Game().legal_moves, 9, 10, 11, 12]
        accepted += not isinstance(answer, str)
    assert accepted >= 20
