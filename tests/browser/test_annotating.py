"""The wiring of notes, arrows, pictures and printing. `tests/core/app/test_annotating.py` has their logic."""

import re
import struct

from playwright.sync_api import expect

from checkers_core import pdn
from tests.browser.axe import faults
from tests.browser.coaching import DESKTOP, PASTE
from tests.browser.player import Player
from tests.browser.senses import Ear
from tests.browser.stage import saved_game
from tests.core.app.test_annotating import random_game

IS_CUT_OFF = """(move) => {
  const { bottom } = move.getBoundingClientRect();
  for (let box = move.parentElement; box; box = box.parentElement) {
    if (getComputedStyle(box).overflowY !== "visible" && box.getBoundingClientRect().bottom < bottom) return true;
  }
  return false;
}"""


def downloaded(player, button):
    with player.page.expect_download() as saving:
        player.button(button).click()
    return saving.value.path().read_bytes()


def test_notes_and_arrows_are_entered_by_keys_mouse_and_finger_and_saved(new_page):
    page = new_page(viewport=DESKTOP, has_touch=True)
    ear, player = Ear(page), Player(page).open("./#coach=analysis")
    player.play("11-15").wait_for_turn().press("c")
    expect(page.get_by_label("Comment on 1. 11-15")).to_be_focused()
    page.keyboard.type("<b>Best</b>")
    expect(player.find("#study-moves")).to_contain_text("<b>Best</b>")
    player.press("Tab", "ArrowRight", "Tab", "Enter", "Tab")
    page.keyboard.type("Club night")
    page.get_by_label("Result").select_option("1-0")
    page.get_by_label("New tag’s value").fill("Ann")
    player.press("Enter")
    expect(player.find("#annotate-refusal")).to_have_text("The new tag needs a name.")
    assert faults(page) == []
    page.get_by_label("New tag’s name").fill("Annotator")
    player.press("Escape")
    expect(player.find("#annotate")).to_have_count(0)
    player.find("#study-copy").click()
    bare = downloaded(player, "Save a picture")
    player.press("Escape")

    start, end = player.centres(22, 18)
    page.mouse.move(*start)
    page.mouse.down(button="right")
    page.mouse.move(*end)
    expect(player.find("[data-arrow-end]")).to_have_count(2)
    page.mouse.up(button="right")
    ear.until("Drew an arrow from 22 to 18.")
    expect(player.find("#drawn-arrows")).to_be_visible()
    player.find("#study-annotate").click()
    player.button("Draw arrows").press("Enter")
    expect(player.find("#grid :focus")).to_have_count(1)
    finger = page.context.new_cdp_session(page)
    for kind, squares in (("touchStart", [16]), ("touchMove", [20]), ("touchEnd", [])):
        points = [{"x": x, "y": y} for x, y in player.centres(*squares)]
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    ear.until("Drew an arrow from 16 to 20.")
    Player(page, by="touch").pick(9)
    expect(player.cell(9)).to_have_attribute("data-arrow-end", "")
    Player(page, by="touch").pick(14)
    ear.until("Drew an arrow from 9 to 14.")
    player.press("Tab", "Shift+Tab")
    Player(page, by="keys").pick(23, 19)
    ear.until("Drew an arrow from 23 to 19.")
    assert faults(page) == []
    player.press("Escape")

    player.wait_for_turn().reload().find("#study-copy").click()
    picture = downloaded(player, "Save a picture")
    assert struct.unpack(">3s12xII", picture[1:24]) == (b"PNG", 800, 800)
    assert picture != bare
    [record] = pdn.read(downloaded(player, "Save as a PDN file"))
    assert (record.tags["StudyName"], record.tags["Annotator"], record.result) == ("Club night", "Ann", "1-0")
    [step] = record.tree.line
    assert (step.mark, step.comment) == ("!", "<b>Best</b> [%cal G2218,G1620,G0914,G2319]")


def test_a_long_game_is_printed_to_its_last_move(new_page, site_url):
    moves = [str(move) for move in random_game("english", 40).moves]
    page = new_page(storage_state=saved_game(site_url, moves=moves), viewport=DESKTOP)
    player = Player(page).open().wait_until_ready()
    page.emulate_media(media="print")
    listed = player.find("#recent-moves button")
    expect(listed).to_have_text(moves)
    assert not listed.last.evaluate(IS_CUT_OFF)
    page.emulate_media(media="screen")

    game = random_game("international", 80)
    page.evaluate(PASTE, pdn.write(game))
    expect(player.find("#study-moves [data-mover]")).to_have_count(80)
    player.press("Control+p")
    expect(player.button("Print")).to_be_focused()
    player.find("#diagrams-choices").get_by_label("Every move").check()
    expect(player.find("#pages figure")).to_have_count(40)
    assert faults(page) == []
    page.emulate_media(media="print")
    expect(player.game).to_be_hidden()
    expect(player.find("#pages .move")).to_have_count(80)
    assert not player.find("#pages .move").last.evaluate(IS_CUT_OFF)
    # A sheet holds six diagrams at most.
    assert len(re.findall(rb"/Type /Page\b", page.pdf())) >= 7
