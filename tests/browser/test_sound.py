"""Sounds, heard at the oscillators that make them."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import START, Player
from tests.browser.senses import HEAR_NOTES, SOUND_RESTS, Timer
from tests.browser.stage import ONE_JUMP_TO_WIN, saved_game, without_python


@pytest.fixture
def listening_page(new_page, site_url):
    def at(fen):
        page = new_page(storage_state=saved_game(site_url, fen))
        page.add_init_script(HEAR_NOTES)
        return page

    return at


def notes(player):
    """Those of a move that has just been made, once it has landed."""
    expect(player.find("#plate-near")).not_to_have_attribute("data-turn", "")
    player.page.wait_for_function("() => pitches.length === begun")
    return player.page.evaluate("pitches")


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
    assert notes(player.play("11-15"))


def test_the_sound_rests_while_the_player_does(new_page):
    page = new_page()
    page.add_init_script("AudioContext = class extends AudioContext { constructor() { window.audio = super(); } }")
    rest = Timer(page, SOUND_RESTS)
    player = without_python(page)
    player.pick(11)
    page.wait_for_function("() => audio.state === 'running'")
    rest.ring()
    page.wait_for_function("() => audio.state === 'suspended'")
    player.pick(15)
    page.wait_for_function("() => audio.state === 'running'")
