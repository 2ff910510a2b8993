import pytest

from checkers_core import CheckersError, Position, perft

PUBLISHED = [1, 7, 49, 302, 1469, 7361, 36768, 179740]  # OEIS A133046


def slow_perft(position, depth):
    return sum(slow_perft(position.after(move), depth - 1) for move in position.moves()) if depth else 1


@pytest.mark.parametrize(("depth", "count"), list(enumerate(PUBLISHED)))
def test_the_start_gives_the_published_counts(depth, count):
    assert perft(Position(), depth) == count


@pytest.mark.parametrize(
    "fen", ["B:W6,7,14,15,K30:BK2,21", "W:WK10,K19,5,27:BK14,K23,6,26", "B:W9,K18,26,27:B22,K15,3,K32"]
)
def test_raw_moves_and_public_moves_count_alike_with_kings_and_crownings(fen):
    position = Position.from_fen(fen)
    assert perft(position, 5) == slow_perft(position, 5) > 0


@pytest.mark.parametrize("depth", [-1, 101, 1.5, "3", None, True])
def test_a_bad_depth_is_refused(depth):
    with pytest.raises(CheckersError, match="whole number from 0 to 100"):
        perft(Position(), depth)
