"""Loading Python: progress, each way to fail with its retry, and the death of a worker."""

import gzip
import json

import pytest
from playwright.sync_api import expect

from checkers_core.app import Inbox, opening
from tests.browser.network import (
    FAILED_LOAD,
    WASM,
    corrupted,
    cut_short,
    hung_up,
    in_quarters,
    login_page,
    missing,
    server_error,
)
from tests.browser.player import Player
from tests.browser.stage import sabotage
from tools.build import bundle
from tools.build.policy import fingerprint

POLICY_VIOLATION = "Content Security Policy"
OPENING = json.loads(json.dumps(opening()))
VIEW = {"type": "view", "game": OPENING["game"]}
REPLY = {"type": "reply", "game": {**VIEW["game"], "players": {"red": "hard", "white": "human"}}}
HARNESS = """
window.states = [];
window.engine = new runtime.Engine({ onState: (state) => states.push(state), onKnowledge() {} });
window.ask = (request) => engine.ask(request).catch((error) => error instanceof runtime.Refusal && error.code);
engine.start();
"""


@pytest.fixture(scope="session")
def engine_script():
    return bundle.esbuild("src/runtime/engine.js", "--global-name=runtime").decode() + HARNESS


@pytest.fixture
def open_engine(new_page, network, engine_script):
    """Opens the real site with a bare Engine in place of the game, and with a clock that tests can wind on."""

    def open_page(*allow_errors, init_script=""):
        page = new_page(base_url=network.url, allow_errors=allow_errors)
        page.clock.install()
        page.add_init_script(init_script)
        page.route("**/main.*.js", lambda route: route.fulfill(body=engine_script, content_type="text/javascript"))
        page.goto("./", wait_until="domcontentloaded")
        return page

    return open_page


def settled(page):
    """The engine's state, once it is not loading."""
    return page.wait_for_function("() => states.at(-1)?.name !== 'loading' && states.at(-1)").json_value()


def ask(page, request):
    return page.evaluate("ask", request)


def progress_at(page, quarters):
    """The progress when all has arrived but the interpreter, and so many quarters of that."""
    files = json.loads(page.locator("#build-info").text_content())["files"]
    return 1 - files["wasm"]["size"] * (1 - quarters / 4) / sum(file["size"] for file in files.values())


def wait_for_quarters(page, quarters):
    page.wait_for_function("share => Math.abs(states.at(-1).progress - share) < 1e-4", arg=progress_at(page, quarters))


def assert_retry_works(page):
    page.evaluate("engine.start()")
    assert settled(page) == {"name": "ready"}


def test_requests_wait_for_python_and_get_their_own_answers(open_engine):
    page = open_engine()
    view, refusal, reply = page.evaluate("all => Promise.all(all.map(ask))", [VIEW, {"type": "dance"}, REPLY])
    assert view["view"] == OPENING["view"]
    assert refusal == "bad_request"
    assert len(reply["game"]["moves"]) == 1


def test_the_trimmed_python_puts_each_kind_of_error_into_words(open_engine):
    game = VIEW["game"]
    requests = [
        {"type": "play", "game": game, "move": "11-18"},
        {"type": "play", "game": game, "move": "\u00e9\U0001f451"},
        {"type": "view", "game": {**game, "start": "B:W18:B18"}},
        {"type": "view", "game": {**game, "moves": ["1-2"]}},
        {"type": "view", "game": {**game, "players": {"red": "human", "white": "nobody"}}},
        {"type": "view", "game": {**game, "rules": 7}},
    ]
    inbox, expected = Inbox(clock=lambda: 0), []
    for request in requests:
        inbox.put(json.dumps({**request, "id": 1}))
        expected.append(json.loads(inbox.advance())["error"])
    refusals = "all => Promise.all(all.map((one) => engine.ask(one).catch(({ code, message }) => ({ code, message }))))"
    assert open_engine().evaluate(refusals, requests) == expected


def test_stop_rejects_all_that_is_outstanding_and_nothing_later(open_engine):
    page = open_engine()
    settled(page)
    stopped = """([reply, view]) => {
        const before = [ask(reply), ask(view)];
        engine.stop();
        return Promise.all([...before, ask(view)]);
    }"""
    assert page.evaluate(stopped, [REPLY, VIEW]) == ["stopped", "stopped", ask(page, VIEW)]
    page.clock.run_for(120_000)
    assert page.evaluate("states.filter((state) => state.name === 'ready').length") == 1
    assert page.evaluate("states.at(-1).name") == "ready", "an idle worker was taken for a dead one"


def test_a_slow_download_shows_real_progress_and_does_not_fail(open_engine, network):
    network.faults[WASM] = in_quarters
    page = open_engine()
    for quarters in (1, 2, 3):
        wait_for_quarters(page, quarters)
        page.clock.run_for(9_000)
        network.proceed.release()
    assert settled(page) == {"name": "ready"}
    progress = [state["progress"] for state in page.evaluate("states")[:-1]]
    assert progress == sorted(progress)
    assert (progress[0], progress[-1]) == (0, 1)


