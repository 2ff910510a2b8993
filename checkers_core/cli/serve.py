"""A static server that only this computer can reach."""

import argparse
import contextlib
import functools
import os
import sys
import threading
import webbrowser
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

LOOPBACK = "127.0.0.1"
# The service worker outlives the server, and on a common port such as 8000 it would answer for other projects.
DEFAULT_PORT = 8032
HIGHEST_PORT = 65535
# The system's table can be wrong or silent about these, and the notices need their encoding named.
CONTENT_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".txt": "text/plain; charset=utf-8",
    ".webmanifest": "application/manifest+json",
}


class Handler(SimpleHTTPRequestHandler):
    def guess_type(self, path: str | os.PathLike[str]) -> str:
        return CONTENT_TYPES.get(Path(path).suffix) or super().guess_type(path)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")  # A reload shows the latest build.
        super().end_headers()

    def log_message(self, *_: object) -> None:
        """Keep the terminal quiet."""


class Server(ThreadingHTTPServer):
    allow_reuse_address = os.name != "nt"  # On Windows it would let us take a port that is in use.
    request_queue_size = 64

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.server_port}/"

    def handle_error(self, request: Any, client_address: Any) -> None:  # noqa: ANN401
        if not isinstance(sys.exception(), ConnectionError):  # A tab that closes in mid-download is no error.
            super().handle_error(request, client_address)


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=_port,
        default=DEFAULT_PORT,
        metavar="N",
        help=f"the port to try first (default: {DEFAULT_PORT})",
    )
    parser.add_argument("--no-browser", action="store_true", help="serve without opening a browser")


def listen(folder: Path, port: int = 0, handler: type[Handler] = Handler) -> Server:
    """A server on `port`, or on any free port if that one cannot be had."""
    handler_for_folder = functools.partial(handler, directory=str(folder))
    try:
        return Server((LOOPBACK, port), handler_for_folder)
    except OSError:
        return Server((LOOPBACK, 0), handler_for_folder)


def until_interrupted(folder: Path, port: int, *, open_browser: bool) -> None:
    with listen(folder, port) as server, contextlib.suppress(KeyboardInterrupt):
        if port not in {0, server.server_port}:
            print(f"Port {port} is not free, so another is used.")
        print(f"Serving {server.url} (Ctrl+C stops)", flush=True)
        if open_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > HIGHEST_PORT:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to {HIGHEST_PORT}")
    return int(text)
