"""The engine's data, which arrives after the game is playable, and the levels that need it."""

import json

import pytest
from playwright.sync_api import expect

from checkers_core import Game, probe
from tests.browser.network import FAILED_LOAD, corrupted, hung_up, in_quarters, missing
from tests.browser.player import START, WORDS, Player
from tests.browser.stage import ONE_JUMP_TO_WIN, sabotage, saved_game

PATTERNS, ENDGAMES, BOOK = (f"knowledge-{name}" for name in ("patterns", "endgames", "book"))
CAUSES = WORDS["knowledge"]["causes"]
WAITING = WORDS["status"]["needsKnowledge"]
# No book has this, and no jump is near, so a reply to 4-8 takes a search.
OUT_OF_BOOK = "B:W21,25,26,27,28,30,31,32:B1,2,3,4,6,7,9,12"
DOUBLE_CORNER = "W:WK28,K32:BK1"
WATCH_WORKERS = """{
  window.workers = [];
  window.refusals = [];
  const replies = new Set();
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      workers.push(this);
      this.addEventListener("message", ({ data }) => {
        const { id, error } = JSON.parse(data.json ?? "{}");
        if (error && replies.has(id)) refusals.push(error.code);
      });
    }
    postMessage(message) {
      const { id, type } = JSON.parse(message.json ?? "{}");
      if (type === "reply") {
        replies.add(id);
        window.onReply?.();
      }
      if (message.type !== "knowledge" || !window.losesKnowledge) super.postMessage(message);
    }
  };
}"""
# The clicks are the page's own, so that they fall within the search however slow the test's driver is.
CLICK_DURING_THE_SEARCH = """(selectors) => {
  window.onReply = async () => {
    await new Promise(requestAnimationFrame);
    for (const selector of selectors) {
      while (!document.querySelector(selector)?.checkVisibility()) await new Promise(requestAnimationFrame);
      document.querySelector(selector).click();
    }
    window.onReply = null;
  };
}"""


@pytest.fixture
def arrive(new_page, network):
    def player_at(level, start=OUT_OF_BOOK, moves=()):
        state = saved_game(network.url, start, moves, level)
        page = new_page(base_url=network.url, storage_state=state, allow_errors=[FAILED_LOAD], reduced_motion="reduce")
        page.clock.install()
        page.add_init_script(WATCH_WORKERS)
        return Player(page).open()

    return player_at


def wait_for_knowledge(player, state="ready"):
    expect(player.game).to_have_attribute("data-knowledge", state)
    return player


def wait_for_all_but(player, name, quarters):
    """Waits until the bar shows that only so many quarters of one file are still to come."""
    files = json.loads(player.find("#build-info").text_content())["knowledge"]
    share = 1 - files[name]["size"] * quarters / 4 / sum(file["size"] for file in files.values())
    player.page.wait_for_function("share => Math.abs(progress.position - share) < 0.006", arg=share)


def moves_made(player):
    return player.wait_for_turn().saved()["game"]["moves"]


def test_expert_waits_for_the_knowledge_and_shows_how_much_has_come(arrive, network):
    network.faults[ENDGAMES] = in_quarters
    player = arrive("expert").wait_until_ready()
    expect(player.find("#loading")).to_be_hidden()

    expect(player.play("4-8").status).to_have_text(WAITING)
    expect(player.find("#loading")).to_have_text(WORDS["loading"]["knowledge"])
    for quarters_to_come in (3, 2, 1):
        wait_for_all_but(player, "endgames.bin", quarters_to_come)
        expect(player.game).to_have_attribute("data-engine", "ready")
        assert player.saved()["game"]["moves"] == ["4-8"]
        network.proceed.release()

    assert len(moves_made(player)) == 2
    expect(player.find("#loading")).to_be_hidden()


def test_each_failure_is_named_and_a_retry_fetches_only_the_bad_file(arrive, network):
    network.faults[PATTERNS] = in_quarters
    player = arrive("expert").play("4-8")
    expect(player.status).to_have_text(WAITING)
    wait_for_all_but(player, "patterns.bin", quarters=3)
    player.page.clock.run_for(21_000)
    expect(player.status).to_contain_text(CAUSES["stalled"])

    for fault, cause in [(missing, "missing"), (corrupted, "damaged"), (hung_up, "network")]:
        network.faults[PATTERNS] = fault
        player.button("Try again").click()
        expect(player.status).to_contain_text(CAUSES[cause])
    expect(player.game).to_have_attribute("data-engine", "ready")
    assert player.saved()["game"]["moves"] == ["4-8"]

    network.faults.clear()
    player.button("Try again").click()
    assert len(moves_made(player)) == 2
    expect(player.find("#retry")).to_be_hidden()
    assert [network.requests[stem] for stem in (PATTERNS, ENDGAMES, BOOK, "python")] == [5, 1, 1, 1]


