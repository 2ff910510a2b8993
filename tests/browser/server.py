"""A static host for the length of a `with` block."""

import contextlib
import threading

from checkers_core.cli import serve


@contextlib.contextmanager
def serving(folder, handler=serve.Handler):
    """Gives the address. After the block nothing listens there."""
    with serve.listen(folder, handler=handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server.url
        finally:
            server.shutdown()
