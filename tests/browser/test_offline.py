"""The service worker: one visit is enough, and a release arrives whole or not at all."""

import contextlib
import gzip
import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from build import build
from checkers_core.cli import serve
from tests.browser.network import FAILED_LOAD, skip_python
from tests.browser.player import Player, skip_pause
from tests.browser.stage import ONE_JUMP_TO_WIN, hold_python, release_python, saved_game
from tools import browser as browsers
from tools.build import python_payload
from tools.preview import served

NEXT_ADDRESS = "https://games.example/next/"
LOOK_FOR_UPDATE = """async () => {
  const { installing } = await (await navigator.serviceWorker.ready).update();
  while (!["activated", "redundant"].includes(installing.state)) {
    await new Promise((resolve) => installing.addEventListener("statechange", resolve, { once: true }));
  }
  return installing.state;
}"""
# The page looks for an update too, and its own look may have begun before the deployment, or ended after it.
UPDATE_UNTIL_REPLACED = """async (old) => {
  const registration = await navigator.serviceWorker.ready;
  const isReplaced = () => old.state === "redundant" && registration.active.state === "activated";
  for (let tries = 0; tries < 300 && !isReplaced(); tries++) {
    if (!registration.installing) await registration.update().catch(() => {});
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}"""
INSTALL_AFTER_A_RELEASE_WITH = """async (file) => {
  await (await caches.open(`checkers:${new URL("./", location)} earlier`)).put(file, new Response(""));
  await navigator.serviceWorker.register("sw.js");
  await navigator.serviceWorker.ready;
}"""
IMAGE_SIZE = """async (src) => {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return `${image.width}x${image.height}`;
}"""
# Playwright's own waits take a promise for a yes.
WAIT_FOR_CACHES = """async (count) => {
  for (let tries = 0; tries < 1500 && (await caches.keys()).length !== count; tries++) {
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  return caches.keys();
}"""


class Pages:
    """A host like GitHub Pages, with the game under /game/, that can be deployed to and stopped."""

    def __init__(self, root):
        self.root = root
        self.requests = requests = []
        self.unpacks = False
        host = self

        class Handler(serve.Handler):
            def do_GET(self):
                requests.append(Path(self.path).name.split(".")[0])
                del self.headers["If-Modified-Since"]  # Two deployments may fall in one second.
                super().do_GET()

            def send_header(self, name, value):
                super().send_header(name, "max-age=600" if name == "Cache-Control" else value)
                if host.unpacks and name == "Last-Modified" and self.path.endswith(".gz"):
                    super().send_header("Content-Encoding", "gzip")

        self._running = contextlib.ExitStack()
        self.url = self._running.enter_context(served(root, Handler))
        self.stop = self._running.close

    def deploy(self, site, path="game"):
        shutil.rmtree(self.root / path, ignore_errors=True)
        self.requests.clear()
        return shutil.copytree(site, self.root / path)


@pytest.fixture
def pages(tmp_path, dist):
    host = Pages(tmp_path)
    host.deploy(dist / "site")
    yield host
    host.stop()


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    """A real build in which our package has changed."""
    sources = python_payload.shipped_sources() | {"checkers_core/extra.py": b"import json\n"}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(python_payload, "shipped_sources", lambda: sources)
        return build(tmp_path_factory.mktemp("next"), NEXT_ADDRESS)


@pytest.fixture
def visitor(new_page, pages):
    def arrive(**options):
        page = new_page(base_url=f"{pages.url}game/", service_workers="allow", reduced_motion="reduce", **options)
        skip_python(page)
        skip_pause(page)
        return Player(page)

    return arrive


def visit_until_held(player, address="./"):
    expect(player.open(address).find("#offline")).to_have_text("Ready to play offline")
    # From here on, only the service worker can stand in for the server.
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    return player


def is_next_release(player):
    return json.loads(player.find("#build-info").text_content())["publicUrl"] == NEXT_ADDRESS