def test_the_lower_levels_play_on_without_it(arrive, network):
    network.faults[ENDGAMES] = missing
    player = arrive("master").play("4-8")
    expect(player.status).to_contain_text(CAUSES["missing"])
    for level in ("Easy", "Medium", "Hard"):
        player.start_game(level).button("Start a new game").click()
        expect(player.game).to_have_attribute("data-fen", START)
        assert len(moves_made(player.play("11-15"))) == 2
        expect(player.status).not_to_contain_text(CAUSES["missing"])
        expect(player.find("#knowledge-note")).to_contain_text(CAUSES["missing"])

    network.faults.clear()
    player.button("Try again").click()
    expect(wait_for_knowledge(player).find("#knowledge-note")).to_be_empty()
    assert len(moves_made(player)) == 2, "the abandoned request has come back"


def test_hard_waits_for_the_tables_and_then_finishes_a_won_ending(arrive, network):
    network.faults[ENDGAMES] = in_quarters
    player = arrive("hard", DOUBLE_CORNER)
    expect(player.status).to_have_text(WAITING)
    network.proceed.release(3)
    assert probe(Game(player.wait_for_turn().fen).position) == "loss"
    player.play_out("hard")
    assert player.results() == [("hard", "loss")]


def test_masters_forced_move_waits_for_neither_knowledge_nor_a_search(arrive, network):
    network.faults[PATTERNS] = missing
    player = arrive("master", START, ["12-16", "23-18"]).play("16-19")
    assert moves_made(player)[-1] == "24x15"


def test_a_new_worker_is_handed_the_knowledge_without_a_download(arrive, network):
    player = wait_for_knowledge(arrive("expert"))
    sabotage(player.page, "throw new Error('out of memory')")
    assert len(moves_made(player.play("4-8"))) == 2
    assert player.page.evaluate("[workers.length, refusals]") == [2, []]
    assert [network.requests[stem] for stem in (PATTERNS, ENDGAMES, BOOK)] == [1, 1, 1]


def test_a_worker_that_still_lacks_it_is_not_asked_for_ever(arrive, network):
    network.faults[ENDGAMES] = in_quarters
    player = arrive("expert").play("4-8")
    expect(player.status).to_have_text(WAITING)
    player.page.evaluate("window.losesKnowledge = true")
    network.proceed.release(3)
    expect(player.status).to_contain_text(CAUSES["missing"])
    assert player.page.evaluate("refusals") == ["needs_knowledge"] * 2

    player.page.evaluate("window.losesKnowledge = false")
    player.button("Try again").click()
    assert len(moves_made(player)) == 2


@pytest.mark.parametrize("choices", [[], ["[name=opponent][value=expert]"]], ids=["game", "level"])
def test_a_change_stops_masters_search_and_keeps_the_worker(arrive, choices):
    player = wait_for_knowledge(arrive("master")).wait_for_turn()
    player.page.evaluate(CLICK_DURING_THE_SEARCH, ["#new-game", *choices, "#start-game", "#confirm-yes"])
    player.pick(4, 8)
    expect(player.game).to_have_attribute("data-fen", START)
    player.page.wait_for_function("() => refusals.length > 0")
    assert player.page.evaluate("[workers.length, refusals]") == [1, ["stopped"]]
    assert moves_made(player) == []


def test_expert_and_master_have_records_of_their_own(arrive):
    player = arrive("master", ONE_JUMP_TO_WIN).play("14x23")
    expect(player.find("#end-record")).to_have_text("Master: 1 won · 0 lost · 0 drawn")
    player.button("New game").click()
    names = ["Easy", "Medium", "Hard", "Expert", "Master", "Timex classic", "Two players", "By link"]
    expect(player.find("#opponents strong")).to_have_text(names)
    expect(player.find("#opponents small")).to_have_text([*[""] * 4, "1 won · 0 lost · 0 drawn", *[""] * 3])
    player.choice("Expert").click()
    player.button("Start").click()
    expect(player.find("#plate-far")).to_contain_text("Expert")
    expect(player.find("#plate-near")).to_contain_text("0 won")
