"""Game files on the page: opening, searching, choosing and saving."""

import re

from playwright.sync_api import expect

from checkers_core import pdn
from tests.browser.axe import EVERY_RULE, RUN_AXE, add_axe
from tests.browser.coaching import ARCHIVE, SEND
from tests.browser.player import Player
from tests.browser.stage import sabotage


def pick(player, content):
    with player.page.expect_file_chooser() as chooser:
        player.button("Choose a file").click()
    chooser.value.set_files({"name": "club.pdn", "mimeType": "text/plain", "buffer": content})


def test_an_archive_is_listed_searched_and_come_back_to(new_page):
    page = new_page(viewport={"width": 320, "height": 568})
    player = Player(page).open("./#coach=files")
    rows, active = page.get_by_role("option"), player.find('#files-list [aria-selected="true"]')
    pick(player, ARCHIVE.encode("cp1252"))
    expect(player.status).to_have_text("300 games in club.pdn.")
    assert rows.count() < 30
    expect(player.find("#files-count")).to_be_hidden()
    place = player.find("#files-list").bounding_box()
    expect(rows.nth(2)).to_contain_text("Café \u2013 <b>Red</b>")
    add_axe(page)
    assert page.evaluate(RUN_AXE, EVERY_RULE) == []

    player.button("2 with problems").click()
    expect(rows).to_have_count(2)
    rows.nth(1).click()
    expect(player.status).to_contain_text("Russian draughts")
    rows.nth(0).click()
    expect(player.game).to_contain_text("“9-14” is not legal")
    player.button("Back").click()
    player.button("2 with problems").click()

    player.find("#files-search").fill("CAFE 1-0")
    expect(player.find("#files-count")).to_have_text("268 of 300 games")
    expect(player.find("#files-count")).to_be_visible()
    assert player.find("#files-list").bounding_box() == place
    player.press("Enter", "End", "ArrowUp")
    sabotage(page, "throw new Error('out of memory')")
    player.press("Enter")
    expect(player.game).to_have_attribute("data-room", "analysis")
    expect(player.game).to_contain_text("A “note”")

    # A practice game does not lose the way back to the list.
    player.find("#room-more").click()
    player.find("#room-menu").get_by_role("button", name="Play from here").click()
    player.find("#play-out .primary").click()
    player.button("Back to the analysis").click()
    expect(page).to_have_url(re.compile("&from=files$"))
    player.button("Back").click()
    expect(active).to_contain_text("Round 298")
    expect(active).to_be_in_viewport()
    expect(player.find("#files-list")).to_be_focused()

    page.evaluate(SEND, ["drop", "Buy milk"])
    expect(player.status).to_contain_text("No game was found")
    expect(active).to_contain_text("Round 298")

    page.evaluate(SEND, ["drop", ARCHIVE * 200])
    expect(player.find("#files-search")).to_have_value("")
    player.button("Stop").click()
    expect(player.status).to_contain_text("Stopped after")
    player.button("Read on").click()
    expect(player.status).to_have_text("Reading dropped.pdn…")


def test_a_pasted_game_opens_at_once_and_is_saved_whole_even_from_a_frame(new_page, site_url):
    page = new_page()
    host = '<iframe src="./" width="800" height="600"></iframe>'
    page.route("**/host.html", lambda route: route.fulfill(body=host, content_type="text/html"))
    page.goto(f"{site_url}host.html")
    frame = page.frames[1]
    player = Player(frame)
    text = f"Look: 11-15 {{{'long ' * 30_000}}} 22-18 (23-19 {{or}}) 0-1"
    frame.evaluate(SEND, ["paste", text])
    expect(player.game).to_have_attribute("data-room", "analysis")
    player.find("#room-more").click()
    frame.get_by_role("dialog").get_by_role("button", name="Copy or save").click()
    with page.expect_download() as download:
        player.button("Save as a PDN file").click()
    assert download.value.suggested_filename == "checkers.pdn"
    [saved], [pasted] = pdn.read(download.value.path().read_bytes()), pdn.read(text)
    assert (saved.tree, saved.result) == (pasted.tree, "0-1")
    assert frame.get_by_label("The game as PDN").input_value() == pdn.write(saved)
    player.press("Escape")

    player.button("Back").click()
    player.button("Paste text").click()
    page.keyboard.insert_text("9-14 * 10-14 *")
    player.button("Open").click()
    expect(player.status).to_have_text("2 games in the pasted text.")
