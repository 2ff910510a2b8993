"""The real Python in the real worker. tests/page/runtime.test.mjs has the many ways in which loading can fail."""

import gzip
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from checkers_core.app import Inbox, opening
from tests.browser.network import FAILED_LOAD, WASM, corrupted, cut_short, hung_up, in_quarters, missing, skip_python
from tests.browser.player import Player
from tests.browser.records import SAMPLE
from tests.browser.stage import sabotage
from tools.build import bundle
from tools.build.policy import fingerprint

GAME = opening()["variants"][0]["game"]
TOO_DEEP = SAMPLE.replace('"letters"', "[" * 500_000 + "]" * 500_000)
DEEPEST = SAMPLE.replace('"letters"', '[{"variations":[' * 500 + "]}]" * 500)
REQUESTS = [
    ({"type": "view", "game": GAME}, None),
    ({"type": "decide", "game": {**GAME, "players": {"red": "hard", "white": "human"}}, "side": "red"}, None),
    ({"type": "dance"}, None),
    ({"type": "apply", "game": GAME, "event": {"type": "move", "move": "11-18"}}, None),
    ({"type": "apply", "game": GAME, "event": {"type": "move", "move": "\u00e9\U0001f451"}}, None),
    ({"type": "view", "game": {**GAME, "start": "B:W18:B18"}}, None),
    ({"type": "view", "game": {**GAME, "players": {"red": "human", "white": "nobody"}}}, None),
    ({"type": "view", "game": {**GAME, "rules": 7}}, None),
    ({"type": "import"}, b""),
    ({"type": "import"}, SAMPLE.encode("utf-16-be")),
    ({"type": "import"}, TOO_DEEP.encode()),
]
UNPACKED = """async (count) => {
  const cache = await caches.open("checkers-unpacked");
  for (let tries = 0; tries < 1500 && (await cache.keys()).length < count; tries++) {
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  return (await cache.keys()).map(({ url }) => url.split("/").at(-1).split(".")[0]).sort();
}"""
SPOIL_CORE = """async () => {
  const cache = await caches.open("checkers-unpacked");
  await cache.put((await cache.keys()).find(({ url }) => url.includes("core")), new Response("spoilt"));
}"""
HARNESS = """
const { engine } = runtime;
engine.listen((status) => { window.state = status.runtime; });
engine.start();
const bytesOf = (text) => Uint8Array.from(text, (byte) => byte.charCodeAt(0));
window.ask = ([request, text]) => engine
  .ask(request, AbortSignal.timeout(60_000), text === null ? undefined : bytesOf(text))
  .then((result) => ({ result }), ({ code, message }) => ({ error: { code, message } }));
"""


@pytest.fixture(scope="session")
def engine_script():
    return bundle.esbuild("src/runtime/engine.js", "--global-name=runtime").decode() + HARNESS


@pytest.fixture
def open_engine(new_page, network, engine_script):
    """Opens the real site with the bare engine in place of the game."""

    def open_page(*allow_errors):
        page = new_page(base_url=network.url, allow_errors=allow_errors)
        page.route("**/main.*.js", lambda route: route.fulfill(body=engine_script, content_type="text/javascript"))
        page.goto("./", wait_until="domcontentloaded")
        return page

    return open_page


def native_answer(request, data):
    inbox = Inbox(clock=lambda: 0)
    inbox.put(json.dumps({**request, "id": 1}), data)
    return {name: value for name, value in json.loads(inbox.advance()).items() if name != "id"}


def test_the_trimmed_python_answers_as_a_whole_one_does_even_from_an_awkward_host(open_engine, network):
    network.policy = (
        f"default-src 'self'; script-src 'self' 'wasm-unsafe-eval' '{fingerprint(bundle.guard())}'; worker-src blob:"
    )
    network.faults["worker"] = lambda handler, body: handler.answer(gzip.decompress(body))
    network.faults["pyodide"] = lambda handler, body: handler.answer(body, encoding="gzip")
    sent = [(request, None if data is None else data.decode("latin-1")) for request, data in REQUESTS]
    page = open_engine()
    answers = page.evaluate("(all) => Promise.all(all.map(ask))", sent)
    assert answers == [native_answer(request, data) for request, data in REQUESTS]
    assert sum("result" in answer for answer in answers) == 3
    assert page.evaluate("async (sent) => 'result' in await ask(sent)", [{"type": "import"}, DEEPEST])


@pytest.mark.parametrize("policy", ["worker-src 'none'", "connect-src 'none'", "script-src 'self' blob:"])
def test_a_policy_that_forbids_the_runtime_is_reported(open_engine, network, policy):
    network.policy = policy
    page = open_engine("Content Security Policy")
    assert page.wait_for_function("() => window.state?.cause").json_value() == "blocked"


def test_the_page_explains_each_failure_shows_progress_and_outlives_a_worker(new_page, network):
    network.faults[WASM] = missing
    player = Player(new_page(base_url=network.url, allow_errors=[FAILED_LOAD], reduced_motion="reduce")).open()
    expect(player.game).to_have_attribute("data-engine", "failed")
    expect(player.status).to_contain_text("one of its files is missing")
    for fault, cause in [(hung_up, "could not be downloaded"), (cut_short, "damaged or cut short")]:
        network.faults[WASM] = fault
        player.button("Try again").click()
        expect(player.status).to_contain_text(cause)

    # Only the worker finds this out, as it unpacks the file.
    network.faults[WASM] = corrupted
    player.button("Try again").click()
    player.find("#status[title^='wasm: ']").wait_for()

    network.faults[WASM] = in_quarters
    player.button("Try again").click()
    files = json.loads(player.find("#build-info").text_content())["files"]
    share = 1 - files["wasm"]["size"] * 3 / 4 / sum(file["size"] for file in files.values())
    player.page.wait_for_function("(share) => Math.abs(window.progress?.position - share) < 0.006", arg=share)
    expect(player.game).to_have_attribute("data-engine", "loading")
    network.proceed.release(3)
    expect(player.game).to_have_attribute("data-knowledge", "ready")
    expect(player.find("#progress, #retry")).to_have_count(0)

    downloads = network.requests.copy()
    sabotage(player.page, "throw new Error('out of memory')")
    with player.page.expect_worker():
        player.start_game("Expert").play("11-15")
    assert player.wait_for_turn().saved()["game"]["moves"][:-1] == ["11-15"]
    assert network.requests == downloads


def test_failed_downloads_are_tried_again_unasked(new_page, network):
    def once(handler, body):
        del handler.faults[Path(handler.path).name.split(".")[0]]
        hung_up(handler, body)

    network.faults.update({WASM: once, "later": once})
    page = new_page(base_url=network.url, allow_errors=[FAILED_LOAD], retries=True)
    skip_python(page)
    Player(page).open().wait_until_ready()
    page.wait_for_function("() => document.adoptedStyleSheets.length")
    assert (network.requests[WASM], network.requests["later"]) == (2, 2)


def test_the_runtime_is_unpacked_once_and_a_copy_that_does_not_start_is_dropped(new_page, network):
    player = Player(new_page(base_url=network.url)).open().wait_until_ready()
    assert player.page.evaluate(UNPACKED, 3) == ["core", "python", "stdlib"]

    player.reload().wait_until_ready()
    assert (network.requests["worker"], network.requests[WASM]) == (2, 1)

    player.page.evaluate(SPOIL_CORE)
    expect(player.reload().game).to_have_attribute("data-engine", "failed")
    player.button("Try again").click()
    player.wait_until_ready()
