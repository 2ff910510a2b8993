"""Every type of request, spoiled in its structure or its text, is answered once and never with a fault of our own."""

import json
import re
import sys
from base64 import b64encode
from importlib import import_module
from itertools import count
from pathlib import Path

import pytest

from checkers_core.app import Inbox, coaching, requests
from checkers_core.coach.lessons.course import LESSONS
from checkers_core.coach.puzzles import daily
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
TEXT = b'[Black "A"]\n{Hi} 11-15! $7 ({Or} 9-14 {b}) 22-18 1-0\n\n[FEN "B:W18:B14"]\n14x23 9-13 *'
FILE = {"file": "a", "size": len(TEXT), "data": b64encode(TEXT).decode(), "place": [0, 1, 1]}
LOG = [{"id": "0", "grade": 1, "result": "solved"}, {"id": "1", "grade": 2, "result": "failed"}]
SWINGS = [{"verdict": "blunder", "before": 0.5, "after": 0}, {"verdict": "mistake", "before": 0.1, "after": 0.7}]
PUZZLE = {"puzzle": daily(0).id, "plies": 0}
STEPS = [
    {"lesson": name, "step": number, "moves": [move for move in step.line.split()[:2] if move[0].isdigit()]}
    for name, lesson in LESSONS.items()
    for number, step in enumerate(lesson.steps, 1)
]


def with_games(**fields):
    return [{"game": game, **fields} for game in GAMES]


SOUND = {
    **dict.fromkeys(("view", "reply", "undo", "redo", "resign", "offerDraw", "claimDraw"), with_games()),
    **dict.fromkeys(("link", "hint", "review.judge"), with_games(background=True)),
    "play": [{"game": GAMES[0], "move": "15x22"}] * 5 + with_games(move="32-28"),
    "read": with_games(text="15 22", labels="timex", bottom="white"),
    "open": [{"code": ask("link", GAMES[2])["code"]}],
    "ballots": [{}],
    "stop": [{"only": 3}],
    "analysis.lines": with_games(round=0),
    "review.turningPoint": [{"game": GAMES[0], "swings": SWINGS, "player": player} for player in ("red", None)],
    "lesson.list": [{}],
    "lesson.view": STEPS,
    "lesson.hint": STEPS,
    "pdn.list": [{**FILE, "count": 2}],
    "pdn.open": [FILE],
    "pdn.write": [ask("pdn.open", **FILE)],
    "puzzle.standing": [{"log": LOG}],
    "puzzle.next": [{"log": LOG, "after": "0"}],
    "puzzle.daily": [{"day": 20_000}],
    "puzzle.open": [PUZZLE],
    "puzzle.hint": [PUZZLE],
    "puzzle.try": [{**PUZZLE, "move": str(move)} for move in daily(0).game().legal_moves],
}
PARTS = named_parts(fields for samples in SOUND.values() for fields in samples)


def answer_to(text):
    inbox = Inbox(count().__next__)  # By this clock, a slice ends at the first pause.
    inbox.put(text)
    answers = [inbox.advance() for _ in range(PAUSES if '"pdn.' not in text else 100)]
    inbox.put('{"type": "stop", "id": -9}')
    *answers, _ = filter(None, [*answers, *iter(inbox.advance, None)])
    [answer] = [json.loads(answer, parse_constant=pytest.fail) for answer in answers]  # JavaScript cannot read NaN.
    if error := answer.get("error"):
        assert error["code"] in CODES, (error, text[:2_000])
        assert error["message"].endswith(".")
    return answer


def test_every_type_of_request_has_a_sample():
    source = Path(requests.__file__).read_text(encoding="utf-8")
    kinds = set(re.findall(r'(?:case|kind [=!]=) "(\w+)"', source))
    for topic in coaching.TOPICS:
        kinds |= {f"{topic}.{verb}" for verb in import_module(f"{coaching.__name__}.{topic}").REQUESTS}
    assert kinds | {"stop"} == SOUND.keys()


@pytest.mark.parametrize("kind", SOUND)
def test_a_spoiled_request_is_answered(kind):
    codes = set()
    for chance in chances(kind, 60 if SOUND[kind] != [{}] else 3):
        fields = spoiled_value(chance.choice(SOUND[kind]), chance, PARTS)
        text = json.dumps({**fields, "type": kind, "id": 7})
        answer = answer_to(text)
        assert answer["id"] == 7
        codes.add(answer.get("error", {}).get("code"))
        answer_to(spoiled_text(text, chance))
    assert codes & {None, "stopped"}, "some of them are still sound"


@pytest.mark.parametrize("kind", ["view", "lesson.view", "pdn.write"])
def test_a_value_nested_nearly_as_deep_as_python_allows_is_refused(kind):
    request = json.loads(json.dumps({**SOUND[kind][1 if kind == "view" else 0], "type": kind}))
    holders = {key: holder for holder, key in parts_of(request) if key in {"type", "moves", "ballot", "line"}}
    for key, holder in holders.items():
        sound, holder[key] = holder[key], "DEEP"
        for depth in range(sys.getrecursionlimit() - 120, sys.getrecursionlimit(), 2):
            assert "error" in answer_to(json.dumps({**request, "id": 7}).replace('"DEEP"', "[" * depth + "]" * depth))
        holder[key] = sound
