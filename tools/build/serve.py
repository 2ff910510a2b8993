"""A static server that only this computer can reach."""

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


class Handler(SimpleHTTPRequestHandler):
    def guess_type(self, path: str | os.PathLike[str]) -> str:
        # The system's table can be wrong about scripts, and the notices need their encoding named.
        known = {".js": "text/javascript", ".css": "text/css", ".txt": "text/plain; charset=utf-8"}
        return known.get(Path(path).suffix) or super().guess_type(path)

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
