"""Master in the real build's worker, in Chromium: its time a move, the worker's memory, and how soon it stops."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from playwright.sync_api import Page, sync_playwright

from checkers_core import VARIANTS, Game, choose_move, probe
from checkers_core.app.fields import Json
from checkers_core.app.saved_game import HUMAN, SavedGame
from checkers_core.engine.book import book_moves
from checkers_core.rules.variant import Variant
from checkers_core.rules.variants import ENGLISH, variant_named
from tools import browser
from tools.bench.page import summary
from tools.preview import preview

PROBE = Path(__file__).with_name("worker_probe.js")
OPPONENTS = ("medium", "easy")
STAND_IN = "steady"
MOVES_TO_A_SEARCH = 12
"""In a short game. It still goes on to the end, where the tables are unpacked."""
SPEED_UP = 20
"""Enough for the nodes to run out before the time, even on a busy machine."""
MEGABYTE = 1_000_000
POLL_MS = 10


class Search(NamedTuple):
    request: Json
    milliseconds: float


def ask(page: Page, request: Json) -> Json:
    answer: Json = page.evaluate("request => probe.ask(request)", request)
    if "error" in answer:
        raise RuntimeError(answer["error"])
    return answer


def searches_in_a_game(page: Page, variant: Variant, seed: int, *, is_short: bool) -> Iterator[Search]:
    """Play one game. Moves that are forced, or come from the book or the tables, are played but not given."""
    game, side = Game(variant=variant), variant.first.other
    saved = SavedGame(id=f"bench-{seed}", seed=seed, players={side.other: HUMAN, side: "master"}, game=game)
    while not game.outcome:
        if game.position.turn is not side:
            ask(page, {"type": "ponder", "game": saved.to_json()})
            game.play(choose_move(game, OPPONENTS[seed % len(OPPONENTS)], seed))
            continue
        if is_short and len(game.moves) // 2 % MOVES_TO_A_SEARCH != MOVES_TO_A_SEARCH - 1:
            game.play(choose_move(game, STAND_IN, seed))
            continue
        request: Json = {"type": "decide", "game": saved.to_json(), "side": side}
        answer = ask(page, request)
        if len(game.legal_moves) > 1 and not book_moves(game.position, game.legal_moves) and not probe(game.position):
            yield Search(request, answer["took"])
        event = answer["result"]["event"]
        if event["type"] != "move":  # It has claimed a draw.
            return
        game.play(event["move"])


def time_stops(page: Page, searches: list[Search], count: int) -> list[float]:
    """Ask for some of the same moves again, and stop each at a random moment of the time that it took."""
    chance = Random(0)
    times: list[float] = []
    while len(times) < count:
        (search,) = chance.choices(searches, [search.milliseconds for search in searches])
        delay = chance.random() * search.milliseconds
        took = page.evaluate("([request, delay]) => probe.stopAfter(request, delay)", [search.request, delay])
        if took is not None:
            times.append(took)
    return times


def script_heap(page: Page) -> int:
    """Count the bytes of the worker's JavaScript heap and of its buffers, garbage included."""
    # Playwright has no DevTools session for a worker, so the question goes through the page's.
    tools = page.context.new_cdp_session(page)
    (target,) = (target for target in tools.send("Target.getTargets")["targetInfos"] if target["type"] == "worker")
    session = tools.send("Target.attachToTarget", {"targetId": target["targetId"], "flatten": False})
    heard: list[Any] = []
    tools.on("Target.receivedMessageFromTarget", lambda event: heard.append(json.loads(event["message"])))
    question = json.dumps({"id": 1, "method": "Runtime.getHeapUsage"})
    tools.send("Target.sendMessageToTarget", {**session, "message": question})
    while not (answers := [message for message in heard if "id" in message]):  # The rest are events.
        page.wait_for_timeout(POLL_MS)
    tools.detach()
    usage = answers[0]["result"]
    return int(usage["usedSize"] + usage.get("backingStorageSize", 0))


def memory(page: Page) -> str:
    wasm, script = page.workers[0].evaluate("wasmMemory.buffer.byteLength") / MEGABYTE, script_heap(page) / MEGABYTE
    return f"{wasm + script:.1f} MB ({wasm:.1f} of WebAssembly, {script:.1f} of JavaScript)"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20, help="games to play (default: %(default)s)")
    parser.add_argument("--stops", type=int, default=100, help="searches to stop (default: %(default)s)")
    parser.add_argument("--variant", choices=[*VARIANTS, "all"], default=ENGLISH, help="all plays them in turn")
    parser.add_argument(
        "--short", action="store_true", help=f"Master makes one move in {MOVES_TO_A_SEARCH}, and a quick level the rest"
    )
    parser.add_argument(
        "--all-nodes", action="store_true", help="let no search end by time, as on a fast device; no stop is timed"
    )
    options = parser.parse_args()
    if options.games < 1 or options.stops < 2:
        parser.error("it takes at least one game and two stops")
    variants = [*VARIANTS] if options.variant == "all" else [variant_named(options.variant)]

    with preview() as url, sync_playwright() as playwright, browser.launch(playwright) as chromium:
        print(f"Chromium {chromium.version}")
        page = chromium.new_page(service_workers="block")
        page.add_init_script(path=PROBE)
        if options.all_nodes:
            page.add_init_script(f"globalThis.speedUp = {SPEED_UP}")
        page.goto(url)
        page.wait_for_selector("#game[data-engine=ready][data-knowledge=ready]")
        print(f"The worker's memory at the start: {memory(page)}", flush=True)
        searches: list[Search] = []
        for number in range(1, options.games + 1):
            variant = variants[(number - 1) % len(variants)]
            if variant is not ENGLISH and number <= len(variants):
                page.evaluate("variant => probe.supply(variant)", variant.name)
            searches += searches_in_a_game(page, variant, seed=number, is_short=options.short)
            print(f"  after game {number}, {variant}: {memory(page)}", flush=True)
        print(
            f"Master's thinking, over {len(searches)} searches: {summary([search.milliseconds for search in searches])}"
        )
        if not options.all_nodes:
            stops = time_stops(page, searches, options.stops)
            print(f"From a stop request to its answer, over {len(stops)} stops: {summary(stops)}")


if __name__ == "__main__":
    main()
