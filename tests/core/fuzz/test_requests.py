"""Every type of request, spoiled in its structure or its text, is answered once and never with a fault of our own."""

import json
import re
import sys
from itertools import count
from pathlib import Path

import pytest

from checkers_core.app import Inbox, requests
from tests.core.app.asking import ask, game_of
from tests.core.fuzz.mutation import chances, named_parts, parts_of, spoiled_text, spoiled_value
from tests.games import ROUND_TRIP, TWO_KINGS

CODES = {"bad_request", "bad_position", "bad_link", "refused", "stopped"}
PAUSES = 4
"""A search that is still going after so many pauses has accepted its input, and is stopped."""

GAMES = [
    game_of("human", "easy", "11-15 22-18", undone=["15x22", "25x18"]),
    game_of("expert", "human", ballot="random"),
    game_of("human", "friend", "11-15", drawOffer="red"),
    game_of("hard", "human", ROUND_TRIP * 2, start=TWO_KINGS, rules={"drawPlies": 9, "mustCapture": True}),
    game_of("human", "master", "11-15 23-19 8-11", ballot=126, ending={"reason": "resignation", "side": "red"}),
    game_of("timex", "medium", "2x9x18x11x2", start="B:W6,7,14,15,32:BK2", rules={"mustCapture": False}),
    game_of("human", "human", "11x18", start="B:W15:B11", helped=True),
]
EVENTS = [
    *({"type": kind, "side": "white"} for kind in ("undo", "redo", "resign", "offerDraw", "claimDraw")),
    {"type": "declineDraw", "remark": "No."},
    {"type": "move", "move": "32-28"},
]
PAST = {"game": {"seed": 1, "players": {"red": "human", "white": "easy"}, "moves": "bfmifxm"}}
HOST, GUEST = "01" * 16, "02" * 16
TIMED = game_of("human", "friend", clock={"base": 60_000, "increment": 0})
ROOM = ask("live", TIMED, me=HOST, secret="ab" * 16)["live"]["room"] | {"guest": GUEST, "hostLog": "mbf.0"}
HEARD = {"sender": GUEST, "text": json.dumps({"version": 2, "round": 0, "guest": GUEST, "log": "mnj.1.3e8 t.1 o.1"})}


def with_games(**fields):
    return [{"game": game, **fields} for game in GAMES]


SOUND = {
    **dict.fromkeys(("view", "link", "hint", "ponder"), with_games(background=True)),
    "apply": [{"game": GAMES[0], "event": {"type": "move", "move": "15x22"}}] * 5
    + [sample for event in EVENTS for sample in with_games(event=event)],
    "decide": [
        {"game": GAMES[0] | {"drawOffer": "red"}, "side": "white"},
        {"game": GAMES[1] | {"drawOffer": "white"}, "side": "red"},
        {"game": GAMES[3], "side": "red"},
        {"game": GAMES[5], "side": "white"},
    ],
    "explain": with_games(path=[15, 22]),
    "lookBack": with_games(ply=1),
    "afterLoss": [{"game": GAMES[0], "now": 9}],
    "read": with_games(text="22", picked=[15], labels="timex", bottom="white"),
    "open": [{"code": ask("link", GAMES[2])["code"]}, {"code": ROOM["code"]}],
    "live": [
        {"game": TIMED, "me": HOST, "secret": "ab" * 16},
        *(
            {"room": ROOM, "me": GUEST, "event": event}
            for event in (EVENTS[2], {"type": "move", "move": "23-19", "ms": 9})
        ),
        *({"room": ROOM, "me": me, "heard": [HEARD]} for me in (HOST, GUEST, "")),
    ],
    "progress": [
        {
            "today": 9,
            "results": [
                {"id": name, "variant": "pool", "level": "easy", "result": "win", "helped": False, "feats": 3}
                for name in "ab"
            ],
            "past": {"a": PAST},
            "puzzles": [{"grade": 2, "result": "solved"}],
            "days": [8, 9],
            "lessons": ["rules"],
        }
    ],
    "paste": [{"text": text} for text in ("11-15 23-19", "B:W18:B14", "https://example.org/#g=1")],
    "pastGames": [{"past": {"a": PAST}}],
}
"""The coach and imports are fuzzed in files of their own, and `ballots` has no fields."""
ROUNDS = {"apply": 300, "live": 600}
PARTS = named_parts(fields for samples in SOUND.values() for fields in samples)


def answer_to(text):
    inbox = Inbox(count().__next__)  # By this clock, a slice ends at the first pause.
    inbox.put(text)
    answers = [inbox.advance() for _ in range(PAUSES)]
    if answers[-1] == "":
        inbox.stop(json.loads(text)["id"])
    answers = filter(None, [*answers, *iter(inbox.advance, None)])
    [answer] = [json.loads(answer, parse_constant=pytest.fail) for answer in answers]  # JavaScript cannot read NaN.
    if error := answer.get("error"):
        assert error["code"] in CODES, (error, text[:2_000])
        assert error["code"] == "stopped" or error["message"].endswith(".")
    return answer


def test_every_type_of_request_has_a_sample():
    source = Path(requests.__file__).read_text(encoding="utf-8")
    kinds = {*re.findall(r'case "(\w+)"', source), *requests._LOADED_ON_DEMAND}
    assert kinds == SOUND.keys() | {"coach", "import", "ballots"}


@pytest.mark.parametrize("kind", SOUND)
def test_a_spoiled_request_is_answered(kind):
    codes = []
    for chance in chances(kind, ROUNDS.get(kind, 60)):
        fields = spoiled_value(chance.choice(SOUND[kind]), chance, PARTS)
        text = json.dumps({**fields, "type": kind, "id": 7})
        answer = answer_to(text)
        assert answer["id"] == 7
        codes.append(answer.get("error", {}).get("code"))
        answer_to(spoiled_text(text, chance))
    accepted = sum(code in {None, "stopped"} for code in codes)
    assert 0.05 < accepted / len(codes) < 0.95


def test_a_value_nested_nearly_as_deep_as_python_allows_is_refused():
    request = json.loads(json.dumps({"game": GAMES[1], "event": EVENTS[-1], "type": "apply"}))
    places = [(holder, key) for holder, key in parts_of(request) if key in {"type", "moves", "ballot", "move"}]
    for holder, key in places:
        sound, holder[key] = holder[key], "DEEP"
        for depth in range(sys.getrecursionlimit() - 120, sys.getrecursionlimit(), 2):
            assert "error" in answer_to(json.dumps({**request, "id": 7}).replace('"DEEP"', "[" * depth + "]" * depth))
        holder[key] = sound
