"""The records sheet: tallies, past games, export, import and reset."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import WORDS, Player
from tests.browser.records import FILL_STORAGE, SAMPLE, VALUES, export_of, finished, open_records
from tests.browser.stage import hold_python, saved_game, without_python

TRANSFER = WORDS["transfer"]
ALL_ADDED = "Added 2 results, 2 past games, 1 game in progress, and 1 setting."
NEXT_NEWS = """() => new Promise((resolve) => {
  const news = document.querySelector("#transfer-news");
  const look = () => news.textContent && resolve(news.textContent);
  new MutationObserver(look).observe(news, { childList: true });
  look();
})"""


def import_file(player, content):
    data = content.encode() if isinstance(content, str) else content
    player.frame.evaluate("document.querySelector('#transfer-news').replaceChildren()")
    player.frame.set_input_files("#import-file", {"name": "a.json", "mimeType": "application/json", "buffer": data})
    return player.frame.evaluate(NEXT_NEWS)


def ours(player):
    return player.frame.evaluate("Object.entries(localStorage).filter(([key]) => /^checkers/.test(key)).sort()")


@pytest.fixture
def newcomer(new_page):
    return open_records(without_python(new_page(reduced_motion="reduce")))


@pytest.fixture
def in_mid_game(new_page, site_url):
    state = saved_game(site_url, moves=["11-15", "23-19"])
    return open_records(without_python(new_page(storage_state=state, reduced_motion="reduce")))


def exported(player):
    with player.page.expect_download() as download:
        player.find("#export").click()
    return download.value.path().read_text(encoding="utf-8")


def test_the_sample_opens_whole_doubles_nothing_and_is_exported_as_it_came(newcomer):
    expect(newcomer.find("#records-empty")).to_be_visible()
    assert import_file(newcomer, SAMPLE) == ALL_ADDED
    expect(newcomer.find("#records-empty")).to_be_hidden()
    assert newcomer.saved()["game"]["id"] == "going"
    expect(newcomer.find("#plate-far")).to_contain_text("Hard")

    rows = newcomer.find("#past-games > li")
    expect(rows).to_contain_text(["LostHard, as White, with help", "WonEasy, as Red"])
    assert rows.last.locator("time").get_attribute("datetime") == "2026-01-02T12:00:00.000Z"
    expect(rows.last.locator("ol")).to_be_hidden()
    rows.last.locator("summary").click()
    expect(rows.last.locator("ol")).to_have_text("c3-d4 d6-c5", use_inner_text=True)

    assert import_file(newcomer, SAMPLE) == TRANSFER["nothingNew"]
    assert exported(newcomer) == SAMPLE


def test_a_game_under_way_moves_to_another_device_without_its_view(in_mid_game, new_page):
    text = exported(in_mid_game)
    assert json.loads(text)["values"]["game:staged"].keys() == {"game", "pending", "counted"}
    other = open_records(Player(new_page(reduced_motion="reduce")).open().wait_until_ready())
    assert import_file(other, text) == "Added 1 game in progress."
    other.expect_shown("11-15", "23-19")
    assert [key for key in other.stored() if key.startswith("checkers:game:")] == ["checkers:game:staged"]


def test_what_is_here_stands_and_a_reset_asks_and_takes_only_the_records(in_mid_game):
    player = in_mid_game
    before = player.stored()
    assert import_file(player, SAMPLE) == f"Added 2 results, 2 past games, and 1 setting. {TRANSFER['gameWaits']}"
    imported = player.stored()
    assert before.items() <= imported.items()
    expect(player.find("#plate-near")).to_contain_text("1 won")

    rival = {
        "result:first": {**VALUES["result:first"], "result": "loss"},
        "game:first": {**VALUES["game:going"], "game": {**VALUES["game:going"]["game"], "id": "first"}},
        "game:staged": {**VALUES["game:going"], "game": {**VALUES["game:going"]["game"], "id": "staged"}},
        "setting:labels": {"value": "numbers"},
    }
    assert import_file(player, export_of(rival)) == f"{TRANSFER['nothingNew']} {TRANSFER['gameWaits']}"
    player.button("Reset records").click()
    player.button("Keep them").click()
    assert player.stored() == imported

    player.button("Reset records").click()
    player.button("Reset").click()
    expect(player.find("#records-empty")).to_be_visible()
    expect(player.find("#export")).to_be_focused()
    expect(player.find("#plate-near")).to_contain_text("0 won")
    assert player.stored().keys() == {*before, "checkers:setting:labels"}


def test_streaks_help_and_pages_with_5000_games(newcomer):
    results = ["win", "win", "win", "draw", "loss", "win", "helped", "win"]
    values = finished(0, level="<b>old</b>")
    for number in range(1, 5000 - len(results)):
        values |= finished(number, "loss", level="master")
    for number, result in enumerate(results, 5000):
        values |= finished(number, "loss", helped=True) if result == "helped" else finished(number, result)
    assert import_file(newcomer, export_of(values)) == "Added 5000 results and 5000 past games."

    easy = newcomer.find("#level-records [data-level=easy]")
    expect(easy.locator("span, p")).to_have_text(
        ["5 won · 1 lost · 1 drawn", "Wins in a row: 2 now, 3 at best", "With help: 0 won · 1 lost · 0 drawn"]
    )
    won, lost, drawn = easy.locator(".swatch").evaluate_all("(all) => all.map((share) => share.clientWidth)")
    assert won > 4 * lost == pytest.approx(4 * drawn, abs=4)

    shown = newcomer.find("#past-games strong")
    expect(shown).to_have_text(["Won", "Lost", "Won", "Lost", "Drawn", "Won", "Won", "Won", "Lost", "Lost"])
    newcomer.find("#past-older").click()
    expect(shown).to_have_text(["Lost"] * 10)
    newcomer.find("#past-page").select_option(label="4991–5000 of 5000")  # noqa: RUF001
    expect(newcomer.find("#past-games summary").last).to_contain_text("<b>old</b>")
    expect(newcomer.find("#past-older")).to_be_disabled()


def test_a_file_that_cannot_be_used_names_the_cause_and_changes_nothing(newcomer, tmp_path):
    causes = TRANSFER["causes"]
    before = ours(newcomer)
    for content, cause in [
        (SAMPLE[:-40], causes["cutShort"]),
        (export_of({**VALUES, "result:<b>": None}), causes["badEntry"].format(key="result:<b>")),
    ]:
        assert import_file(newcomer, content) == f"{cause} Nothing was changed."
    big = tmp_path / "big.json"
    big.write_text(SAMPLE.ljust(20_000_001))
    newcomer.find("#import-file").set_input_files(big)
    expect(newcomer.find("#transfer-news")).to_contain_text("over the limit of 20 MB")

    newcomer.frame.evaluate(FILL_STORAGE, 600)
    assert import_file(newcomer, SAMPLE) == f"{causes['full']} Nothing was changed."
    assert ours(newcomer) == before


def test_a_sandboxed_frame_offers_the_text_and_claims_no_download(new_page, site_url):
    # Playwright's way of blocking service workers throws in a sandbox.
    page = new_page(service_workers="allow", reduced_motion="reduce", allow_errors=["Download is disallowed"])
    hold_python(page)
    frame = '<iframe src="./?embed=1" sandbox="allow-scripts allow-same-origin" width="600" height="600"></iframe>'
    page.route("**/host.html", lambda route: route.fulfill(body=frame, content_type="text/html"))
    page.goto(f"{site_url}host.html")
    player = open_records(Player(page.frames[1]))
    import_file(player, SAMPLE)
    player.find("#export").click()
    expect(player.find("#transfer-news")).to_contain_text("may block downloads")
    expect(player.find("#export-copy")).to_be_visible()
    assert json.loads(player.find("#export-text").input_value()) == json.loads(SAMPLE)