def knowledge_fetched(pages):
    return [stem for stem in pages.requests if stem.startswith("knowledge")]


def assert_all_loads(player):
    """The page checks each file's length, and unpacks the knowledge."""
    expect(player.game).to_have_attribute("data-knowledge", "ready")


def test_after_one_visit_it_plays_with_the_server_stopped(visitor, pages):
    pages.unpacks = True  # The other tests have a host that leaves the files packed.
    player = visit_until_held(visitor())
    assert pages.requests.count("python") == 1, "the runtime was downloaded again to be held"
    assert knowledge_fetched(pages) == ["knowledge-english"]
    assert "checkers" not in pages.requests, "the single file was precached"
    pages.stop()

    release_python(player.page)
    assert len(player.open("index.html", level="expert").play("11-15").wait_for_turn().saved()["game"]["moves"]) == 2
    player.from_menu("Help")
    expect(player.find("#offline-help")).to_contain_text("This game is ready to play offline.")
    player.find("#notices summary").click()
    expect(player.find("#notices pre")).to_contain_text("Mozilla Public License")
    player.press("Escape")
    player.from_menu("Puzzles")
    expect(player.find("#game[data-room=puzzles]")).to_have_attribute("data-phase", "human")


def test_a_rule_set_that_was_played_is_held_and_another_says_that_it_is_not(visitor, pages):
    player = visit_until_held(visitor(allow_errors=[FAILED_LOAD]), "./?variant=russian")
    expect(player.start_game("Italian").game).to_have_attribute("data-variant", "italian")
    expect(player.game).to_have_attribute("data-offline", "ready")
    assert knowledge_fetched(pages) == ["knowledge-russian", "knowledge-italian"]
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    pages.stop()

    release_python(player.page)
    assert_all_loads(player.open())
    assert len(player.start_game("Russian", "Expert").play("22-18").wait_for_turn().saved()["game"]["moves"]) == 2
    player.start_game("Brazilian", "Easy")
    expect(player.find("#knowledge-note")).to_contain_text("top levels need a connection the first time")
    assert player.game.get_attribute("data-offline") is None
    assert len(player.play("22-18").wait_for_turn().saved()["game"]["moves"]) == 2


@pytest.mark.parametrize(("held", "variant"), [("knowledge-pool", "pool"), ("knowledge-patterns", "english")])
def test_a_release_holds_the_rule_sets_that_the_one_before_it_held(visitor, pages, held, variant):
    """The second name is the first release's."""
    page = visitor(allow_errors=["favicon"]).open("notices.txt").page
    page.evaluate(INSTALL_AFTER_A_RELEASE_WITH, f"assets/{held}.0123456789ab.gz")
    assert knowledge_fetched(pages) == [f"knowledge-{variant}"]


def test_it_is_not_called_ready_when_a_file_could_not_be_held(visitor, pages):
    (pages.root / "game" / "notices.txt").unlink()
    player = visitor().open()
    player.from_menu("Help")
    expect(player.find("#offline-help")).to_have_text("This browser has not stored the game for offline play.")
    expect(player.find("#offline")).to_be_empty()
    assert_all_loads(player)


def test_it_can_be_installed(playwright, site_url, tmp_path):
    # A context of the shared browser is a private window, where nothing can be installed.
    with playwright.chromium.launch_persistent_context(tmp_path, executable_path=browsers.find(playwright)) as context:
        page = context.new_page()
        hold_python(page)
        page.goto(site_url)
        tools = context.new_cdp_session(page)
        assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        manifest = tools.send("Page.getAppManifest")
        assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], site_url)
        for icon in json.loads(manifest["data"])["icons"]:
            assert page.evaluate(IMAGE_SIZE, icon["src"]) == icon["sizes"]


