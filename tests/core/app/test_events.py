import pytest

from checkers_core.engine.levels import LEVELS
from tests.core.app.asking import after_computer, apply, ask, game_of
from tests.games import ROUND_TRIP, TWO_KINGS, shuffling

AGREED = {"reason": "agreement", "side": None}
REPEATED = {"reason": "repetition", "side": None}
NOTHING_TO_CLAIM = "A draw can be claimed only when the same position has come up three times, or will with your move."
TOO_EARLY = "The computer declines the draw: the game has only just begun."
AHEAD = "The computer declines the draw: it thinks that it is ahead."
PLAY_LEFT = "The computer declines the draw: there is still plenty to play for."


@pytest.mark.parametrize("players", [("human", "easy"), ("easy", "human"), ("friend", "human"), ("human", "human")])
def test_an_event_does_the_same_whoever_plays(players):
    game = apply("move", game_of(*players), move="11-15")["game"]
    assert game["moves"] == ["11-15"]
    for side, resigner in [(None, "white"), ("white", "white"), ("red", "red")]:
        answer = apply("resign", game, side=side)
        assert answer["game"]["ending"] == {"reason": "resignation", "side": resigner}
        assert ask("view", answer["game"]) == answer
    offered = apply("offerDraw", game)["game"]
    assert (offered["drawOffer"], offered["ending"]) == ("white", None)
    assert apply("offerDraw", offered, side="red")["game"] == {**game, "ending": AGREED}


@pytest.mark.parametrize("kind", ["resign", "offerDraw", "claimDraw", "declineDraw"])
@pytest.mark.parametrize("end", [{"start": "W:W:B1"}, {"ending": AGREED}])
def test_a_finished_game_stays_as_it_is(kind, end):
    game = game_of("human", "friend", **end)
    assert apply(kind, game) == ask("view", game)


def test_declining_clears_an_offer_and_passes_on_the_remark():
    game = game_of("human", "easy")
    declined = apply("declineDraw", {**game, "drawOffer": "red"}, side="white", remark="No.")
    assert (declined["game"], declined["remark"]) == (game, "No.")
    assert apply("declineDraw", game, side="white", remark="No.") == ask("view", game)


def test_only_an_offer_to_a_friend_is_remarked_on():
    remarks = [apply("offerDraw", game_of("human", other)).get("remark") for other in ("friend", "easy", "human")]
    assert remarks == ["Your offer of a draw goes with the next link that you send.", None, None]


def answer_to_offer(level, moves="", **fields):
    return after_computer(game_of("human", level, moves, drawOffer="red", **fields), "white")


def test_the_computer_answers_an_offer_before_it_moves():
    game = game_of("human", "easy", "11-15", drawOffer="red")
    assert ask("decide", game, side="white") == {"event": {"type": "declineDraw", "side": "white", "remark": TOO_EARLY}}
    worse = game_of("human", "easy", start="W:W29-32:B1-7", drawOffer="red")
    assert ask("decide", worse, side="white") == {"event": {"type": "offerDraw", "side": "white"}}


# The computer plays White. No remark means that it accepts.
OFFERS = {
    "the start": ("W21-32:B1-12", TOO_EARLY),
    "the opening, though far behind": ("W25-32:B1-12", TOO_EARLY),
    "clearly worse": ("W29-32:B1-7", None),
    "better": ("W26-32:B1-4", AHEAD),
    "better in an ending": ("WK30,K31,K32:BK1", AHEAD),
    "level and played out": ("WK28,K32:BK1,K5", None),
}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("turn", "BW")
@pytest.mark.parametrize(("pieces", "remark"), OFFERS.values(), ids=OFFERS)
def test_the_computer_answers_an_offer_on_its_merits(level, turn, pieces, remark):
    answer = answer_to_offer(level, start=f"{turn}:{pieces}")
    assert (answer.get("remark"), answer["game"]["ending"]) == (remark, None if remark else AGREED)


def test_a_level_game_is_played_out_once_it_has_long_stood_still():
    start = "B:WK32,21,25,29,30:BK1,3,4,8,12"
    remarks = [answer_to_offer("timex", ROUND_TRIP * n, start=start).get("remark") for n in (4, 5)]
    assert remarks == [PLAY_LEFT, None]


def test_each_level_goes_by_its_own_evaluation():
    # White is a man up, and about to lose two for one.
    answers = [answer_to_offer(level, start="B:W14,23,29:B1,9") for level in ("timex", "medium")]
    assert [answer.get("remark") for answer in answers] == [AHEAD, None]


def test_an_offer_to_a_friend_stands_through_ones_own_move_and_a_second_offer():
    game = apply("offerDraw", game_of("human", "friend"))["game"]
    game = apply("offerDraw", apply("move", game, move="11-15")["game"], side="red")["game"]
    assert (game["drawOffer"], game["ending"]) == ("red", None)


@pytest.mark.parametrize(
    ("kind", "ending"), [("offerDraw", AGREED), ("move", None), ("resign", {"reason": "resignation", "side": "red"})]
)
def test_a_friends_offer_is_accepted_or_lapses(kind, ending):
    game = apply(kind, game_of("human", "friend", drawOffer="white"), move="11-15")["game"]
    assert (game["drawOffer"], game["ending"]) == (None, ending)


@pytest.mark.parametrize(
    ("trips", "ending", "remark"),
    [(1, None, NOTHING_TO_CLAIM), (2, REPEATED, None)],
)
def test_a_draw_is_claimed_only_at_the_third_occurrence(trips, ending, remark):
    game = game_of("human", "easy", ROUND_TRIP * trips, start=TWO_KINGS)
    assert ask("view", game)["view"]["canClaimDraw"] is bool(ending)
    answer = apply("claimDraw", game)
    assert (answer["game"]["ending"], answer.get("remark")) == (ending, remark)


def test_only_the_side_to_move_claims_a_repetition_that_is_one_move_away():
    game = game_of("easy", "human", " ".join(shuffling(7)), start=TWO_KINGS, undone=["28-24"])
    assert ask("view", game)["view"]["canClaimDraw"]
    refused = apply("claimDraw", game, side="red")
    assert (refused["game"], refused["remark"]) == (ask("view", game)["game"], NOTHING_TO_CLAIM)
    claimed = apply("claimDraw", game, side="white")["game"]
    assert (claimed["moves"], claimed["ending"], claimed["undone"]) == (shuffling(8), REPEATED, [])
    assert apply("undo", claimed)["game"]["moves"] == shuffling(7)


@pytest.mark.parametrize("level", ["timex", "easy", "hard", "expert"])
@pytest.mark.parametrize(("start", "ending"), [("B:WK32:BK1,K3", REPEATED), ("B:WK30,K32:BK1", None)])
def test_the_computer_claims_a_repetition_that_is_one_move_away_unless_it_stands_better(level, start, ending):
    game = after_computer(game_of("human", level, " ".join(shuffling(7)), start=start), "white")["game"]
    assert (game["ending"], len(game["moves"])) == (ending, 8)


@pytest.mark.parametrize("level", ["timex", "easy", "hard", "expert"])
@pytest.mark.parametrize(
    ("start", "ending"), [(TWO_KINGS, REPEATED), ("B:WK30,K32:BK1", REPEATED), ("B:WK32:BK1,K3", None)]
)
def test_the_computer_claims_a_repetition_unless_it_stands_better(level, start, ending):
    game = after_computer(game_of(level, "human", ROUND_TRIP * 2, start=start), "red")["game"]
    assert (game["ending"], len(game["moves"])) == (ending, 8 if ending else 9)
