import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from checkers_core import CheckersError, Game, Side
from checkers_core.notation.labels import Labels
from checkers_core.notation.typed import read_move
from tests.core.strategies import SEEDED

DOUBLE_JUMP = "B:W14,23,32:B1,9"
TWO_PATHS = "B:W6,7,14,15:B2"
FIRST_MOVES = "Red can play 9-13, 9-14, 10-14, 10-15, 11-15, 11-16 or 12-16."


def read(text, fen=None, labels=Labels.OFF, bottom=Side.RED):
    return read_move(Game(fen), text, labels, bottom)


@pytest.mark.parametrize("labels", Labels)
@pytest.mark.parametrize(
    "text",
    [
        *("11-15", "11 15", " 11  -  15 ", "11x15", "11 to 15", "11\u201315", "11\u201415", "11\u221215", "11,15."),
        *("c3-d4", "C3 D4", "c3d4", "c3 to d4", "C3TOD4", "c 3\u00a0d 4", "C6-D5", "c6d5"),
    ],
)
def test_every_form_works_whichever_labels_are_shown(text, labels):
    assert str(read(text, labels=labels)) == "11-15"


@pytest.mark.parametrize("text", ["9x18x27", "9x27", "9 18 27", "9-27", "g3xe5xc7", "g3c7", "G6 C2"])
def test_a_jump_may_leave_out_its_landings(text):
    assert str(read(text, DOUBLE_JUMP)) == "9x18x27"


def test_only_timex_letters_turn_with_the_board():
    assert str(read("A6 B5")) == "12-16"
    assert str(read("A6 B5", "W:W21-32:B1-12", bottom=Side.WHITE)) == "21-17"
    assert str(read("c3 d4", bottom=Side.WHITE)) == "11-15"


@pytest.mark.parametrize("bottom", Side)
def test_the_two_letterings_share_no_name(bottom):
    assert len({name.lower() for labels in Labels for name in labels.names(bottom).values()}) == 3 * 32


def test_one_square_names_a_piece_that_can_move():
    assert [read(text) for text in ("11", "c3", " c6 ")] == [11] * 3


REFUSED = {
    "nothing": (" ", None, f"Type a move. {FIRST_MOVES}"),
    "words": ("hello", None, "“hello” is not a move."),
    "too long": ("1" * 101, None, f"A move is at most 100 characters long. {FIRST_MOVES}"),
    "no such number": ("11-33", None, f"no square 33: the squares run from 1 to 32. {FIRST_MOVES}"),
    "off the board": ("c3-j4", None, "no square j4: the columns run from a to h, and the rows from 1 to 8."),
    "a light square": ("c3-d5", None, "d5 is a light square, and the pieces stay on the dark ones. Red can play g3-h4"),
    "a light Timex square": ("a6-a5", None, "A5 is a light square"),
    "numbers with letters": ("11-d4", None, "mixes square numbers with letters"),
    "letters with numbers": ("c3-15", None, "mixes square numbers with letters"),
    "an empty square": ("15-19", None, f"There is no piece on 15. {FIRST_MOVES}"),
    "the other side": ("f6-e5", None, "on f6 is White’s, and it is Red’s turn. Red can play g3-h4,"),
    "a blocked piece": (
        "B7",
        None,
        "“B7” is not a piece that can move. The piece on B7 is blocked. Red can play G6-",
    ),
    "too far": ("c3-e5", None, "The piece on c3 can play c3-d4 or c3-b4."),
    "a jump declined": ("g1-f2", DOUBLE_JUMP, "A jump is compulsory: play g3xe5xc7."),
    "a jump cut short": ("G6 E4", DOUBLE_JUMP, "played to its end: play G6xE4xC2."),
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


PARTS = st.sampled_from([*"abcdhjxXİ0123469²٣- ", "to", "11", "15", "c3", "d4"])


@settings(SEEDED, max_examples=300)
@given(st.text() | st.lists(PARTS, max_size=6).map("".join), st.sampled_from(Labels), st.sampled_from(Side))
def test_any_text_is_legal_or_is_told_what_would_be(text, labels, bottom):
    try:
        answer = read(text, labels=labels, bottom=bottom)
    except CheckersError as refusal:
        answer = str(refusal)
    assert " can play " in answer if isinstance(answer, str) else answer in [*Game().legal_moves, 9, 10, 11, 12]
