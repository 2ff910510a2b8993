"""What version 2 sent and stored must mean the same for ever. The scripts in tests/browser/samples made these."""

import json
import subprocess
from pathlib import Path

import pytest

from checkers_core import VARIANTS
from checkers_core.app.live.log import Kind, read_message
from checkers_core.app.live.room import Room
from checkers_core.coach import puzzles
from checkers_core.coach.study import Tree
from checkers_core.rules.variants import variant_named
from tests.core.app.asking import ask
from tests.core.app.coaching import Visit
from tools.monkey.friends import SEALING

SAMPLES = Path(__file__).parents[2] / "browser" / "samples"
SHARED = ("variant", "moves", "ending", "drawOffer", "clock")


def sample(name):
    return json.loads((SAMPLES / name).read_text(encoding="utf-8"))


def stored(kind, device="2"):
    prefix, texts = f"checkers:{kind}:", sample(f"storage-{device}.json")["local"]
    return {key.removeprefix(prefix): json.loads(text) for key, text in texts.items() if key.startswith(prefix)}


def rare(kind, word):
    [found] = [(name, value) for name, value in stored(kind, "2-rare").items() if word in json.dumps(value)]
    return found


def by_the_page(*calls):
    lines = subprocess.check_output(["node", SEALING], input="\n".join(map(json.dumps, calls)), text=True)
    return [json.loads(line) for line in lines.splitlines()]


@pytest.mark.parametrize(
    ("name", "endings"),
    [("live-2.json", ["resignation", "time"]), ("live-2-rare.json", ["repetition", "agreement", "time"])],
)
def test_the_messages_on_the_wire_make_the_same_games_for_a_watcher(name, endings):
    wire = sample(name)
    live = ask("open", code=wire["invitation"])["live"]
    topic, *heard = by_the_page(
        ["topic", live["secret"]], *(["unseal", live["secret"], each] for each in wire["posts"])
    )
    assert wire["url"].startswith(f"/{topic}?")
    for stage in wire["stages"]:
        answer = ask("live", room=live["room"], me="watcher", heard=heard[: stage["posts"]])
        assert [answer["game"][name] for name in SHARED] == [stage["game"][name] for name in SHARED]
    assert [stage["game"]["ending"]["reason"] for stage in wire["stages"]] == endings


def test_there_is_a_message_with_each_kind_of_action():
    calls = [
        ["unseal", ask("open", code=wire["invitation"])["live"]["secret"], post]
        for wire in map(sample, ("live-2.json", "live-2-rare.json"))
        for post in wire["posts"]
    ]
    assert {action.kind for each in by_the_page(*calls) for action in read_message(each["text"]).log} == {*Kind}


def test_each_stored_live_game_follows_from_its_room_and_can_still_sign():
    games = [value for value in (stored("game") | stored("game", "2-rare")).values() if "live" in value]
    for value in games:
        secret, identity, room = (value["live"][name] for name in ("secret", "identity", "room"))
        assert ask("live", room=room, me=identity["id"])["game"] == value["game"]
        [sealed] = by_the_page(["seal", secret, identity, "words"])
        assert by_the_page(["unseal", secret, sealed]) == [{"sender": room["me"], "text": "words"}]
    rooms = [Room.from_json(value["live"]["room"]) for value in games]
    assert {(room.is_host, bool(room.guest)) for room in rooms} == {(True, True), (True, False), (False, True)}
    assert [value["game"]["id"][-6:] for value, room in zip(games, rooms, strict=True) if not room.side] == ["-watch"]


@pytest.mark.parametrize("name", ["storage-1.json", "storage-2.json", "storage-2-rare.json"])
def test_each_stored_game_is_at_the_position_that_was_shown(name):
    texts = sample(name)["local"]
    for key, text in texts.items():
        if key.startswith("checkers:game:") and key.replace(":", ":refused:", 1) not in texts:
            value = json.loads(text)
            view = ask("view", value["game"])["view"]
            assert (view["fen"], view.get("clock")) == (value["view"]["fen"], value["view"].get("clock"))


