"""The page before Python has arrived, and in browsers where it never will."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.network import FAILED_LOAD
from tests.browser.player import Player
from tests.browser.stage import saved_game
from tools.build import budgets


@pytest.mark.parametrize(("moves", "move"), [([], "11-15"), (["11-15", "23-19"], "8-11")], ids=["new", "resumed"])
def test_a_move_is_made_before_any_of_the_runtime_arrives(new_page, site_url, moves, move):
    page = new_page(storage_state=saved_game(site_url, moves=moves) if moves else None, reduced_motion="reduce")
    held, arrived = [], []
    page.route("**/*.{gz,xz}", lambda route: held.append(route))  # noqa: PLW0108 - Playwright cannot wrap a built-in
    page.on("response", lambda got: arrived.append(got.url.removeprefix(site_url).split("?")[0] or "index.html"))
    player = Player(page).open(**({} if moves else {"level": "hard"})).play(move)
    expect(player.status).to_have_text("Your move is kept. The computer will answer as soon as it has loaded.")
    expect(player.find("#loading")).to_have_text("Loading the computer player")
    expect(page.get_by_role("progressbar")).to_have_attribute("value", "0")
    player.from_menu("Help")
    expect(player.find("#help-rules h3")).to_be_in_viewport()
    player.press("Escape")
    counted = (*budgets.FIRST_MOVE, budgets.LATER_SCRIPT)
    assert all(url.startswith(counted) for url in arrived), "the first move's budget misses a file"
    assert all(route.request.url.removeprefix(site_url).startswith(budgets.RUNTIME) for route in held)

    for route in held:
        route.continue_()
    assert player.wait_for_turn().saved()["game"]["moves"][:-1] == [*moves, move]
    expect(player.find("#loading")).to_be_hidden()


def test_with_javascript_off_the_page_says_so(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("./")
    expect(page.locator("noscript p")).to_be_in_viewport()
    assert (
        page.locator(".status-box").inner_text()
        == "This game needs JavaScript. Switch it on in your browser’s settings, then reload the page."
    )


def test_a_browser_that_cannot_read_the_script_is_told_it_is_too_old(new_page):
    page = new_page(allow_errors=["Unexpected token"])
    page.route("**/main.*.js", lambda route: route.fulfill(body="a ??? b", content_type="text/javascript"))
    expect(Player(page).open().status).to_have_text(
        "This browser is too old. The game needs Chrome 112, Firefox 113 or Safari 16.4, or later."
    )


def test_the_script_that_says_so_has_no_new_syntax(dist):
    (guard,) = re.findall("<script>(.*?)</script>", (dist / "site" / "index.html").read_text("utf-8"), re.DOTALL)
    assert not re.search(r"=>|`|\?[.?]|\.\.\.|\b(class|async)\b", guard)


def test_a_missing_script_is_not_blamed_on_the_browser(new_page):
    page = new_page(allow_errors=[FAILED_LOAD])
    page.route("**/main.*.js", lambda route: route.fulfill(status=404))
    player = Player(page).open()
    expect(player.status).to_have_text(
        "Part of this page could not be downloaded. Check your connection, then reload it."
    )
    expect(player.game).to_have_attribute("data-engine", "failed")


def test_with_webassembly_off_the_page_says_so(new_page):
    page = new_page()
    page.add_init_script("delete window.WebAssembly")
    expect(Player(page).open().status).to_have_text(
        "The computer player needs WebAssembly, which is switched off in this browser."
    )


def test_the_policy_refuses_other_origins_and_stray_scripts(new_page, host):
    with host() as elsewhere:
        page = new_page(allow_errors=["Content Security Policy"], parent_url=elsewhere)
        page.goto("./")
        assert page.evaluate("url => fetch(url, { mode: 'no-cors' }).then(() => true, () => false)", elsewhere) is False
    page.evaluate("document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran = 1' }))")
    assert page.evaluate("window.ran") is None
