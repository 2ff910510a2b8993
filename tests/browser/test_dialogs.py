"""Help and sharing."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.stage import ONE_JUMP_TO_WIN, PUBLIC_URL, publish, saved_game, without_python

INVITATION = "Come and play checkers against the computer."
HAS_DIAGRAMS = """() => {
  const colours = [...document.querySelectorAll("#help-dialog canvas")].map((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
  });
  return colours.length > 0 && Math.min(...colours) > 100;
}"""


@pytest.fixture
def published_page(new_page, site_url):
    """Opens a page whose build was given a public address."""

    def open_page(**options):
        page = new_page(**options)
        publish(page, site_url)
        return page

    return open_page


def open_share(page):
    return without_python(page).from_menu("Share")


def test_the_page_has_a_title_a_description_and_an_icon(new_page):
    page = without_python(new_page()).page
    expect(page).to_have_title("Checkers: play draughts against the computer or a friend")
    expect(page.locator("meta[name=description]")).to_have_attribute("content", re.compile("^Play checkers, "))
    page.evaluate("Object.assign(new Image(), { src: document.querySelector('link[rel=icon]').href }).decode()")


def test_help_has_diagrams_topics_and_answers(new_page):
    player = without_python(new_page(viewport={"width": 360, "height": 640}, reduced_motion="reduce"))
    player.from_menu("Help")
    player.page.wait_for_function(HAS_DIAGRAMS)
    for topic in ["About", "Rules", "Controls", "Levels", "Tips", "Questions"]:
        player.button(topic).click()
        expect(player.find(f"#help-{topic.lower()} h3")).to_be_in_viewport()
    expect(player.button("English")).to_have_attribute("aria-pressed", "true")
    player.button("International").click()
    expect(player.find("#help-rules")).to_contain_text("20 pieces")
    player.page.wait_for_function(HAS_DIAGRAMS)
    answer = player.find("details").filter(has_text="Do I have to jump?").locator("p").first
    expect(answer).to_be_hidden()
    player.page.get_by_text("Do I have to jump?").click()
    expect(answer).to_be_visible()


def test_a_dialog_keeps_the_games_keys_and_closes_in_three_ways(new_page):
    player = without_python(new_page(reduced_motion="reduce"))
    for close in [lambda: player.press("Escape"), player.button("Close").click, lambda: player.page.mouse.click(2, 2)]:
        player.from_menu("Help")
        player.press("m")
        close()
        expect(player.find("#help-dialog")).to_be_hidden()
        expect(player.button("More")).to_be_focused()
    assert player.sound_is_on()


def test_the_new_game_sheet_opens_on_the_current_level_and_follows_the_arrow_keys(new_page):
    player = without_python(new_page(viewport={"width": 480, "height": 260}, reduced_motion="reduce"))
    player.button("New game").click()
    current = player.choice("Dozy")
    expect(current.get_by_role("radio", checked=True)).to_be_focused()
    expect(current).to_be_in_viewport(ratio=0.95)

    for keys, name in [(["ArrowRight"], "Hasty"), (["ArrowUp"] * 2, "By link"), (["ArrowDown"], "Dozy")]:
        player.press(*keys)
        expect(player.choice(name).get_by_role("radio", checked=True)).to_be_focused()
        expect(player.choice(name)).to_be_in_viewport(ratio=0.95)


def test_the_link_can_be_shared_copied_and_posted(published_page):
    page = published_page(permissions=["clipboard-read", "clipboard-write"])
    page.add_init_script("navigator.canShare = () => true; navigator.share = async (data) => { window.shared = data; }")
    player = open_share(page)
    player.button("Share…").click()
    assert page.evaluate("shared") == {
        "title": "Checkers",
        "text": INVITATION,
        "url": PUBLIC_URL,
    }

    player.button("Copy link").click()
    expect(player.find("#share-field-note")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()") == PUBLIC_URL

    post = page.get_by_role("link", name="Post on X")
    expect(post).to_have_attribute("target", "_blank")
    address = urlsplit(post.get_attribute("href"))
    assert (address.hostname, parse_qs(address.query)) == (
        "x.com",
        {"text": [INVITATION], "url": [PUBLIC_URL]},
    )


def test_a_win_is_boasted_of(published_page, site_url):
    player = open_share(published_page(storage_state=saved_game(site_url, ONE_JUMP_TO_WIN, ["14x23"], "hard")))
    expect(player.find("#share-text")).to_have_text("I beat the computer at checkers on Hard. Can you?")


def test_a_private_address_is_never_shared(new_page):
    player = open_share(new_page())
    expect(player.find("#share-text")).to_have_text(
        "This copy of the game has no public address, so there is no link that a friend could open."
    )
    expect(player.find("#share-field")).to_have_value(INVITATION)
    assert parse_qs(urlsplit(player.find("#share-post").get_attribute("href")).query).keys() == {"text"}


def test_with_no_share_sheet_and_no_clipboard_the_link_is_selected(published_page):
    page = published_page()
    page.add_init_script("navigator.canShare = () => false; delete Navigator.prototype.clipboard")
    player = open_share(page)
    expect(player.find("#share-field-share")).to_be_hidden()
    player.button("Copy link").click()
    expect(player.find("#share-field-note")).to_have_text(
        "The browser did not allow copying. The text is selected, ready for you to copy."
    )
    assert page.evaluate("getSelection().toString()") == PUBLIC_URL


def test_a_dialog_that_the_browser_closes_can_be_opened_again(new_page):
    player = without_python(new_page())
    player.button("More").click()
    player.find("#menu-dialog").evaluate("(menu) => menu.close()")
    expect(player.find("#menu-dialog")).not_to_be_attached()
    expect(player.from_menu("Settings").find("#settings-dialog")).to_be_visible()


def test_a_new_game_keeps_the_last_one_until_it_is_deleted(new_page, site_url):
    player = without_python(new_page(storage_state=saved_game(site_url, moves=["11-15", "23-19"])))
    player.start_game("By link").play("9-13").reload().from_menu("Games")
    rows = player.find("#kept-games .game")
    expect(rows).to_contain_text(["By link Your friend’s move.", "Easy Your move."])
    rows.last.click()
    player.expect_shown("11-15", "23-19")

    player.from_menu("Games").find("#kept-games .close").first.click()
    player.button("Delete").click()
    expect(rows).to_contain_text(["Easy"])
    assert [key for key in player.stored() if ":game:" in key] == ["checkers:game:staged"]
