"""How soon the explorer answers over a large PDN file, and what its worker holds: the real build in a real browser.

.venv/bin/python -m tools.bench.explorer ../shared/data/archive/acf.pdn
"""

import argparse
import json
import random
import statistics
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, sync_playwright

from tools import browser
from tools.bench import worker
from tools.preview import preview

PATIENCE_MS = 600_000
WALKS, PLIES = 12, 6
MOST_PLAYED = 3

# Marks the key, and the change of the rows. The move's animation starts then, and is waited out before the next key.
PRESS = """async (key) => {
  while (document.querySelector("#game").dataset.phase !== "human") await new Promise(requestAnimationFrame);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  performance.mark(key === "Home" ? "explorer:start" : "explorer:move");
  await new Promise((resolve) => {
    const observer = new MutationObserver(() => resolve(observer.disconnect()));
    observer.observe(document.querySelector("#explorer"), { subtree: true, childList: true, attributes: true });
    window.dispatchEvent(new KeyboardEvent("keydown", { key }));
  });
  performance.mark("explorer:rows");
}"""
NAMES = {"explorer:move": "A move", "explorer:start": "The start, which every game reaches"}


def index(page: Page, url: str, file: Path) -> None:
    page.add_init_script(path=worker.PROBE)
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


def spread(microseconds: Sequence[float]) -> str:
    times = [each / 1000 for each in microseconds]
    return f"{statistics.median(times):.0f} ms at the median ({min(times):.0f} to {max(times):.0f})"


def walk(page: Page) -> None:
    """Follow popular moves, since a position takes the longer the more games reach it."""
    chance = random.Random(0)
    for _ in range(WALKS):
        for _ in range(PLIES):
            if rows := page.locator("#explorer-moves button").count():
                page.evaluate(PRESS, str(chance.randint(1, min(rows, MOST_PLAYED))))
        page.evaluate(PRESS, "Home")


def report(trace: list[dict[str, Any]]) -> None:
    """Give the time by the clock, and the CPU time of the page and the worker, which a busy machine changes less."""
    names = (event for event in trace if event["name"] == "thread_name")
    workers = {(event["pid"], event["tid"]) for event in names if "DedicatedWorker" in event["args"]["name"]}
    tasks = [
        event for event in trace if (event["pid"], event["tid"]) in workers and event["name"].endswith("::RunTask")
    ]
    marks = sorted((event for event in trace if event["name"].startswith("explorer:")), key=lambda event: event["ts"])
    for mark, name in NAMES.items():
        spans = [(key, rows) for key, rows in zip(marks[::2], marks[1::2], strict=True) if key["name"] == mark]
        in_worker = [
            sum(task.get("tdur", 0) for task in tasks if key["ts"] <= task["ts"] <= rows["ts"]) for key, rows in spans
        ]
        in_both = [rows["tts"] - key["tts"] + part for (key, rows), part in zip(spans, in_worker, strict=True)]
        print(f"{name}, {len(spans)} times, from the key to the new rows:")
        print(f"  by the clock: {spread([rows['ts'] - key['ts'] for key, rows in spans])}")
        print(f"  CPU time: {spread(in_both)}, of which in the worker {spread(in_worker)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="a file of many games")
    file = parser.parse_args().file
    with preview() as url, sync_playwright() as playwright, browser.launch(playwright) as chromium:
        page = chromium.new_page(service_workers="block")
        page.set_default_timeout(PATIENCE_MS)
        index(page, url, file)
        chromium.start_tracing(page=page, categories=["toplevel", "blink.user_timing"])
        walk(page)
        report(json.loads(chromium.stop_tracing())["traceEvents"])
        print(f"The worker afterwards: {worker.memory(page)}")


if __name__ == "__main__":
    main()
