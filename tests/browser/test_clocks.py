"""Timed games. The page's time of day stands still, except when a test moves it on."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player, skip_pause
from tests.browser.stage import hold_python, release_python

STILL_TIME = """{
  Date.now = () => 1.8e12 + Number(localStorage.passed ?? 0);
  window.pass = (seconds) => { localStorage.passed = Number(localStorage.passed ?? 0) + seconds * 1000; };
}"""


class TimedPlayer(Player):
    def start_timed(self, *choices):
        """One minute each, and two seconds a move."""
        self.button("New game").click()
        for name in choices:
            self.choice(name).click()
        self.unfold()
        self.find("#clock-base").select_option(label="1 minute each")
        self.find("#clock-increment").select_option(label="2 seconds")
        self.button("Start").click()
        return self

    def think(self, seconds):
        self.frame.evaluate("pass", seconds)

    def expect_clocks(self, near, far):
        expect(self.find("#plate-near .digits")).to_have_text(near)
        expect(self.find("#plate-far .digits")).to_have_text(far)

    def expect_running(self, plate):
        expect(self.find(f"#plate-{plate} .clock[data-running]")).to_be_visible()


@pytest.fixture
def player(new_page):
    page = new_page()
    page.context.add_init_script(STILL_TIME)
    skip_pause(page)
    return TimedPlayer(page).open()


def test_two_players_are_timed_warned_and_flagged(player):
    player.start_timed("Two players").think(100)
    player.play("11-15").think(100)
    player.play("23-19").expect_running("near")
    player.think(12)
    player.expect_clocks("0:48", "1:00")
    player.play("8-11").expect_running("far")
    player.expect_clocks("0:50", "1:00")

    player.think(20)
    player.reload().expect_clocks("0:50", "0:40")
    player.press("c")
    expect(player.find("#announcer")).to_contain_text("Red has 50 seconds left. White has 40 seconds left.")
    player.think(31)
    expect(player.find("#announcer")).to_contain_text("White has 9 seconds left.")
    player.think(9)
    expect(player.find("#end-reason")).to_have_text("White ran out of time.")
    player.expect_clocks("0:50", "0:00")
    player.button("Rematch").click()
    player.expect_clocks("1:00", "1:00")


def test_a_game_that_is_left_waits_and_a_loss_on_time_is_recorded(player):
    player.start_timed("Easy").play("9-13").expect_running("near")
    player.think(5)
    player.from_menu("Lessons")
    expect(player.game).to_have_attribute("data-room", "lessons")
    player.think(500)
    player.page.go_back()
    player.expect_running("near")
    player.expect_clocks("0:55", "1:00")

    player.start_game().think(500)
    player.from_menu("Games").find("#kept-games .game").click()
    player.expect_running("near")
    player.expect_clocks("0:55", "1:00")

    player.think(55)
    expect(player.find("#end-reason")).to_have_text("Red ran out of time.")
    assert player.results() == [("easy", "loss")]
    [past] = [value["game"] for key, value in player.stored().items() if key.startswith("checkers:past:")]
    assert past["clock"] == {"base": 60_000, "increment": 2_000}


def test_waiting_for_python_costs_neither_side_anything(player):
    player.start_timed("Easy").play("9-13").expect_running("near")
    move = player.saved()["view"]["moves"][0]["text"]
    hold_python(player.page)
    player.reload().think(7)
    player.play(move).think(500)
    player.reload().expect_clocks("0:53", "1:00")
    release_python(player.page)
    player.reload().expect_running("near")
    assert player.saved()["game"]["clock"]["spent"] == [0, 0, 7_000, 0]


def test_an_exported_clock_stands_still(player):
    player.start_timed("Two players").play("11-15").play("23-19").expect_running("near")
    player.think(5)
    player.from_menu("Records")
    with player.page.expect_download() as download:
        player.button("Export").click()
    values = json.loads(download.value.path().read_text())["values"]
    turn = values[f"game:{values['current']['id']}"]["turn"]
    assert turn["stopped"] - turn["began"] == 5_000


def test_a_game_by_link_has_no_clock(player):
    player.start_timed("Two players").start_game("By link").play("11-15")
    expect(player.button("Send to friend")).to_be_visible()
    expect(player.find(".clock")).to_have_count(0)