def test_a_waiting_move_is_charged_its_time():
    _, value = rare("game", "pendingMs")
    event = {"type": "move", "move": value["pending"], "ms": value["pendingMs"]}
    left = ask("apply", value["game"], event=event)["view"]["clock"]["left"]
    assert left == {"red": 302_000 - value["pendingMs"], "white": 300_000}


def test_a_numbered_ballot_keeps_its_agreed_draw_and_what_was_taken_back():
    _, value = rare("game", '"ballot"')
    answer = ask("view", value["game"])
    assert answer["game"] == value["game"]
    assert (value["game"]["ballot"], len(value["game"]["undone"])) == (1, 1)
    assert answer["view"]["outcome"]["reason"] == "agreement"


def test_a_live_ballot_earns_no_increment_after_the_rematch():
    game = rare("game", '"reason": "resignation"')[1]["game"]
    white, red = game["clock"]["spent"][5:]
    assert ask("view", game)["view"]["clock"]["left"] == {"red": 602_000 - red, "white": 602_000 - white}


@pytest.mark.parametrize("word", ['"linkSide"', '"isProblem"', '"before"'])
def test_a_study_with_rarer_fields_is_stored_again_whole(word):
    name, value = rare("study", word)
    visit = Visit({f"study:{name}": value}).open("analysis", study=name)
    assert visit.stored[f"study:{name}"] | {"at": value["at"], "version": 2} == value


def test_a_variation_that_was_the_main_line_gets_its_result_back():
    study = rare("study", '"before"')[1]["study"]
    tree = Tree(study)
    assert (study["result"], study["mustCapture"], study["line"][0]["before"]) == ("*", False, "Or else")
    tree.promote(next(node for node in tree.nodes if node.replaced))
    assert (study["result"], tree.main_line) == ("1-0", ["11-15", "22-18", "9-13"])


def test_a_puzzle_and_a_mistake_keep_their_rule_set():
    name, puzzle = rare("puzzle", "russian")
    assert puzzles.named(variant_named("russian"), name).grade == puzzle["grade"]
    mistakes = stored("mistake", "2-rare")
    assert mistakes
    for name, mistake in mistakes.items():
        visit = Visit({f"mistake:{name}": mistake}).open("puzzles", mistake=name, variant="russian")
        assert (visit.address["mistake"], visit.screen["game"]["variant"]) == (name, "russian")


def test_timed_games_keep_their_clocks():
    [going] = [each for each in stored("game").values() if each["game"]["variant"] == "italian" and "turn" in each]
    assert ask("view", going["game"])["view"]["clock"]["isRunning"]
    [(name, lost)] = [(name, each) for name, each in stored("past").items() if "clock" in each["game"]]
    visit = Visit({f"past:{name}": lost}).open("analysis", past=name)
    [tags] = [each["study"]["tags"] for key, each in visit.stored.items() if key.startswith("study:")]
    assert (tags["TimeControl"], tags["Termination"]) == ("60+2", "time forfeit")


def test_an_annotated_study_keeps_its_notes_and_arrows():
    [(name, value)] = [(name, each) for name, each in stored("study").items() if "%cal" in json.dumps(each)]
    visit = Visit({f"study:{name}": value | {"place": 0}}).open("analysis", study=name)
    shown = json.dumps(visit.screen)
    assert all(words in shown for words in ("A start", "The centre", "Or this"))
    assert "%cal" not in shown
    assert visit.panel["arrows"] == [{"path": [22, 18], "colour": "G"}]


def test_there_is_a_link_in_each_rule_set_and_with_each_kind_of_invitation():
    links = sample("links-2.json").values()
    assert {each["variant"] for each in links} == {*VARIANTS}
    assert {tuple(each["invitation"]["clock"]) for each in links if "invitation" in each} == {(0, 0), (180, 2)}


def test_a_study_opens_without_the_fields_that_the_storage_does_not_ask_for():
    name, value = next(iter(stored("study").items()))
    bare = {field: each for field, each in value.items() if field not in {"reviewing", "against", "drawPlies"}}
    assert Visit({f"study:{name}": bare}).open("analysis", study=name).address["study"] == name
