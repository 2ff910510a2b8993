"""How long a newcomer on a slow line waits for each of the computer's first replies."""

import argparse
import tempfile
from pathlib import Path
from random import Random
from typing import NamedTuple

from playwright.sync_api import Page, sync_playwright

from build import build
from checkers_core import Game
from tools import browser
from tools.bench import slow_line
from tools.preview import served

MOVES = 6
# A wait lasts from the click that ends a move until the board takes the next, so it includes both animations.
PROBE = """window.probe = { waits: [] };
addEventListener("pointerup", ({ timeStamp }) => { probe.clicked = timeStamp; }, { capture: true });
window.Worker = class extends Worker {
  constructor(url) { probe.downloaded ??= performance.now(); super(url); }
};
new MutationObserver(() => {
  const { phase, engine } = document.querySelector("#game").dataset;
  const now = performance.now();
  probe.board ??= phase && now;
  if (engine === "ready") probe.ready ??= now;
  if (phase !== "computer" && probe.phase === "computer") probe.waits.push(now - (probe.clicked ?? probe.board));
  probe.phase = phase;
}).observe(document, { subtree: true, attributeFilter: ["data-phase", "data-engine"] });"""


class Visit(NamedTuple):
    """In seconds."""

    board: float
    downloaded: float
    ready: float
    waits: list[float]


def visit(page: Page, url: str, chance: Random, think_seconds: float) -> Visit:
    page.set_default_timeout(120_000)
    page.add_init_script(PROBE)
    page.goto(url, wait_until="commit")
    page.wait_for_function("() => probe.phase === 'human'")
    for _ in range(MOVES):
        page.wait_for_timeout(1000 * think_seconds)
        replies = page.evaluate("probe.waits.length")
        for square in chance.choice(Game(page.get_attribute("#game", "data-fen")).legal_moves).path:
            box = page.locator(f'[data-square="{square}"]').bounding_box()
            assert box
            page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_for_function("(replies) => probe.waits.length > replies", arg=replies)
    page.wait_for_function("() => probe.ready")
    probe = page.evaluate("probe")
    board, downloaded, ready = (probe[name] / 1000 for name in ("board", "downloaded", "ready"))
    return Visit(board, downloaded, ready, [wait / 1000 for wait in probe["waits"]])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=8)
    parser.add_argument("--mbits", type=float, default=1.6, help="the line's speed, in Mbit/s")
    parser.add_argument("--think", type=float, default=5, help="the seconds that the player takes over each move")
    parser.add_argument("--query", default="", help="such as level=easy&side=white")
    options = parser.parse_args()
    waits: list[float] = []
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = build(Path(folder))
        for number in range(options.games):
            with (
                served(site, slow_line.handler_for(options.mbits * 1e6)) as url,
                browser.launch(playwright) as chromium,
            ):
                seen = visit(chromium.new_page(), f"{url}?{options.query}", Random(number), options.think)
            waits += seen.waits
            each = " ".join(f"{wait:.1f}" for wait in seen.waits)
            times = f"board at {seen.board:.1f} s, runtime here at {seen.downloaded:.1f} s, ready at {seen.ready:.1f} s"
            print(f"{times}; waits: {each}", flush=True)
    print(f"The longest of {len(waits)} waits: {max(waits):.1f} s")


if __name__ == "__main__":
    main()
