import pytest

from checkers_core import Game, Rules, choose_move

# With Red at the bottom, White moves down the screen, and higher squares of a row lie further left.
HABITS = {
    "the capture nearest the bottom": ("W:W18,30:B14,26", {"18x9"}),
    "the rightmost in a row": ("W:W21,24:B17,19", {"21x14"}),
    "the first capture, not the longest": ("W:W21,24:B10,17,19,9", {"21x14x7"}),
    "one piece now, not two further up": ("W:W13,32:B9,19,27", {"13x6"}),
    "a capture to the left before the right": ("W:W22:B17,18", {"22x15"}),
    "left again at the second hop": ("W:W29:B17,18,25", {"29x22x15"}),
    "a king captures forward right before back left": ("W:WK18:B14,23", {"18x9"}),
    "a king captures back left before back right": ("W:WK18:B22,23", {"18x27"}),
    "a step to the left": ("W:W22:B1", {"22-18"}),
    "to the right at the edge": ("W:W28:B1", {"28-24"}),
    "to the right if the left is blocked": ("W:W22:B15,18", {"22-17"}),
    "a king advances": ("W:WK20:B1", {"20-16"}),
    "a king retreats when it must, to the left": ("W:WK2:B12", {"2-7"}),
    "any piece": ("W:W22,24:B1", {"22-18", "24-20"}),
    "not a piece with a man two squares ahead to the right": ("W:W22,24:B13", {"24-20"}),
    "nor to the left": ("W:W21,24:B14", {"24-20"}),
    "a king ahead is no man": ("W:W22,24:BK13", {"22-18", "24-20"}),
    "any piece, if none looks safe": ("W:W22,24:B15", {"22-18", "24-20"}),
    "as Red, a step to the left": ("B:W32:B11", {"11-15"}),
    "as Red, the rightmost capture": ("B:W14,16:B9,12", {"12x19"}),
    "as Red, the capture nearest the bottom": ("B:W7,19:B3,15", {"15x24"}),
}


@pytest.mark.parametrize(("fen", "moves"), HABITS.values(), ids=HABITS)
def test_timex_plays(fen, moves):
    assert {str(choose_move(Game(fen), "timex", seed)) for seed in range(20)} == moves


def test_timex_takes_an_optional_capture_however_bad():
    assert str(choose_move(Game("B:W19,22,28,32:B8,14,15", Rules(must_capture=False)), "timex")) == "15x24"
