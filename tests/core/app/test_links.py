import json
import random
import re

import pytest

from checkers_core import VARIANTS, CheckersError, Game, Rules, Side
from checkers_core.app import Inbox
from checkers_core.errors import LinkError
from checkers_core.notation.envelope import decode, encode
from checkers_core.notation.link import SentGame, format_code, parse_code
from tests.core.app.asking import apply, ask, game_of
from tests.games import ROUND_TRIP, TWO_KINGS

# Made by the first release from `game_of("human", "friend", "11-15")`. It must always open.
CODE = "11ds68dnagn834sb3le"
NUMBER = decode(2, format_code(parse_code(CODE)))[1]
"""The same game in version 2. Its first choices are one of 64 rule sets, and one of 16 endings."""
NEXT_PLACE = 64 * 16 * (16 * 36**4) * 2 * 3 * (2001 * 2) * 2 * 2001 * 7 * 2
"""The product of the bases of all its choices."""


def opened(code):
    return ask("open", code=code)["game"]


def sent(game):
    return opened(ask("link", game)["code"])


def test_the_receiver_takes_the_other_side():
    assert opened(CODE) == game_of("friend", "human", "11-15", id="k3x9-white")


GAMES = {
    "no move yet": {},
    "an id with leading zeros": {"id": "000"},
    "the longest id": {"id": "z" * 16},
    "a set position": {"start": "W:W18,K30:B1,K14"},
    "the house rule": {"rules": {"drawPlies": None, "mustCapture": False}, "moves": ["11-15", "22-18", "9-13"]},
    "an offer": {"drawOffer": "red"},
    "a loss on time": {"ending": {"reason": "time", "side": "red"}},
    "a resignation": {"ending": {"reason": "resignation", "side": "red"}},
    "an agreement": {"ending": {"reason": "agreement", "side": None}},
    "a claim": {"start": TWO_KINGS, "moves": ROUND_TRIP.split() * 2, "ending": {"reason": "repetition", "side": None}},
}


@pytest.mark.parametrize("changes", GAMES.values(), ids=GAMES)
def test_a_game_comes_back_whole(changes):
    game = {**game_of("human", "friend"), **changes}
    assert sent(sent(game)) == {**game, "id": game["id"] + "-red"}


@pytest.mark.parametrize("must_capture", [True, False])
@pytest.mark.parametrize("variant", VARIANTS)
def test_a_game_of_each_rule_set_comes_back_from_its_start_and_from_a_set_position(variant, must_capture):
    chance, game = random.Random(1), Game(rules=Rules(must_capture=must_capture), variant=variant)
    while not game.outcome:
        game.play(chance.choice(game.legal_moves))
    late = Game(game.positions[-6], game.rules)
    late.play(game.moves[-5])
    late.resign(Side.WHITE)
    for each in (game, late):
        back = parse_code(format_code(SentGame("a", each, Side.RED))).game
        assert (back.positions, back.moves, back.rules) == (each.positions, each.moves, each.rules)
        assert (back.variant, back.outcome) == (variant, each.outcome)


@pytest.mark.parametrize("variant", ["english", "russian"])
def test_a_whole_game_can_be_played_by_codes(variant):
    answer = ask("view", game_of("human", "friend") | {"variant": variant, "start": Game(variant=variant).fen})
    while moves := answer["view"]["moves"]:
        played = apply("move", answer["game"], move=moves[-1]["text"])["game"]
        code = ask("link", played)["code"]
        answer = ask("open", code=code)
        assert answer["game"]["moves"] == played["moves"]
    assert len(answer["game"]["moves"]) > 20


def test_the_code_of_a_long_game_is_short():
    game = Game()
    while legal := game.legal_moves:
        game.play(legal[len(legal) // 2])
    assert len(game.moves) == 160
    code = ask("link", game_of("human", "friend", " ".join(map(str, game.moves))))["code"]
    assert re.fullmatch("[0-9a-z]{10,100}", code)


@pytest.mark.parametrize(
    "pasted",
    [
        CODE.upper(),
        f"  {CODE[:5]} {CODE[5:9]}\r\n{CODE[9:]}\u200b\n",
        f"“{CODE}”.",
        f"https://example.org/checkers/?level=easy#g={CODE}",
        f"Your move! (<https://example.org/#\nG={CODE}>). See you",
    ],
)
def test_a_code_opens_however_it_was_wrapped(pasted):
    assert opened(pasted) == opened(CODE)


def test_every_cut_and_every_slip_of_one_character_is_noticed():
    cuts = [CODE[:end] for end in range(1, len(CODE))] + [CODE[start:] for start in range(1, len(CODE))]
    slips = {CODE[:at] + slip + CODE[at + 1 :] for at in range(len(CODE)) for slip in "019akvz"} - {CODE}
    for code in (*cuts, *slips):
        with pytest.raises(LinkError, match="damaged or cut short"):
            opened(code)


BAD_LINKS = {
    "nothing": (" ", "no game in that"),
    "an address with no game": ("https://example.org/#g=", "no game in that"),
    "a newer version": (encode(3, NUMBER), "newer version"),
    "no version": (encode(0, NUMBER), "damaged"),
    "a spare rule set": (encode(2, NUMBER | 63), "newer version"),
    "a spare ending": (encode(2, NUMBER + 15 * 64), "newer version"),
    "a choice after the moves": (encode(2, NUMBER + NEXT_PLACE), "newer version"),
    "more than a game of version 1": (encode(1, decode(1, CODE)[1] + 2**200), "damaged"),
    "too long": ("1" * 10_001, "too long"),
}


@pytest.mark.parametrize(("code", "message"), BAD_LINKS.values(), ids=BAD_LINKS)
def test_a_bad_link_has_its_own_error_code(code, message):
    inbox = Inbox(lambda: 0.0)
    inbox.put(json.dumps({"id": 1, "type": "open", "code": code}))
    error = json.loads(inbox.advance())["error"]
    assert error["code"] == "bad_link"
    assert message in error["message"]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"id": ""}, "1 to 16"),
        ({"id": "A-1"}, "1 to 16"),
        ({"start": TWO_KINGS, "moves": ROUND_TRIP.split() * 501, "rules": {"mustCapture": True}}, "too long"),
    ],
)
def test_a_game_that_no_code_can_hold_is_refused(changes, message):
    with pytest.raises(CheckersError, match=message):
        ask("link", {**game_of("human", "friend"), **changes})


MESSAGES = [
    f"Your move at checkers: {CODE}",
    f"[12:01, 29/12/2026] Ann: Your move at checkers: {CODE}\nGood luck!",
    f"your move {CODE[:8]}\n{CODE[8:]} and be quick",
    f"Ваш ход: {CODE.upper()}.",
    f"Your move at checkers: https://games.example/8x8/#g={CODE} see you at 8",
]


@pytest.mark.parametrize("message", MESSAGES)
def test_a_message_is_opened_as_it_was_pasted(message):
    assert opened(message) == opened(CODE)
    assert ask("paste", text=message)["fragment"] == f"g={CODE}"


def test_the_senders_own_copy_comes_too():
    assert ask("open", code=CODE)["asSent"]["game"] == game_of("human", "friend", "11-15", id="k3x9-red")
