"""A host that misbehaves to order, and the ways in which it can."""

import threading
from collections import Counter
from pathlib import Path

from checkers_core.cli import serve

FAILED_LOAD = "Failed to load resource"
WASM = "python"  # The stem of the interpreter's file.
IDLE_WORKER = """if (origin === "null" || !sessionStorage.pythonReleased) window.Worker = class {
  postMessage({ type }) {
    if (type !== "start") return;
    setTimeout(() => this.onmessage({ data: { type: "ready" } }));
    setInterval(() => this.onmessage({ data: { type: "alive" } }), 1000);
  }
}"""

FIRST_RETRY_MS = 2200
WITHOUT_RETRIES = f"""{{
  const later = window.setTimeout;
  window.setTimeout = (action, delay, ...rest) => delay !== {FIRST_RETRY_MS} && later(action, delay, ...rest);
}}"""


def skip_python(page):
    """For tests of the downloads alone: every file is fetched, but no request is answered until `release_python`."""
    page.context.add_init_script(IDLE_WORKER)


def new_network():
    """A handler where `faults[stem]` answers for a file, and `requests[stem]` counts its fetches."""

    class Network(serve.Handler):
        faults = {}  # noqa: RUF012 - the class lives for one test
        requests = Counter()  # noqa: RUF012
        proceed = threading.Semaphore(0)
        policy = None

        def do_GET(self):
            file = Path(self.translate_path(self.path))
            stem = file.name.split(".")[0]
            self.requests[stem] += 1
            if fault := self.faults.get(stem):
                fault(self, file.read_bytes())
            else:
                super().do_GET()

        def end_headers(self):
            if self.policy:
                self.send_header("Content-Security-Policy", self.policy)
            super().end_headers()

        def answer(self, body, length=None, encoding="identity"):
            self.send_response(200)
            self.send_header("Content-Length", length or len(body))
            self.send_header("Content-Encoding", encoding)
            self.end_headers()
            self.wfile.write(body)

    return Network


def missing(handler, _):
    handler.send_error(404)


def server_error(handler, _):
    handler.send_error(503)


def hung_up(handler, body):
    handler.answer(body[:1000], len(body))


def cut_short(handler, body):
    handler.answer(body[:1000])


def corrupted(handler, body):
    handler.answer(body[:1000] + bytes(100) + body[1100:])


def in_quarters(handler, body):
    """Sends a quarter of the file, and each further quarter when the test allows it."""
    quarter = len(body) // 4 + 1
    handler.answer(body[:quarter], len(body))
    for start in range(quarter, len(body), quarter):
        handler.proceed.acquire()
        handler.wfile.write(body[start : start + quarter])
