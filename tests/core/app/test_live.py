"""Live games, through the requests that the page sends."""

import json
from random import Random

import pytest

from checkers_core import VARIANTS, Game
from checkers_core.app.live.log import LONGEST_MESSAGE
from checkers_core.notation.link import format_code, parse_code
from tests.core.app.asking import ask, game_of
from tools.bench import bad_line

SECRET = "ab" * 16


class Device:
    def __init__(self, number, answer=None):
        self.me, self.answer, self.sent = f"{number:032x}", answer, []

    def request(self, **fields):
        self.answer = ask("live", me=self.me, room=self.live["room"], **fields)
        if self.live["outgoing"] not in [None, *self.sent]:
            self.sent.append(self.live["outgoing"])
        return self

    def do(self, kind, **fields):
        return self.request(event={"type": kind, **fields})

    def hear(self, *others, text=None):
        return self.request(heard=[{"sender": each.me, "text": text or each.live["outgoing"]} for each in others])

    live = property(lambda self: self.answer["live"])
    game = property(lambda self: self.answer["game"])
    moves = property(lambda self: self.game["moves"])
    outcome = property(lambda self: self.answer["view"]["outcome"])
    has_refused = property(lambda self: "has been ignored" in (self.remark or ""))
    remark = property(lambda self: self.answer["remark"])


def hosting(**changes):
    host = Device(1)
    host.answer = ask("live", game_of("human", "friend") | changes, me=host.me, secret=SECRET)
    return host


def opening(host, number):
    return Device(number, ask("open", code=f"Play me! https://a.example/#g={host.live['room']['code']}")).request()


def seated(*moves, **changes):
    host = hosting(**changes)
    guest = opening(host, 2)
    guest.hear(host.hear(guest))
    for move in moves:
        mover, other = (host, guest) if host.game["players"][host.answer["view"]["turn"]] == "human" else (guest, host)
        other.hear(mover.do("move", move=move))
    return host, guest


def timed(*moves):
    return seated("11-15", "23-19", *moves, clock={"base": 60_000, "increment": 2_000})


def forged(device, log, **changes):
    return json.dumps(json.loads(device.live["outgoing"]) | {"log": log} | changes)


@pytest.mark.parametrize("seed", range(14))
def test_all_agree_over_a_line_that_drops_doubles_and_reorders(seed):
    line = bad_line.play(seed)
    assert len({str(replay.saved.game) for replay in line.replays.values()}) == 1


def test_the_first_to_accept_takes_the_seat_and_the_second_watches():
    host = hosting()
    assert host.live["outgoing"] is None
    assert host.do("move", move="11-15").moves == []
    first, second = opening(host, 2), opening(host, 3)
    assert first.live["secret"] == SECRET
    host.hear(first, second).do("move", move="11-15")
    assert first.hear(host).game["players"] == {"red": "friend", "white": "human"}
    asked = second.live["outgoing"]
    assert second.hear(host).remark == "The seat is taken, so you are watching."
    assert second.game["players"] == {"red": "friend", "white": "friend"}
    assert (second.do("move", move="22-18").moves, second.live["outgoing"]) == (["11-15"], None)
    intruding = json.dumps(json.loads(asked) | {"log": "mmi.1"})
    assert host.hear(second, text=intruding).moves == ["11-15"]
    assert not host.has_refused


def test_only_the_host_gives_the_seat_away():
    host = hosting()
    first, second = opening(host, 2), opening(host, 3)
    assert first.hear(second, first).live["isWaiting"]


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_game_of_fifty_moves_takes_a_message_for_each_and_one_more(variant):
    for seed in range(100):
        game, chance = Game(variant=variant), Random(seed)
        while not game.outcome and len(game.moves) < 100:
            calm = [move for move in game.legal_moves if not any(m.captures for m in game.position.after(move).moves())]
            game.play(chance.choice(calm or game.legal_moves))
        if len(game.moves) == 100:
            break
    moves = [move.numbered for move in game.moves]
    rules = {"drawPlies": game.rules.draw_plies, "mustCapture": True}
    for device in seated(*moves, variant=variant.name, start=game.positions[0].fen, rules=rules):
        assert device.moves == moves
        assert len(device.sent) == 51
        assert len(device.sent[-1]) < LONGEST_MESSAGE / 3


@pytest.mark.parametrize(
    "log",
    ["mbf.0 m9d.0", "mbf.0 m15.1", "mbf.0 m.1", "mbf.0 m8b9d.1", "m9d.0 m8b.1", "mbf.1 o.0", "mbf.0 z.1", "mbf.0 ☃"],
    ids=["out of turn", "illegal", "empty", "two moves", "rewritten", "forgetful", "unknown", "not an action"],
)
def test_a_bad_log_is_refused_and_the_game_goes_on(log):
    host, guest = seated("11-15", "23-19")
    guest.hear(host, text=forged(host, log))
    assert guest.has_refused
    assert guest.hear(host.do("move", move="8-11")).moves == ["11-15", "23-19", "8-11"]


@pytest.mark.parametrize("text", ["[]", "{", "[" * 5_000, '{"version": 3}', '{"version": 2, "round": -1}'])
def test_a_message_that_cannot_be_read_changes_nothing(text):
    host, guest = seated("11-15")
    assert guest.hear(host, text=text).has_refused
    assert guest.moves == ["11-15"]


