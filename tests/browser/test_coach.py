"""The second script arrives after the board, in every edition, and the coach leaves the game as it found it."""

import zipfile

import pytest
from playwright.sync_api import expect

from tests.browser.coaching import PASTE
from tests.browser.network import FAILED_LOAD, missing
from tests.browser.player import Player
from tests.browser.stage import without_python
from tools.preview import served


def go_to(page, fragment):
    page.evaluate("(fragment) => { location.hash = `coach=${fragment}`; }", fragment)


def test_the_second_script_is_fetched_again_after_a_failure(new_page, network):
    network.policy = "script-src 'self' 'unsafe-inline'"
    network.faults["later"] = missing
    player = without_python(new_page(base_url=network.url, allow_errors=[FAILED_LOAD])).play("11-15")
    fen = player.fen
    player.button("More").click()
    expect(player.status).to_contain_text("could not be downloaded")
    assert player.fen == fen

    network.faults.clear()
    player.from_menu("Puzzles")
    expect(player.game).to_have_attribute("data-room", "puzzles")
    expect(player.button("New game")).to_be_hidden()
    player.press("n", "u")
    expect(player.reload().game).to_have_attribute("data-room", "puzzles")

    player.button("Back to the game").click()
    expect(player.game).to_have_attribute("data-fen", fen)
    assert player.saved()["pending"] == "11-15"
    assert "#" not in player.page.url


@pytest.mark.parametrize("page", ["index.html", "checkers.html"])
def test_the_portal_and_the_single_file_carry_the_coach(new_page, dist, tmp_path, page):
    with zipfile.ZipFile(dist / "checkers-portal.zip") as portal:
        portal.extractall(tmp_path)
    (tmp_path / "checkers.html").write_bytes((dist / "checkers.html").read_bytes())
    with served(tmp_path) as url, new_page(base_url=url) as tab:
        player = Player(tab).open(f"{page}#coach=lessons")
        expect(player.find("#coach-head")).to_have_css("display", "flex")


def test_the_browsers_back_leads_out_step_by_step_and_a_paste_goes_where_it_belongs(new_page):
    page = new_page()
    player = Player(page).open().from_menu("Lessons")
    page.get_by_role("button", name="The fork").click()
    expect(player.find("#coach-title")).to_have_text("The fork")
    page.go_back()
    expect(player.find("#coach-title")).to_have_text("Lessons")
    page.go_back()
    expect(player.button("New game")).to_be_visible()

    for fragment, complaint in {"constructor": "does not exist", "setup&turn=black": "“turn” must be"}.items():
        go_to(page, fragment)
        expect(player.status).to_contain_text(complaint)
        assert (player.phase, "#" in page.url) == ("human", False)

    page.evaluate(PASTE, "my shopping list")
    expect(player.status).to_have_text("The pasted text holds no game, position or link.")
    for fen, text in {"B:W18:B9": " B:W18:B9\n", "W:W19:B9": f"{page.url}#coach=analysis&fen=W:W19:B9"}.items():
        page.evaluate(PASTE, text)
        expect(player.find("#game[data-room=analysis]")).to_have_attribute("data-fen", fen)
