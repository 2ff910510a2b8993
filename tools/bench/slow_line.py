"""A host like GitHub Pages behind a slow line. It slows the fetches of workers too, which a browser's tools may not."""

import gzip
import threading
import time
from pathlib import Path
from urllib.parse import urlsplit

from checkers_core.cli import serve

ROUND_TRIP_SECONDS = 0.15
CHUNK = 4096
COMPRESSED = {".html", ".js", ".css", ".svg", ".txt", ".webmanifest"}


def handler_for(bits_per_second: float) -> type[serve.Handler]:
    """All its connections share one line."""
    lock = threading.Lock()
    free_at = 0.0

    def transmit(size: int, ready_since: float) -> None:
        """Wait until these bytes would have arrived. A thread that wakes late costs the line no time."""
        nonlocal free_at
        with lock:
            arrival = free_at = max(free_at, ready_since) + 8 * size / bits_per_second
        time.sleep(max(0, arrival - time.monotonic()))

    class Handler(serve.Handler):
        def do_GET(self) -> None:
            time.sleep(ROUND_TRIP_SECONDS)
            file = Path(self.translate_path(urlsplit(self.path).path))
            file = file / "index.html" if file.is_dir() else file
            if not file.exists():
                self.send_error(404)
                return
            body = file.read_bytes()
            self.send_response(200)
            if file.suffix in COMPRESSED:
                body = gzip.compress(body, 6)
                self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Type", self.guess_type(file))
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            began = time.monotonic()
            for start in range(0, len(body), CHUNK):
                chunk = body[start : start + CHUNK]
                transmit(len(chunk), began)
                self.wfile.write(chunk)

        def send_header(self, keyword: str, value: str) -> None:
            super().send_header(keyword, "max-age=600" if keyword == "Cache-Control" else value)

    return Handler