def test_a_stalled_download_fails_and_the_retry_fetches_only_that_file(open_engine, network):
    network.faults[WASM] = in_quarters
    page = open_engine()
    page.evaluate("request => { window.answer = ask(request) }", VIEW)
    wait_for_quarters(page, 1)
    page.clock.run_for(21_000)
    assert settled(page)["cause"] == "stalled"

    network.faults.clear()
    assert_retry_works(page)
    assert page.evaluate("answer")["view"] == OPENING["view"]
    assert [network.requests[stem] for stem in (WASM, "pyodide", "worker", "stdlib", "core")] == [2, 1, 1, 1, 1]


@pytest.mark.parametrize(
    ("stem", "fault", "cause"),
    [
        (WASM, missing, "missing"),
        (WASM, server_error, "network"),
        (WASM, hung_up, "network"),
        ("stdlib", cut_short, "damaged"),
        ("stdlib", corrupted, "damaged"),
        ("worker", corrupted, "damaged"),
        ("core", login_page, "damaged"),
    ],
)
def test_a_bad_file_is_named_and_a_retry_recovers(open_engine, network, stem, fault, cause):
    network.faults[stem] = fault
    page = open_engine(FAILED_LOAD)
    state = settled(page)
    assert state["cause"] == cause
    assert stem in state["detail"]
    network.faults.clear()
    assert_retry_works(page)


def test_a_host_may_unpack_the_files_on_the_way(open_engine, network):
    network.faults["worker"] = lambda handler, body: handler.answer(gzip.decompress(body))
    network.faults[WASM] = lambda handler, body: handler.answer(body, encoding="gzip")
    assert settled(open_engine()) == {"name": "ready"}


@pytest.mark.parametrize("policy", ["worker-src 'none'", "connect-src 'none'", "script-src 'self' blob:"])
def test_a_policy_that_forbids_the_runtime_is_reported(open_engine, network, policy):
    network.policy = policy
    assert settled(open_engine(POLICY_VIOLATION))["cause"] == "blocked"


def test_a_strict_policy_is_enough(open_engine, network):
    network.policy = (
        f"default-src 'self'; script-src 'self' 'wasm-unsafe-eval' '{fingerprint(bundle.guard())}'; worker-src blob:"
    )
    assert ask(open_engine(), VIEW)["view"] == OPENING["view"]


@pytest.mark.parametrize(("feature", "cause"), [("WebAssembly", "noWasm"), ("DecompressionStream", "tooOld")])
def test_a_browser_that_cannot_run_python_downloads_none_of_it(open_engine, network, feature, cause):
    assert settled(open_engine(init_script=f"delete window.{feature}"))["cause"] == cause
    assert network.requests[WASM] == 0


def test_a_silent_worker_is_replaced_and_the_request_is_sent_again(open_engine, network):
    page = open_engine()
    settled(page)
    sabotage(page, "self.close()")
    page.evaluate("request => { window.answer = ask(request) }", VIEW)
    page.clock.run_for(11_000)
    assert page.evaluate("answer")["view"] == OPENING["view"]
    assert "failed" not in {state["name"] for state in page.evaluate("states")}
    assert network.requests[WASM] == 1


def test_a_request_that_kills_every_worker_ends_in_a_failure_and_is_not_lost(open_engine):
    poison = """
        const { postMessage } = Worker.prototype;
        window.poisoned = true;
        Worker.prototype.postMessage = function (message) {
            postMessage.call(this, poisoned && message.type === "request" ? null : message);
        };
    """
    page = open_engine(init_script=poison)
    page.evaluate("request => { window.answer = ask(request) }", VIEW)
    page.wait_for_function("() => states.at(-1).cause === 'crashed'")
    assert page.evaluate("states.filter((state) => state.name === 'ready').length") == 3
    page.evaluate("poisoned = false; engine.start()")
    assert page.evaluate("answer")["view"] == OPENING["view"]


def test_the_page_shows_progress(new_page, network):
    network.faults[WASM] = in_quarters
    page = new_page(base_url=network.url)
    page.goto("./")
    expect(page.locator("#game")).to_have_attribute("data-engine", "loading")
    expect(page.locator("#progress")).to_be_visible()
    page.wait_for_function(
        "share => Math.abs(document.getElementById('progress').position - share) < 0.1", arg=progress_at(page, 1)
    )
    network.proceed.release(3)
    expect(page.locator("#game")).to_have_attribute("data-engine", "ready")
    expect(page.locator("#progress")).to_be_hidden()


def test_the_page_explains_each_failure_differently_and_retries(new_page, network):
    page = new_page(base_url=network.url, allow_errors=[FAILED_LOAD])
    messages = set()
    for fault in (missing, hung_up, cut_short):
        network.faults[WASM] = fault
        page.goto("./")
        expect(page.locator("#game")).to_have_attribute("data-engine", "failed")
        messages.add(page.locator("[role=status]").inner_text())
    assert len(messages) == 3

    network.faults.clear()
    page.locator("#retry").click()
    expect(page.locator("#game")).to_have_attribute("data-engine", "ready")
    expect(page.locator("#retry")).to_be_hidden()


def test_the_game_goes_on_after_a_worker_dies(new_page):
    player = Player(new_page()).open().wait_until_ready()
    sabotage(player.page, "throw new Error('out of memory')")
    with player.page.expect_worker():
        player.play("11-15")
    assert player.wait_for_turn().saved()["game"]["moves"][:-1] == ["11-15"]
