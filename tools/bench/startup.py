"""How long our runtime takes to start in Chromium, beside stock Pyodide."""

import gzip
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Playwright, sync_playwright

from checkers_core.cli import serve
from tools import browser
from tools.build import PYODIDE
from tools.preview import preview, served

ROUNDS = 7
STOCK_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
STOCK_PAGE = b'<!doctype html><script type="module" src="stock.js"></script>'
STOCK_SCRIPT = Path(__file__).with_name("startup_stock.js")

# One stopwatch for both sides. It stops when the page's worker says that it is ready.
STOPWATCH = """window.started = new Promise((resolve, reject) => {
  setTimeout(() => reject(new Error("The runtime did not start")), 120_000);
  window.Worker = class extends Worker {
    constructor(...options) {
      const made = performance.now();
      super(...options);
      this.addEventListener("message", ({ data }) => {
        if (data.type === "ready") resolve([performance.now() - made, performance.now()]);
      });
    }
  };
})"""


class Start(NamedTuple):
    """Milliseconds until Python is ready."""

    runtime: float
    """From the making of the worker, when all files have arrived."""
    visit: float
    """From the start of the navigation."""


class GzippedHandler(serve.Handler):
    """For a folder of gzipped files. Ours travel gzipped, and so would stock Pyodide's from a real host."""

    def end_headers(self) -> None:
        self.send_header("Content-Encoding", "gzip")
        super().end_headers()


@contextmanager
def stock_site() -> Iterator[str]:
    """Give the address of a page that does nothing but load the npm package's own files in a worker."""
    files = {name: (PYODIDE / name).read_bytes() for name in STOCK_FILES}
    with tempfile.TemporaryDirectory() as folder, served(Path(folder), GzippedHandler) as url:
        for name, content in {**files, "index.html": STOCK_PAGE, "stock.js": STOCK_SCRIPT.read_bytes()}.items():
            Path(folder, name).write_bytes(gzip.compress(content, 6))
        yield url


def cold_start(playwright: Playwright, url: str) -> Start:
    """Use a new browser, which has neither files nor compiled code from an earlier round."""
    with browser.launch(playwright) as chromium:
        page = chromium.new_page()
        page.add_init_script(STOPWATCH)
        page.goto(url)
        return Start(*page.evaluate("started"))


def summary(pairs: list[tuple[float, float]]) -> str:
    ratios = [ours / stock for ours, stock in pairs]
    ours, stock = map(median, zip(*pairs, strict=True))
    return f"{median(ratios):.2f} times ({min(ratios):.2f} to {max(ratios):.2f}); {ours:.0f} ms beside {stock:.0f} ms"


def main() -> None:
    rounds: list[tuple[Start, Start]] = []
    with preview() as our_url, stock_site() as stock_url, sync_playwright() as playwright:
        for number in range(ROUNDS):
            order = (stock_url, our_url) if number % 2 else (our_url, stock_url)
            starts = {url: cold_start(playwright, url) for url in order}
            rounds.append((starts[our_url], starts[stock_url]))
    print(f"Medians of {ROUNDS} rounds, beside stock Pyodide:")
    print(f"  runtime start: {summary([(ours.runtime, stock.runtime) for ours, stock in rounds])}")
    print(f"  the whole first visit: {summary([(ours.visit, stock.visit) for ours, stock in rounds])}")


if __name__ == "__main__":
    main()