def test_a_draw_is_offered_once_a_move_and_declined_or_agreed():
    host, guest = seated("11-15")
    guest.hear(host.do("offerDraw")).do("declineDraw")
    assert host.hear(guest).remark == "Your friend declines the draw."
    assert host.do("offerDraw").game["drawOffer"] is None
    assert host.remark == "You have already offered a draw in this position."
    host.hear(guest.do("move", move="23-19")).do("offerDraw")
    assert host.hear(guest.hear(host).do("offerDraw")).outcome["reason"] == "agreement"


def test_a_takeback_needs_consent():
    host, guest = seated("11-15", "23-19")
    assert host.do("undo").do("allowUndo").moves == ["11-15", "23-19"]
    assert guest.hear(host).live["takeback"] == "red"
    assert guest.request().live["status"] == "Your friend asks to take back a move."
    assert host.request().live["status"] == "You have asked to take back your move."
    assert host.hear(guest.do("refuseUndo")).moves == ["11-15", "23-19"]
    assert not host.answer["view"]["canUndo"]
    assert guest.hear(host.hear(guest.do("undo")).do("allowUndo")).moves == ["11-15"]


def test_a_move_that_crosses_the_consent_to_a_takeback_stands():
    host, guest = seated("11-15", "23-19")
    guest.hear(host.do("undo")).do("allowUndo")
    host.do("move", move="8-11").hear(guest)
    assert host.moves == guest.hear(host).moves == ["11-15", "23-19", "8-11"]


def test_a_rematch_needs_both_and_changes_the_sides():
    host, guest = seated("11-15")
    watcher, first_id = opening(host, 3).hear(host), host.game["id"]
    assert host.hear(guest, text=forged(guest, "", round=1)).moves == ["11-15"]
    assert host.hear(guest.do("resign").do("rematch")).remark == "Your friend offers a rematch."
    assert guest.hear(host.do("rematch")).game["players"] == {"red": "human", "white": "friend"}
    assert host.remark == "The rematch begins. You are White. It is your friend’s turn."
    assert guest.remark == "The rematch begins. You are Red. Your move."
    assert host.hear(guest.do("move", move="9-13")).moves == watcher.hear(guest, host).moves == ["9-13"]
    assert watcher.remark == "The players have changed sides for a rematch."
    assert host.game["id"] != first_id


def test_each_end_takes_the_movers_word_for_its_time():
    host, guest = timed()
    guest.hear(host.do("move", move="8-11", ms=10_000))
    assert (
        guest.answer["view"]["clock"]["left"]
        == host.answer["view"]["clock"]["left"]
        == {"red": 52_000, "white": 60_000}
    )
    host.hear(guest.do("move", move="22-17", ms=60_001))
    assert host.outcome == guest.outcome
    assert (host.outcome["winner"], host.outcome["reason"]) == ("red", "time")


def test_a_player_who_is_gone_loses_on_time_unless_a_move_was_under_way():
    host, guest = timed()
    assert host.hear(guest.do("flag", side="red")).outcome["winner"] == "white"
    host, guest = timed()
    guest.do("flag", side="red").hear(host.do("move", move="8-11", ms=59_000))
    assert guest.outcome is host.hear(guest).outcome is None


def test_no_time_is_claimed_without_a_running_clock():
    host, guest = seated("11-15", "23-19")
    assert host.hear(guest, text=forged(guest, "mnj.1 w.1")).outcome is None


def test_a_live_game_goes_on_by_link_from_the_same_position():
    host, guest = timed("8-11")
    opened = ask("open", code=ask("link", host.game)["code"])
    assert (opened["game"]["id"], opened["game"]["moves"]) == (guest.game["id"], guest.moves)
    assert "live" not in opened


def test_an_invitation_holds_the_clock_and_the_keys():
    code = hosting(clock={"base": 180_000, "increment": 2_000}).live["room"]["code"]
    invitation = parse_code(code).invitation
    assert (invitation.secret.hex(), invitation.seconds, invitation.increment) == (SECRET, 180, 2)
    assert format_code(parse_code(code.upper())) == code


def test_two_tabs_that_report_one_loss_on_time_write_the_same_message():
    tabs = [timed()[0].do("flag", side="red", ms=ms) for ms in (60_001, 60_009)]
    assert tabs[0].outcome
    assert tabs[0].live["outgoing"] == tabs[1].live["outgoing"]


def test_an_illegal_answer_to_a_move_that_is_not_yet_made_does_not_spoil_the_game():
    host, guest = seated()
    early = json.dumps(json.loads(guest.live["outgoing"]) | {"log": "m15.1"})
    assert host.hear(guest, text=early).do("move", move="11-15").moves == ["11-15"]
    assert host.hear(guest, text=early).has_refused
    assert host.hear(guest.hear(host).do("move", move="23-19")).moves == ["11-15", "23-19"]


@pytest.mark.parametrize("start", [{}, {"ballot": "random"}, {"moves": ["11-15", "23-19"]}])
def test_a_game_that_a_rematch_has_left_without_its_room_keeps_its_clocks(start):
    host, guest = seated(clock={"base": 60_000, "increment": 2_000}, **start)
    for _ in range(5):
        view = host.answer["view"]
        mover, other = (host, guest) if host.game["players"][view["turn"]] == "human" else (guest, host)
        other.hear(mover.do("move", move=view["moves"][0]["text"], ms=500))
    guest.hear(host.do("resign"))
    for device in (host, guest, opening(host, 3).hear(host, guest)):
        alone = ask("view", device.game)
        assert sorted(alone["view"]["clock"]["left"].values()) == [61_500, 63_000]
        assert (alone["game"], alone["view"]["clock"]) == (device.game, device.answer["view"]["clock"])
        assert not alone["view"]["canUndo"]
