"""How soon the page lists a large PDN file, and whether it stalls meanwhile: the real build in a real browser.

.venv/bin/python -m tools.bench.pdn_page ../shared/data/archive/acf.pdn
"""

import argparse
import time
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from tools import browser
from tools.bench.page import PROBE, prove_that_a_stall_is_seen
from tools.preview import preview

PATIENCE_MS = 600_000


def measure(page: Page, url: str, file: Path) -> None:
    page.add_init_script(path=PROBE)
    page.goto(f"{url}#coach=files")
    page.wait_for_selector("#game[data-engine=ready][data-knowledge=ready][data-room=files]", timeout=PATIENCE_MS)
    with page.expect_file_chooser() as chooser:
        page.click("#files-invitation .primary")
    page.evaluate("probe.longTasks.length = 0")
    began = time.perf_counter()
    chooser.value.set_files(file)
    page.wait_for_function("() => document.querySelector('#files-list [role=option]')", timeout=PATIENCE_MS)
    print(f"The first games are listed after {time.perf_counter() - began:.2f} s")
    page.wait_for_function("() => !document.querySelector('#files-progress')", polling=200, timeout=PATIENCE_MS)
    print(f"All {page.text_content('#files-count')} are listed after {time.perf_counter() - began:.1f} s")
    page.locator("#files-search").press_sequentially("line 12")
    lengths = [end - start for start, end in page.evaluate("probe.longTasks")]
    print(f"Tasks over 50 ms, with a search at the end: {len(lengths)}; the longest: {max(lengths, default=0):.0f} ms")
    prove_that_a_stall_is_seen(page)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="a file of many games")
    file = parser.parse_args().file
    with preview() as url, sync_playwright() as playwright, browser.launch(playwright) as chromium:
        measure(chromium.new_page(), url, file)


if __name__ == "__main__":
    main()
