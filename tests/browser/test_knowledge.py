"""The engine's data, which arrives after the game is playable, and the levels that need it."""

import pytest
from playwright.sync_api import expect

from checkers_core import Game, probe
from tests.browser.network import FAILED_LOAD, FIRST_RETRY_MS, corrupted, hung_up, in_quarters, missing, skip_python
from tests.browser.player import START, Player, skip_pause
from tests.browser.stage import saved_game

ENGLISH, RUSSIAN = "knowledge-english", "knowledge-russian"
WAITING = "The computer needs more data for this move, and will play once it has loaded."
MISSING = "The top levels’ data did not load: a file is missing."
# No book has this, and no jump is near, so a reply to 4-8 takes a search.
OUT_OF_BOOK = "B:W21,25,26,27,28,30,31,32:B1,2,3,4,6,7,9,12"
DOUBLE_CORNER = "W:WK28,K32:BK1"
# The key is the page's own doing, so that it falls within the search however slow the test's driver is.
NEW_GAME_DURING_THE_SEARCH = """window.codes = [];
window.Worker = class extends Worker {
  constructor(url) {
    super(url);
    codes.push("new worker");
    this.addEventListener("message", ({ data }) => {
      const { id, error } = JSON.parse(data.json ?? "{}");
      if (id && id === this.searchId) codes.push(error?.code);
    });
  }
  postMessage(message) {
    super.postMessage(message);
    const { id, type } = JSON.parse(message.json ?? "{}");
    if (type !== "decide") return;
    this.searchId = id;
    setTimeout(() => document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "n", bubbles: true })));
  }
};"""
# The worker never gets the request, so it is still open when the tab is hidden.
HEAR_PONDERING = """window.pondered = [];
navigator.getBattery = async () => ({ charging: window.charging });
window.Worker = class extends Worker {
  postMessage(message) {
    const { id, type, game } = JSON.parse(message.json ?? "{}");
    if (message.type === "stop" && message.id === this.ponderId) pondered.push("stopped");
    if (type !== "ponder" || game.moves.length === 0) return super.postMessage(message);
    this.ponderId = id;
    pondered.push(game.moves.length);
  }
};"""
HOLD_RETRIES = f"""window.retries = [];
const setTimer = window.setTimeout;
window.setTimeout = (action, delay, ...rest) =>
  delay > 0 && delay % {FIRST_RETRY_MS} === 0 ? retries.push(action) && 0 : setTimer(action, delay, ...rest);"""
COUNT_CHANGES_AND_RETRY = """window.changes = 0;
const all = { subtree: true, childList: true, characterData: true };
new MutationObserver(() => changes++).observe(document.querySelector("#status"), all);
retries.pop()();"""
HIDE = """Object.defineProperty(document, "hidden", { value: true });
document.dispatchEvent(new Event("visibilitychange"));"""


@pytest.fixture
def arrive(new_page, network):
    def player_at(level, start, moves=(), script=""):
        state = saved_game(network.url, start, moves, level)
        page = new_page(base_url=network.url, storage_state=state, allow_errors=[FAILED_LOAD], reduced_motion="reduce")
        skip_pause(page)
        page.add_init_script(script)
        return Player(page).open()

    return player_at


def moves_made(player):
    return player.wait_for_turn().saved()["game"]["moves"]


def test_an_ending_waits_through_each_failure_for_the_tables_and_shows_how_much_has_come(arrive, network):
    network.faults[ENGLISH] = corrupted
    player = arrive("hard", DOUBLE_CORNER)
    expect(player.status).to_contain_text("a file is damaged")
    network.faults[ENGLISH] = hung_up
    player.button("Try again").click()
    expect(player.status).to_contain_text("need a connection")

    network.faults[ENGLISH] = in_quarters
    player.button("Try again").click()
    expect(player.status).to_have_text(WAITING)
    expect(player.find("#loading")).to_have_text("Loading openings and endings")
    for share in (0.25, 0.5, 0.75):
        player.page.wait_for_function("(share) => Math.abs(progress.position - share) < 0.006", arg=share)
        assert (player.game.get_attribute("data-engine"), player.saved()["game"]["moves"]) == ("ready", [])
        network.proceed.release()

    assert probe(Game(player.wait_for_turn().fen).position) == "loss"
    expect(player.find("#loading, #retry")).to_have_count(0)
    assert [network.requests[stem] for stem in (ENGLISH, "python")] == [3, 1]


