"""Sounds, heard at the oscillators that make them."""

import pytest

from tests.browser.player import START, Player
from tests.browser.stage import ONE_JUMP_TO_WIN, saved_game, without_python

# A note is logged when it ends, which it only does if the audio really runs.
LISTEN = """{
  Object.assign(window, { begun: 0, heard: [] });
  window.OscillatorNode = class extends OscillatorNode {
    start(time) {
      begun += 1;
      this.addEventListener("ended", () => heard.push(this.frequency.value));
      super.start(time);
    }
  };
}"""


@pytest.fixture
def listening_page(new_page, site_url):
    def at(fen):
        page = new_page(storage_state=saved_game(site_url, fen))
        page.add_init_script(LISTEN)
        return page

    return at


def notes(player):
    player.page.wait_for_function("() => heard.length === begun")
    return player.page.evaluate("heard")


def test_a_move_a_capture_a_crowning_and_the_end_each_have_a_sound(listening_page):
    step = notes(without_python(listening_page(START)).play("11-15"))
    capture = notes(without_python(listening_page("B:W18,32:B14")).play("14x23"))
    crowning = notes(without_python(listening_page("B:W21:B26")).play("26-31"))
    win = notes(Player(listening_page(ONE_JUMP_TO_WIN)).open().play("14x23").wait_for_turn())
    assert 0 < len(step) < len(crowning)
    assert 0 < len(capture) < len(win)
    assert len(step) != len(capture)


def test_the_switch_silences_the_game_and_is_remembered(listening_page):
    player = without_python(listening_page(START))
    player.press("m")
    assert not player.sound_is_on()
    assert not player.reload().sound_is_on()
    assert notes(player.play("11-15")) == []

    assert player.from_menu("Sound").sound_is_on()
    player.press("n")
    player.button("Start a new game").click()
    assert notes(player.play("11-15"))
