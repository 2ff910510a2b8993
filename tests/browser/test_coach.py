"""The coach arrives on demand, in every edition, and leaves the game as it found it."""

import re
import zipfile

import pytest
from playwright.sync_api import expect

from checkers_core.coach import puzzles
from tests.browser.coaching import PASTE
from tests.browser.network import FAILED_LOAD, missing
from tests.browser.player import WORDS, Player
from tests.browser.stage import hold_python, without_python
from tools.preview import served

BAD_ADDRESSES = {
    "nothing": "does not exist",
    "analysis&from=lessons": "“from” must be “files” or “puzzles”",
    "setup&board=rw": "“board” must be 32 squares",
    "setup&turn=black": "“turn” must be “red” or “white”",
    "puzzles&daily=2027-02-30": "“daily” must be a date",
    "puzzles&daily=20879": "“daily” must be a date",
    "lessons&lesson=fork&step=1.5": "“step” must be the number of a step",
}


def go_to(page, fragment):
    page.evaluate("(fragment) => { location.hash = `coach=${fragment}`; }", fragment)


def test_the_coach_is_fetched_when_first_wanted_and_again_after_a_failure(new_page, network):
    network.policy = "script-src 'self' 'unsafe-inline'"
    player = without_python(new_page(base_url=network.url, allow_errors=[FAILED_LOAD])).play("11-15")
    fen = player.fen
    assert network.requests["coach"] == 0

    network.faults["coach"] = missing
    player.from_menu("Puzzles")
    expect(player.status).to_have_text(WORDS["coach"]["failed"])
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
        expect(player.find("#room-head")).to_have_css("display", "flex")


def test_a_bad_address_is_explained_and_the_game_goes_on(new_page):
    page = new_page()
    hold_python(page)
    player = Player(page).open("./#coach=constructor")
    expect(player.status).to_contain_text("does not exist")
    assert (player.phase, "#" in page.url) == ("human", False)

    for fragment, complaint in BAD_ADDRESSES.items():
        go_to(page, "files")
        expect(player.game).to_have_attribute("data-room", "files")
        go_to(page, fragment)
        expect(player.status).to_contain_text(complaint)
        assert (player.phase, "#" in page.url) == ("human", False)


def test_the_public_names_of_the_address_are_read_and_no_others(new_page):
    """These are kept for ever, as docs/coach.md lists them."""
    page = new_page(reduced_motion="reduce")
    player = Player(page).open()
    puzzle = puzzles.daily(0)

    def expect_place(fen, fragment):
        expect(player.game).to_have_attribute("data-fen", fen)
        expect(page).to_have_url(re.compile(f"#coach={fragment}$"))

    go_to(page, "analysis&fen=W:W19:B9&ownGame=1&review=1&bottom=red&warning=Pay&place=x&saved=x")
    expect_place("W:W19:B9", r"analysis&study=\w+")
    expect(player.status).to_have_text("White to move.")
    study = page.url.split("study=")[1]

    set_up = f"setup&board={'.' * 28}r..W&turn=white&study={study}"
    go_to(page, set_up)
    expect_place("W:WK32:B29", set_up)
    [[_, whites_end], [_, reds_end]] = player.centres(32, 1)
    assert whites_end > reds_end
    player.button("Back").click()
    expect_place("W:W19:B9", f"analysis&study={study}")

    for choice in (f"puzzle={puzzle.id}", "daily=1970-01-01"):
        go_to(page, f"analysis&study={study}&from=puzzles&{choice}")
        expect_place("W:W19:B9", f"analysis&study={study}&from=puzzles&{choice}")
        player.find("#study-setUp").click()
        player.button("Back").click()
        expect_place("W:W19:B9", f"analysis&study={study}&from=puzzles&{choice}")
        player.button("Back").click()
        expect_place(puzzle.game().fen, f"puzzles&{choice}")

    go_to(page, "analysis&study=gone&from=files")
    expect(player.status).to_contain_text("not stored on this device")
    player.button("Back").click()
    expect(page).to_have_url(re.compile("#coach=files$"))

    go_to(page, "lessons&lesson=first-position&step=1&moves=6-2")
    expect(player.find("#lesson")).to_have_attribute("data-state", "mistake")
    expect(page).to_have_url(re.compile("#coach=lessons&lesson=first-position&step=1&moves=6-2"))


def test_the_browsers_back_leads_out_step_by_step_and_a_paste_goes_where_it_belongs(new_page):
    page = new_page()
    player = Player(page).open().from_menu("Lessons")
    page.get_by_role("button", name="The fork").click()
    expect(player.find("#room-title")).to_have_text("The fork")
    page.go_back()
    expect(player.find("#room-title")).to_have_text("Lessons")
    page.go_back()
    expect(player.button("New game")).to_be_visible()

    page.evaluate(PASTE, "my shopping list")
    expect(player.status).to_have_text(WORDS["coach"]["nothingPasted"])
    for fen, text in {"B:W18:B9": " B:W18:B9\n", "W:W19:B9": f"{page.url}#coach=analysis&fen=W:W19:B9"}.items():
        page.evaluate(PASTE, text)
        expect(player.find("#game[data-room=analysis]")).to_have_attribute("data-fen", fen)
