"""How soon the explorer answers over a large PDN file, and what its worker holds: the real build in a real browser.

.venv/bin/python -m tools.bench.explorer ../shared/data/archive/acf.pdn
"""

import argparse
import random
import statistics
import time
from collections.abc import Sequence
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from tools import browser
from tools.bench import worker
from tools.preview import preview

PATIENCE_MS = 600_000
WALKS, PLIES = 20, 6
MOST_PLAYED = 3

# From the key to the changed rows, and from the request to Python's answer.
TIME_KEY = """async (key) => {
  while (document.querySelector("#game").dataset.phase !== "human") await new Promise(requestAnimationFrame);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const began = performance.now();
  await new Promise((resolve) => {
    const observer = new MutationObserver(() => resolve(observer.disconnect()));
    observer.observe(document.querySelector("#explorer"), { subtree: true, childList: true, attributes: true });
    window.dispatchEvent(new KeyboardEvent("keydown", { key }));
  });
  return [performance.now() - began, globalThis.answeredIn];
}"""
TIME_ANSWERS = """
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (...message) {
  const asked = performance.now();
  const note = () => (globalThis.answeredIn = performance.now() - asked);
  this.addEventListener("message", note, { once: true, capture: true });
  postMessage.apply(this, message);
};"""


def index(page: Page, url: str, file: Path) -> None:
    page.add_init_script(path=worker.PROBE)
    page.add_init_script(TIME_ANSWERS)
    page.goto(f"{url}#coach=files")
    page.wait_for_selector("#game[data-engine=ready][data-knowledge=ready][data-room=files]")
    print(f"The worker before the file: {worker.memory(page)}")
    with page.expect_file_chooser() as chooser:
        page.click("#files-invitation .primary")
    began = time.perf_counter()
    chooser.value.set_files(file)
    page.click("#files-explore")
    page.wait_for_selector("#explorer-progress")
    print(f"The first figures, under a progress bar, after {time.perf_counter() - began:.1f} s")
    page.wait_for_function("() => !document.querySelector('#explorer-progress')", polling=200)
    print(f"All indexed after {time.perf_counter() - began:.1f} s: {page.text_content('[role=status]')}")
    print(f"The worker with the index: {worker.memory(page)}")


def spread(times: Sequence[float]) -> str:
    return f"{statistics.median(times):.0f} ms at the median ({min(times):.0f} to {max(times):.0f})"


def walk(page: Page) -> None:
    """Follow popular moves, since a position takes the longer the more games reach it."""
    chance, onward, to_start = random.Random(0), [], []
    for _ in range(WALKS):
        for _ in range(PLIES):
            if not (rows := page.locator("#explorer-moves button").count()):
                break
            onward.append(page.evaluate(TIME_KEY, str(chance.randint(1, min(rows, MOST_PLAYED)))))
        to_start.append(page.evaluate(TIME_KEY, "Home"))
    for name, times in (("A move", onward), ("The start, which every game reaches", to_start)):
        rows_after, answer_after = zip(*times, strict=True)
        print(f"{name}, {len(times)} times: rows {spread(rows_after)}; Python's part {spread(answer_after)}")
    print(f"The worker afterwards: {worker.memory(page)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="a file of many games")
    file = parser.parse_args().file
    with preview() as url, sync_playwright() as playwright, browser.launch(playwright) as chromium:
        page = chromium.new_page(service_workers="block")
        page.set_default_timeout(PATIENCE_MS)
        index(page, url, file)
        walk(page)


if __name__ == "__main__":
    main()