def test_an_update_waits_for_the_next_visit_and_keeps_the_records_and_the_runtime(visitor, pages, next_release):
    player = visit_until_held(visitor(storage_state=saved_game(pages.url, ONE_JUMP_TO_WIN, ["14x23"])))
    player.button("Rematch").click()
    (old_cache,) = player.page.evaluate("caches.keys()")

    pages.deploy(next_release)
    player.pick(11)
    assert player.page.evaluate(LOOK_FOR_UPDATE) == "activated"
    expect(player.find("#offline")).to_have_text("An update is ready for your next visit")
    assert set(pages.requests) == {"sw", "index", "manifest", "notices", "core"}
    assert not is_next_release(player)
    player.pick(15)
    expect(player.cell(15)).to_have_attribute("aria-label", re.compile("red man"))
    fen = player.fen
    pages.stop()

    second_tab = Player(player.page.context.new_page()).open().wait_until_ready()
    assert is_next_release(second_tab)
    old_core = json.loads(player.find("#build-info").text_content())["files"]["core"]["url"]
    assert player.page.evaluate("async (url) => (await fetch(url)).ok", old_core), "an open page lost its files"

    second_tab.page.close()
    assert is_next_release(player.reload().wait_until_ready())
    assert (player.fen, player.results()) == (fen, [("easy", "win")])
    (cache,) = player.page.evaluate(WAIT_FOR_CACHES, 1)
    assert cache != old_cache


def test_a_broken_release_leaves_the_old_one_working_until_it_is_mended(visitor, pages, dist, next_release):
    player = visit_until_held(visitor())
    caches = player.page.evaluate("caches.keys()")
    core = next(next_release.glob("assets/core.*")).relative_to(next_release)
    page = (next_release / "index.html").read_bytes()
    for path, content in [
        (core, None),
        (core, gzip.compress(b"something else")),
        ("index.html", None),
        ("index.html", page[: len(page) // 2]),
        ("index.html", (dist / "site" / "index.html").read_bytes()),
    ]:
        player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
        file = pages.deploy(next_release) / path
        file.unlink()
        if content:
            file.write_bytes(content)
        assert player.page.evaluate(LOOK_FOR_UPDATE) == "redundant"
        assert player.page.evaluate("caches.keys()") == caches
    assert not is_next_release(player.reload())
    assert_all_loads(player)

    old_worker = player.page.evaluate_handle("navigator.serviceWorker.controller")
    pages.deploy(next_release)
    player.page.evaluate(UPDATE_UNTIL_REPLACED, old_worker)
    assert is_next_release(player.reload())


def test_the_neighbours_on_the_origin_are_left_alone(visitor, pages, dist, next_release):
    pages.deploy(dist / "site", "game-copy")
    (pages.root / "index.html").write_text("<title>Another project</title><link rel=icon href=data:,>")
    player = visitor().open(pages.url)
    player.page.evaluate("localStorage.theirs = 1, Promise.all(['theirs', 'checkers'].map((one) => caches.open(one)))")
    theirs = set(visit_until_held(player, "../game-copy/").page.evaluate("caches.keys()"))

    visit_until_held(player)
    pages.deploy(next_release)
    (pages.root / "game" / "news.html").write_text("<title>Beside the game</title><link rel=icon href=data:,>")
    assert player.page.evaluate(LOOK_FOR_UPDATE) == "activated"
    left = set(player.reload().page.evaluate(WAIT_FOR_CACHES, len(theirs) + 1))
    assert (left & theirs, len(left - theirs)) == (theirs, 1)

    expect(player.open("news.html").page).to_have_title("Beside the game")
    assert player.open(pages.url).page.evaluate("[navigator.serviceWorker.controller, localStorage.theirs]") == [
        None,
        "1",
    ]
    pages.stop()
    assert not is_next_release(player.open("../game-copy/"))
    assert_all_loads(player)


def test_it_is_held_again_after_a_neighbour_has_deleted_every_cache(visitor, pages):
    player = visit_until_held(visitor())
    player.page.evaluate("async () => Promise.all((await caches.keys()).map((name) => caches.delete(name)))")
    visit_until_held(player)
    pages.stop()
    assert_all_loads(player.open())
