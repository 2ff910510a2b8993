"""The Records dialog: tallies, past games, export, import and reset."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.records import FILL_STORAGE, SAMPLE, VALUES, export_of, finished, open_records, put, show_tab
from tests.browser.stage import saved_game, without_python

ALL_ADDED = "Added 2 results, 2 past games, 1 game in progress, and 1 setting."
GOING = VALUES["game:going"]
AS_VERSION_2 = {
    "format": "checkers-export",
    "version": 2,
    "values": VALUES
    | {"game:going": GOING | {"game": GOING["game"] | {"version": 2, "variant": "english"}}}
    | {key: VALUES[key] | {"variant": "english"} for key in ("result:first", "result:second")},
}
"""The sample, which is of version 1, as it is exported again."""


def import_file(player, content):
    """Gives what the page says of it."""
    file = {"name": "a.json", "mimeType": "application/json", "buffer": content.encode()}
    player.frame.set_input_files("#import-file", file)
    player.frame.wait_for_function("() => !/^Checking/.test(document.querySelector('#transfer-news').textContent)")
    return player.find("#transfer-news").text_content()


def exported(player):
    with player.page.expect_download() as download:
        player.find("#export").click()
    return download.value.path().read_text(encoding="utf-8")


def ours(player):
    return player.frame.evaluate("Object.entries(localStorage).filter(([key]) => /^checkers/.test(key)).sort()")


def going_with(*moves):
    return {"game:going": {**GOING, "game": {**GOING["game"], "moves": moves}}}


def test_a_file_is_imported_whole_or_not_at_all_and_is_exported_again(new_page, tmp_path):
    player = open_records(Player(new_page(reduced_motion="reduce")).open().wait_until_ready(), "History")
    expect(player.find("#records-empty")).to_be_visible()
    before = ours(player)
    for content, cause in [
        (SAMPLE[:-40], "The file is cut short. Export it or copy it again."),
        (export_of(VALUES | going_with("1-32")), "The file is damaged at “game:going”. Export it again."),
        (export_of({**VALUES, "daily:<b>": None}), "The file is damaged at “daily:<b>”. Export it again."),
        (export_of({"medal:gold": {}}), "The file comes from a newer release. Update the game, then try again."),
    ]:
        assert import_file(player, content) == f"{cause} Nothing was changed."
    big = tmp_path / "big.json"
    big.write_text(SAMPLE.ljust(20_000_001))
    player.find("#import-file").set_input_files(big)
    expect(player.find("#transfer-news")).to_contain_text("over the limit of 20 MB")
    player.frame.evaluate(FILL_STORAGE, 600)
    assert import_file(player, SAMPLE) == "The browser’s storage has no room for all of the file. Nothing was changed."
    assert ours(player) == before
    player.frame.evaluate("Object.keys(localStorage).forEach((key) => /^filler/.test(key) && delete localStorage[key])")

    assert import_file(player, SAMPLE) == ALL_ADDED
    expect(player.find("#records-empty")).to_be_hidden()
    player.expect_shown("9-14", "22-18")
    expect(player.find("#plate-far")).to_contain_text("Hard")
    rows = player.find("#past-games > li")
    expect(rows).to_contain_text(["LostHard, as White · With help", "WonEasy, as Red"])
    assert rows.last.locator("time").get_attribute("datetime") == "2026-01-02T12:00:00.000Z"
    expect(rows.last.locator("ol")).to_be_hidden()
    rows.last.locator("summary").click()
    expect(rows.last.locator("ol")).to_have_text("c3-d4 d6-c5", use_inner_text=True)
    assert import_file(player, SAMPLE) == "The file holds nothing to add."
    assert json.loads(exported(player)) == AS_VERSION_2

    assert import_file(player, export_of(going_with("11-15", "23-19"))) == "Added 1 game in progress."
    player.expect_shown("9-14", "22-18")
    resigned = {"ending": {"reason": "resignation", "side": "red"}, "moves": "9emi"}
    ended = {
        "past:going": {"game": {"seed": 1, "players": GOING["game"]["players"], **resigned}},
        "result:going": {**VALUES["result:second"], "helped": False, "plies": 2},
    }
    assert import_file(player, export_of(ended)) == "Added 1 result and 1 past game."
    expect(player.game).to_have_attribute("data-phase", "over")
    expect(rows).to_have_count(3)


def test_help_and_pages_with_5000_games_and_a_reset_that_takes_only_those(new_page, site_url):
    state = saved_game(site_url, moves=["11-15", "23-19"])
    player = without_python(new_page(storage_state=state, reduced_motion="reduce"))
    before = ours(player)
    results = ["win", "win", "win", "draw", "loss", "win", "helped", "win"]
    values = finished(0, level="<b>old</b>")
    for number in range(1, 5000 - len(results)):
        values |= finished(number, "loss", level="master")
    for number, result in enumerate(results, 5000):
        values |= finished(number, "loss", helped=True) if result == "helped" else finished(number, result)
    put(player, values)
    open_records(player.reload())

    easy = player.find("#level-records [data-level=easy]")
    expect(easy.locator("p")).to_have_text(["5 won · 1 lost · 1 drawn", "With help: 0 won · 1 lost · 0 drawn"])
    won, lost, drawn = easy.locator(".swatch").evaluate_all("(all) => all.map((share) => share.clientWidth)")
    assert won > 4 * lost == pytest.approx(4 * drawn, abs=4)

    shown = show_tab(player, "History").find("#past-games strong")
    expect(shown).to_have_text(["Won", "Lost", "Won", "Lost", "Drawn", "Won", "Won", "Won", "Lost", "Lost"])
    player.find("#past-older").click()
    expect(shown).to_have_text(["Lost"] * 10)
    player.find("#past-page").select_option(label="4991–5000 of 5000")  # noqa: RUF001
    expect(player.find("#past-games summary").last).to_contain_text("<b>old</b>")
    expect(player.find("#past-older")).to_be_disabled()

    player.button("Reset records").click()
    player.button("Keep them").click()
    expect(player.find("#plate-near")).to_contain_text("5 won")
    player.button("Reset records").click()
    player.button("Reset").click()
    expect(player.find("#records-empty")).to_be_visible()
    expect(player.find("#export")).to_be_focused()
    expect(player.find("#plate-near")).to_contain_text("0 won")
    assert [key for key, _ in ours(player)] == [key for key, _ in before]


def test_each_rule_set_has_its_own_records(new_page):
    player = Player(new_page(reduced_motion="reduce"))
    russian = {"variant": "russian", "seed": 1, "players": {"red": "human", "white": "easy"}, "moves": "mibf"}
    russian["ending"] = {"reason": "resignation", "side": "red"}
    put(player.open(), finished(1) | finished(2, "loss", variant="russian") | {"past:n2": {"game": russian}})
    expect(player.open(variant="russian", level="easy").find("#plate-near")).to_contain_text("0 won · 1 lost")
    player.wait_until_ready().button("New game").click()
    for name, tally, beaten in [("English", "1 won · 0 lost", 1), ("Russian", "0 won · 1 lost", 0)]:
        player.choice(name).click()
        expect(player.find("#introduction")).to_contain_text(tally)
        expect(player.find(".beaten")).to_have_count(beaten)
    player.press("Escape")

    expect(open_records(player).find("dialog:modal .choice strong")).to_have_text(["English", "Russian"])
    expect(player.find("#level-records")).to_contain_text("0 won · 1 lost")
    lowered = int(player.find("#records-rating .figure").text_content())
    player.choice("English").click()
    expect(player.find("#level-records")).to_contain_text("1 won · 0 lost")
    assert lowered < 600 < int(player.find("#records-rating .figure").text_content())

    row = show_tab(player, "History").find("#past-games > li").first
    expect(row).to_contain_text("Easy, as BlackRussian")
    expect(row.locator("ol")).to_have_text("c3-d4 f6-e5")
    row.get_by_role("button", name="Review").click()
    expect(player.find("#study-moves")).to_contain_text("f6-e5")


def test_a_sandboxed_frame_imports_for_the_visit_and_offers_the_export_as_text(new_page, site_url):
    # Playwright's way of blocking service workers throws in a sandbox.
    page = new_page(service_workers="allow", reduced_motion="reduce", allow_errors=["Download is disallowed"])
    page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw new DOMException(); } })")
    frame = '<iframe src="./?embed=1" sandbox="allow-scripts allow-same-origin" width="600" height="600"></iframe>'
    page.route("**/host.html", lambda route: route.fulfill(body=frame, content_type="text/html"))
    page.goto(f"{site_url}host.html")
    player = open_records(Player(page.frames[1]))
    assert import_file(player, SAMPLE) == f"{ALL_ADDED} It is kept only until this page closes."
    player.expect_shown("9-14", "22-18")
    player.find("#export").click()
    expect(player.find("#transfer-news")).to_contain_text("may block downloads")
    expect(player.button("Copy the text")).to_be_visible()
    assert json.loads(player.find("#export-text").input_value()) == AS_VERSION_2
