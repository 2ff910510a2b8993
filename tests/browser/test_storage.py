"""Storage that fails, two tabs, and the samples of every format. tests/page/storage has the cases that need no page."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from checkers_core import Game
from tests.browser.player import START, Player, skip_pause
from tests.browser.records import FILL_STORAGE, VALUES, finished, open_records, put
from tests.browser.samples.record import POSITION, facts_of
from tests.browser.stage import ONE_JUMP_TO_WIN, release_python, saved_game, state_of, without_python

UNREADABLE = "Some saved data could not be read. It has been left as it is."
LOST_GAME = "Your saved game could not be opened, so this is a new one."
OTHER_TAB = "This game has changed in another tab. Here it is as it stands."
SAMPLES = Path(__file__).parent / "samples"
OPENING = ["11-15", "23-19"]
COUNT_ASKING = "window.asked = 0; navigator.storage.persist = async () => ++window.asked"
MISS_EVENTS = "addEventListener('storage', (event) => window.isDeaf && event.stopImmediatePropagation())"


def samples(kind):
    return {path.name: json.loads(path.read_text(encoding="utf-8")) for path in SAMPLES.glob(f"{kind}-*.json")}


def texts_of(player):
    return player.frame.evaluate("({ ...localStorage })")


@pytest.mark.parametrize("name", samples("links"))
def test_every_sample_link_opens_as_it_was_sent(name):
    links = samples("links")[name]
    assert {code: facts_of(code) for code in links} == {
        code: {"variant": "english", **facts} for code, facts in links.items()
    }


def test_the_first_releases_storage_opens_whole(new_page, site_url):
    texts = samples("storage")["storage-1.json"]["local"]
    page = new_page(storage_state=state_of(site_url, texts), reduced_motion="reduce")
    page.add_init_script(COUNT_ASKING)
    player = Player(page).open()
    own = json.loads(texts[f"checkers:game:{json.loads(texts['checkers:current'])['id']}"])
    assert player.wait_until_ready().wait_for_turn().fen == own["view"]["fen"]
    expect(player.find("html")).to_have_attribute("data-theme", "slate")
    expect(player.status).not_to_contain_text(UNREADABLE)
    assert page.evaluate("asked") == 0

    open_records(player, "History")
    expect(player.find("#past-games strong")).to_have_text(["Lost", "Won"])
    player.find("#past-games button").last.click()
    expect(player.find("#study-moves")).to_contain_text("Red won")
    study = next(key for key in texts if key.startswith("checkers:study:")).split(":")[2]
    player.page.evaluate("(id) => { location.hash = `coach=analysis&study=${id}`; }", study)
    expect(player.find("#study-moves button")).to_have_count(2)
    assert json.loads(texts[f"checkers:study:{study}"])["study"]["start"] == POSITION


def test_what_cannot_be_read_is_told_of_and_kept_and_play_goes_on(new_page, site_url):
    damaged = {
        "checkers:current": '{"version":3,"games":["a"]}',
        "checkers:setting:sound": '{"version":1,"val',
        "checkers:result:a": "",
    }
    player = without_python(new_page(storage_state=state_of(site_url, damaged), reduced_motion="reduce"))
    expect(player.status).to_have_text(UNREADABLE)
    player.cell(9).dispatch_event("click")
    expect(player.status).not_to_have_text(UNREADABLE)
    player.from_menu("Sound").play("11-15").reload()
    player.expect_shown("11-15")
    assert not player.sound_is_on()
    assert damaged.items() <= texts_of(player).items()

    put(player, {"spare:current": {"id": "never-written"}})
    expect(player.reload().status).to_contain_text(LOST_GAME)
    assert player.play("9-13").fen == player.reload().fen != START

    put(player, {"spare:current": {"id": "never-written"}})
    player.open("./?#coach=files")
    expect(player.game).to_have_attribute("data-room", "files")
    expect(player.status).to_contain_text(LOST_GAME)
    player.find("#coach-back").click()
    expect(player.status).to_contain_text("You are Red.")


def test_what_did_not_fit_is_stored_on_leaving_if_there_is_room_by_then(new_page):
    player = without_python(new_page(reduced_motion="reduce"))
    player.page.evaluate(f"localStorage.clear(); ({FILL_STORAGE})(0)")
    expect(player.play("11-15").status).to_contain_text("storage is full")
    player.press("f", "f")
    with player.page.expect_download() as download:
        player.button("Not saved! Export").click()
    assert '"pending":"11-15"' in download.value.path().read_text(encoding="utf-8")
    player.page.evaluate("localStorage.clear()")
    player.reload().expect_shown("11-15")


def test_a_refused_game_is_kept_and_a_full_storage_makes_room_for_a_result(new_page, site_url):
    page = new_page(storage_state=saved_game(site_url, ONE_JUMP_TO_WIN), reduced_motion="reduce")
    page.add_init_script(COUNT_ASKING)
    # In the same tab, since another's writes reach this one only in their own time.
    player = without_python(page)
    refused = {**VALUES["game:going"], "game": {**VALUES["game:going"]["game"], "moves": ["11-19"]}}
    # With no view to give up, only a study that was merely looked at can make room.
    own = {**player.saved(), "view": None, "pending": "14x23"}
    study = {"tags": {}, "start": START, "mustCapture": True, "result": "*", "line": [], "comment": "x" * 2000}
    seen = {"id": "a", "study": study, "place": 0, "bottom": "red", "against": None, "drawPlies": None, "at": 1}
    values = {"game:going": refused, "game:staged": own, "study:a": {**seen, "edited": False}}
    for number in range(1, 20):
        values |= finished(number)
    put(player, values)
    text = texts_of(player)["checkers:game:going"]
    player.page.evaluate(FILL_STORAGE, 0)

    release_python(page)
    expect(player.open("./?#game=going").status).to_contain_text("could not be opened")
    expect(player.find("#end-record")).to_contain_text("20 won")
    texts = texts_of(player)
    assert (texts["checkers:game:going"], page.evaluate("asked")) == (text, 1)
    assert [sum(f":{kind}:" in key for key in texts) for kind in ("result", "past", "study")] == [20, 20, 0]


def test_a_game_that_is_over_gets_its_missing_result_but_not_after_a_reset(new_page, site_url):
    state = saved_game(site_url, ONE_JUMP_TO_WIN, ["14x23"])
    player = without_python(new_page(storage_state=state, reduced_motion="reduce"))
    other = without_python(player.page.context.new_page())
    assert player.results() == [("easy", "win")]
    player.button("See the board").click()
    player.from_menu("Game files").find("#coach-back").click()
    expect(player.game).to_have_attribute("data-phase", "over")
    expect(player.find("#end-card")).to_be_hidden()
    open_records(player).button("Reset records").click()
    player.button("Reset").click()
    expect(other.status).to_have_text(OTHER_TAB)
    assert other.reload().results() == player.reload().results() == []


def test_two_tabs_follow_one_game_and_say_what_gives_way(new_page, site_url):
    page = new_page(storage_state=saved_game(site_url, moves=OPENING), reduced_motion="reduce")
    skip_pause(page)
    page.context.add_init_script(MISS_EVENTS)
    here, there = Player(page).open(), without_python(page.context.new_page())

    there.play("8-11")
    expect(here.status).to_have_text(OTHER_TAB)
    expect(there.game).to_have_attribute("data-phase", "human")
    assert there.fen == here.wait_for_turn().fen
    assert here.saved()["game"]["moves"][:3] == [*OPENING, "8-11"]

    there.page.evaluate("window.isDeaf = true")
    here.button("Undo").click()
    here.expect_shown(*OPENING)
    there.page.wait_for_function("() => localStorage['checkers:game:staged'].includes('\"helped\":true')")
    there.play(str(Game(there.fen).legal_moves[0]))
    expect(there.status).to_have_text("Another tab changed the game first, so your move here was not played.")
    there.expect_shown(*OPENING)
    assert (here.saved()["game"]["moves"], here.saved()["pending"]) == (OPENING, None)

    there.press("n")
    expect(here.status).to_have_text("Another tab has started a different game, and this is it.")
    here.expect_shown()

    # What happens while the coach has the board is told on the way back.
    expect(here.from_menu("Game files").game).to_have_attribute("data-room", "files")
    page.evaluate("addEventListener('storage', () => setTimeout(() => { window.hasHeard = true; }, 100))")
    there.play("9-13")
    page.wait_for_function("() => window.hasHeard")
    here.find("#coach-back").click()
    expect(here.status).to_have_text(OTHER_TAB)


def test_where_the_browser_will_not_keep_the_storage_export_and_installing_are_offered_once(new_page, site_url):
    page = new_page(storage_state=saved_game(site_url, ONE_JUMP_TO_WIN), reduced_motion="reduce")
    page.add_init_script("navigator.storage.persist = async () => false")
    player = Player(page).open(theme="timex")
    player.button("No").wait_for()
    player.press("Escape")
    offer = player.find("#keep")
    expect(offer).to_be_hidden()
    player.play("14x23")
    offer.click()
    expect(player.find("#keep-dialog")).to_contain_text("Add to Home Screen")
    with page.expect_download():
        player.button("Export a copy").click()
    player.press("Escape")
    expect(offer).to_be_hidden()
    assert "checkers:refused:persistence" in player.stored()

    player.button("Rematch").click()
    expect(player.find("#typed")).to_be_focused()