def test_a_retry_that_nobody_asked_for_leaves_the_status_line_alone_until_it_succeeds(arrive, network):
    network.faults[ENGLISH] = missing
    player = arrive("hard", DOUBLE_CORNER, script=HOLD_RETRIES)
    expect(player.status).to_contain_text("a file is missing")
    player.page.evaluate(COUNT_CHANGES_AND_RETRY)
    player.page.wait_for_function("retries.length > 0")
    assert (network.requests[ENGLISH], player.page.evaluate("changes")) == (2, 0)

    del network.faults[ENGLISH]
    player.page.evaluate("retries.pop()()")
    assert len(moves_made(player)) == 1


def test_the_coach_says_that_it_is_loading_until_its_first_screen(new_page):
    page = new_page()
    skip_python(page)
    player = Player(page).open("./#coach=files")
    expect(player.game).to_have_attribute("data-engine", "ready")
    expect(player.status).to_have_text("Loading…")


def test_a_forced_move_and_the_lower_levels_play_on_without_it(arrive, network):
    network.faults[ENGLISH] = missing
    player = arrive("master", START, ["12-16", "23-18"]).play("16-19")
    assert moves_made(player)[-1] == "24x15"
    expect(player.start_game("Master").play("11-15").status).to_contain_text(MISSING)
    for level in ("Easy", "Medium", "Hard"):
        expect(player.start_game(level).game).to_have_attribute("data-fen", START)
        assert len(moves_made(player.play("11-15"))) == 2
        expect(player.status).not_to_contain_text(MISSING)
        expect(player.find("#knowledge-note")).to_have_text(MISSING)

    network.faults.clear()
    player.button("Try again").click()
    expect(player.game).to_have_attribute("data-knowledge", "ready")
    expect(player.find("#knowledge-note")).to_be_empty()
    assert len(moves_made(player)) == 2, "the abandoned request has come back"


def test_only_the_rule_set_on_the_board_is_fetched_and_each_fails_alone(new_page, network):
    def fetched():
        return {stem: count for stem, count in network.requests.items() if stem.startswith("knowledge")}

    network.faults[ENGLISH] = missing
    page = new_page(base_url=network.url, allow_errors=[FAILED_LOAD], reduced_motion="reduce")
    skip_pause(page)
    player = Player(page).open(variant="russian", level="expert")
    assert (len(moves_made(player.play("22-18"))), fetched()) == (2, {RUSSIAN: 1})

    expect(player.start_game("English").find("#knowledge-note")).to_have_text(MISSING)
    expect(player.game).to_have_attribute("data-knowledge", "failed")
    expect(player.start_game("Russian").game).to_have_attribute("data-knowledge", "ready")
    assert (len(moves_made(player.play("22-18"))), fetched()) == (2, {RUSSIAN: 1, ENGLISH: 1})


def test_a_new_game_stops_masters_search_and_keeps_the_worker(arrive):
    player = arrive("master", OUT_OF_BOOK, script=NEW_GAME_DURING_THE_SEARCH)
    expect(player.game).to_have_attribute("data-knowledge", "ready")
    player.pick(4, 8)
    player.page.wait_for_function("() => codes.length > 1")
    assert (player.page.evaluate("codes"), player.fen, moves_made(player)) == (["new worker", "stopped"], START, [])


def test_master_ponders_on_the_players_turn_only_on_mains_power_and_until_the_tab_is_hidden(arrive):
    player = arrive("master", START, script=HEAR_PONDERING)
    expect(player.game).to_have_attribute("data-knowledge", "ready")
    player.play("11-15").wait_for_turn()
    player.page.evaluate("window.charging = true")
    player.start_game("Master").play("11-15")
    player.page.wait_for_function("() => pondered.includes(2)")
    assert player.page.evaluate("pondered") == [2]
    player.page.evaluate(HIDE)
    player.page.wait_for_function("() => pondered.length > 1")
    assert player.page.evaluate("pondered") == [2, "stopped"]
