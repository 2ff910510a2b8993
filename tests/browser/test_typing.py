"""The field for typed moves, and the board's labels. The ways to write a move are tested with the core."""

import re

from playwright.sync_api import expect

from tests.browser.player import START, Player
from tests.browser.senses import Ear
from tests.browser.stage import saved_game, without_python


def enter(player, text):
    player.find("#typed").fill(text)
    player.press("Enter")


def show_labels(player, style):
    player.from_menu("Settings")
    player.find(f"[name=labels][value={style}]").check()
    player.press("Escape")


def test_every_lettering_works_and_a_bad_move_stays_with_its_reason(new_page, site_url):
    page = new_page(storage_state=saved_game(site_url, level="human"), reduced_motion="reduce")
    ear = Ear(page)
    player = Player(page).open()
    field = player.find("#typed")
    player.press("t")
    expect(field).to_be_focused()

    for text, reason in [("hunt", "is not a move"), ("11-18", "can play 11-15 or 11-16"), ("c3-d5", "light square")]:
        enter(player, text)
        ear.until(reason)
        expect(field).to_have_value(text)
        expect(field).to_have_attribute("aria-invalid", "true")
    player.press("Enter")
    ear.until("light square")
    assert player.fen == START

    for text, said in [(" 11 \u2013 15 ", "11 to 15"), ("f6 to e5", "22 to 18")]:
        enter(player, text)
        ear.until(f"moved from {said}")
        expect(field).to_have_value("")
        player.wait_for_turn()
    enter(player, "9 13")
    ear.until("A jump is compulsory: play 15x22")
    enter(player, "D4F6")
    ear.until("jumped from 15 to 22")

    # A piece that has been picked needs only its square to go to, in whichever lettering.
    enter(player.wait_for_turn(), "g7")
    expect(player.find("#typing-prompt")).to_have_text("To")
    enter(player, "18")
    ear.until("jumped from 25 to 18")
    player.wait_for_turn().pick(12)
    enter(player, "b4")
    ear.until("moved from 12 to 16")
    expect(field).to_be_focused()
    expect(field).not_to_have_attribute("aria-invalid", "true")


def test_the_shortcuts_sleep_in_the_field_and_text_waits_for_python(new_page):
    player = without_python(new_page(reduced_motion="reduce")).from_menu("Type moves")
    player.page.keyboard.type("f2 hm")
    player.press("Enter")
    expect(player.status).to_have_text("Your move will be read as soon as the game has loaded.")
    expect(player.find("#typed")).to_have_value("f2 hm")
    expect(player.find("#plate-near")).to_have_attribute("data-side", "red")
    player.press("Escape", "f")
    expect(player.find("#plate-near")).to_have_attribute("data-side", "white")


def test_only_timex_letters_stay_put_when_the_board_is_flipped(new_page):
    player = without_python(new_page(reduced_motion="reduce"))
    corner = player.find("[role=row]:last-child [role=gridcell]:first-child")
    for style, upright, flipped in [("numbers", "4", "29"), ("letters", "a1", "h8"), ("timex", "A8", "A8")]:
        show_labels(player, style)
        for label in (upright, flipped):
            expect(corner).to_have_attribute("aria-label", re.compile(f"^{label}, "))
            player.press("f")
