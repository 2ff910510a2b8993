import pytest

from checkers_core import InvalidMoveError
from checkers_core.notation.packed import pack, unpack
from tests.games import game_after


@pytest.mark.parametrize(
    ("start", "moves", "packed"),
    [(None, "", ""), (None, "11-15 22-18 15x22", "bfmifxm"), ("B:W14,23,32:B1,9", "9x18x27 32x23 1-5", "9xixrwxn15")],
)
def test_moves_are_packed_and_unpacked(start, moves, packed):
    assert pack(game_after(moves, start).moves) == packed
    assert unpack(packed) == moves.split()


@pytest.mark.parametrize("text", ["b", "bfm", "bx", "xbf", "b0", "BF", "bf mi", "by"])
def test_a_damaged_text_is_refused(text):
    with pytest.raises(InvalidMoveError, match="not a list of moves"):
        unpack(text)
