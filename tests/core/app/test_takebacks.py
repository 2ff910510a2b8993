import pytest

from tests.core.app.asking import after_computer, apply, ask, game_of
from tests.games import ROUND_TRIP, TWO_KINGS

LINE = ["11-15", "23-19", "8-11", "22-17"]

# Who plays, how many plies stand, and how many are left after an undo.
UNDOS = {
    "a move and its reply": ("human", "easy", 4, 2),
    "while the computer thinks": ("human", "easy", 3, 2),
    "to the start": ("human", "easy", 2, 0),
    "nothing at the start": ("human", "easy", 0, 0),
    "as White": ("easy", "human", 3, 1),
    "not the computer's first move": ("easy", "human", 1, 1),
    "one ply for two humans": ("human", "human", 4, 3),
    "a move that a friend has not answered": ("human", "friend", 3, 2),
    "not one that a friend has answered": ("human", "friend", 4, 4),
}


@pytest.mark.parametrize(("red", "white", "plies", "left"), UNDOS.values(), ids=UNDOS)
def test_undo_goes_back_to_a_human_and_redo_returns(red, white, plies, left):
    game, possible = game_of(red, white, " ".join(LINE[:plies])), left < plies
    assert ask("view", game)["view"]["canUndo"] is possible
    undone = apply("undo", game)
    assert undone["game"] == {**game, "moves": LINE[:left], "undone": LINE[left:plies], "helped": possible}
    assert undone["view"]["canRedo"] is possible
    assert apply("redo", undone["game"])["game"] == {**game, "helped": possible}


def test_redo_stops_at_each_human_turn():
    game = apply("undo", apply("undo", game_of("human", "easy", " ".join(LINE)))["game"])["game"]
    assert game["undone"] == LINE
    assert apply("redo", game)["game"] == {**game, "moves": LINE[:2], "undone": LINE[2:]}


def test_a_new_move_forgets_what_was_undone():
    assert apply("move", game_of("human", "easy", undone=LINE), move="11-15")["game"]["undone"] == []
    assert after_computer(game_of("easy", "human", undone=LINE), "red")["game"]["undone"] == []


def test_a_game_won_on_the_board_can_be_undone():
    answer = apply("undo", game_of("human", "easy", "11x18", start="B:W15:B11"))
    assert (answer["game"]["moves"], answer["view"]["outcome"]) == ([], None)


@pytest.mark.parametrize("plies", [0, 1, 2])
def test_a_resignation_is_taken_back_alone_and_bars_redo_until_then(plies):
    game = game_of("human", "easy", " ".join(LINE[:plies]), undone=LINE[plies:])
    resigned = apply("resign", game)
    assert (resigned["view"]["canUndo"], resigned["view"]["canRedo"]) == (True, False)
    assert apply("redo", resigned["game"]) == resigned
    assert apply("undo", resigned["game"])["game"] == {**game, "helped": True}


@pytest.mark.parametrize(("red", "white", "left"), [("easy", "human", 7), ("human", "easy", 8)])
def test_undoing_a_repetition_never_leaves_the_computer_to_claim_it_again(red, white, left):
    claimed = apply("claimDraw", game_of(red, white, ROUND_TRIP * 2, start=TWO_KINGS))["game"]
    game = apply("undo", claimed)["game"]
    assert (len(game["moves"]), game["ending"]) == (left, None)


@pytest.mark.parametrize("plies", [1, 2])
@pytest.mark.parametrize(
    ("reason", "side", "possible"),
    [("resignation", "red", True), ("resignation", "white", False), ("agreement", None, False)],
)
def test_by_link_the_only_ending_to_take_back_is_ones_own_resignation(reason, side, possible, plies):
    game = game_of("human", "friend", " ".join(LINE[:plies]), ending={"reason": reason, "side": side})
    assert ask("view", game)["view"]["canUndo"] is possible
    assert apply("undo", game)["game"] == ({**game, "ending": None, "helped": True} if possible else game)


@pytest.mark.parametrize(("opponent", "offer"), [("easy", None), ("human", None), ("friend", "red")])
def test_undo_withdraws_an_offer_unless_it_is_to_a_friend(opponent, offer):
    game = apply("undo", game_of("human", opponent, "11-15", drawOffer="red"))["game"]
    assert (game["moves"], game["drawOffer"]) == ([], offer)
