import pytest

from checkers_core import Game, InvalidMoveError
from checkers_core.notation.packed import pack, unpack
from tests.games import game_after


@pytest.mark.parametrize(
    ("start", "moves", "packed"),
    [(None, "", ""), (None, "11-15 22-18 15x22", "bfmifxm"), ("B:W14,23,32:B1,9", "9x18x27 32x23 1-5", "9xixrwxn15")],
)
def test_moves_are_packed_and_unpacked(start, moves, packed):
    assert pack(game_after(moves, start).moves) == packed
    assert unpack(packed) == moves.split()


def test_a_square_of_the_large_board_is_one_character_too():
    game = Game("W:W33,46,50:B17,28", variant="international")
    moves = [game.play("33x22x11"), Game("W:W46:B1", variant="international").play("46-41")]
    assert pack(moves) == "AxmxbNI"
    assert unpack("AxmxbNIRL") == ["33x22x11", "46-41", "50-44"]


@pytest.mark.parametrize("text", ["b", "bfm", "bx", "xbf", "b0", "B-F", "bf mi", "by"])
def test_a_damaged_text_is_refused(text):
    with pytest.raises(InvalidMoveError, match="not a list of moves"):
        unpack(text)
