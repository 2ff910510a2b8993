import pytest

from checkers_core import words
from checkers_core.engine.levels import LEVELS
from tests.core.app.asking import ask, game_of
from tests.games import ROUND_TRIP, TWO_KINGS

AGREED = {"reason": "agreement", "side": None}
REPEATED = {"reason": "repetition", "side": None}


@pytest.mark.parametrize(
    ("red", "white", "moves", "resigner"),
    [
        ("human", "easy", "", "red"),
        ("human", "easy", "11-15", "red"),
        ("friend", "human", "", "white"),
        ("human", "human", "", "red"),
        ("human", "human", "11-15", "white"),
    ],
)
def test_the_human_resigns(red, white, moves, resigner):
    answer = ask("resign", game_of(red, white, moves))
    assert answer["game"]["ending"] == {"reason": "resignation", "side": resigner}
    assert ask("view", answer["game"]) == answer


@pytest.mark.parametrize("kind", ["resign", "offerDraw", "claimDraw"])
@pytest.mark.parametrize("end", [{"start": "W:W:B1"}, {"ending": AGREED}])
def test_a_finished_game_stays_as_it_is(kind, end):
    game = game_of("human", "friend", **end)
    assert ask(kind, game) == ask("view", game)


# The computer plays White. No remark means that it accepts.
OFFERS = {
    "the start": ("W21-32:B1-12", words.DRAW_TOO_EARLY),
    "the opening, though far behind": ("W25-32:B1-12", words.DRAW_TOO_EARLY),
    "clearly worse": ("W29-32:B1-7", None),
    "better": ("W26-32:B1-4", words.DRAW_STANDS_BETTER),
    "better in an ending": ("WK30,K31,K32:BK1", words.DRAW_STANDS_BETTER),
    "level and played out": ("WK28,K32:BK1,K5", None),
}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("turn", "BW")
@pytest.mark.parametrize(("pieces", "remark"), OFFERS.values(), ids=OFFERS)
def test_the_computer_answers_an_offer_on_its_merits(level, turn, pieces, remark):
    answer = ask("offerDraw", game_of("human", level, start=f"{turn}:{pieces}"))
    assert (answer.get("remark"), answer["game"]["ending"]) == (remark, None if remark else AGREED)


def test_a_level_game_is_played_out_once_it_has_long_stood_still():
    start = "B:WK32,21,25,29,30:BK1,3,4,8,12"
    remarks = [ask("offerDraw", game_of("human", "timex", ROUND_TRIP * n, start=start)).get("remark") for n in (4, 5)]
    assert remarks == [words.DRAW_PLAY_LEFT, None]


def test_each_level_goes_by_its_own_judgement():
    # White is a man up, and about to lose two for one.
    games = [game_of("human", level, start="B:W14,23,29:B1,9") for level in ("timex", "medium")]
    assert [ask("offerDraw", game).get("remark") for game in games] == [words.DRAW_STANDS_BETTER, None]


def test_two_humans_agree_at_once():
    assert ask("offerDraw", game_of("human", "human"))["game"]["ending"] == AGREED


def test_an_offer_to_a_friend_stands_through_ones_own_move_and_a_second_offer():
    game = ask("offerDraw", game_of("human", "friend"))["game"]
    game = ask("offerDraw", ask("play", game, move="11-15")["game"])["game"]
    assert (game["drawOffer"], game["ending"]) == ("red", None)


@pytest.mark.parametrize(
    ("kind", "ending"), [("offerDraw", AGREED), ("play", None), ("resign", {"reason": "resignation", "side": "red"})]
)
def test_a_friends_offer_is_accepted_or_lapses(kind, ending):
    game = ask(kind, game_of("human", "friend", drawOffer="white"), move="11-15")["game"]
    assert (game["drawOffer"], game["ending"]) == (None, ending)


@pytest.mark.parametrize(("trips", "ending", "remark"), [(1, None, words.NO_REPETITION), (2, REPEATED, None)])
def test_a_draw_is_claimed_only_at_the_third_occurrence(trips, ending, remark):
    game = game_of("human", "easy", ROUND_TRIP * trips, start=TWO_KINGS)
    assert ask("view", game)["view"]["canClaimDraw"] is bool(ending)
    answer = ask("claimDraw", game)
    assert (answer["game"]["ending"], answer.get("remark")) == (ending, remark)


@pytest.mark.parametrize("level", ["timex", "easy", "hard", "expert"])
@pytest.mark.parametrize(
    ("start", "ending"), [(TWO_KINGS, REPEATED), ("B:WK30,K32:BK1", REPEATED), ("B:WK32:BK1,K3", None)]
)
def test_the_computer_claims_a_repetition_unless_it_stands_better(level, start, ending):
    game = ask("reply", game_of(level, "human", ROUND_TRIP * 2, start=start))["game"]
    assert (game["ending"], len(game["moves"])) == (ending, 8 if ending else 9)
