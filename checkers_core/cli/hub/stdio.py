"""A session on standard input and output."""

import sys
import time
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from random import Random
from threading import Thread

from checkers_core.cli.hub.session import Session
from checkers_core.cli.hub.syntax import read_line


def speak_hub() -> None:
    """Answer a GUI until it says `quit` or goes away."""
    # A thread reads, since only that lets a search go on and still hear `stop` on every system.
    lines: SimpleQueue[str] = SimpleQueue()
    Thread(target=_listen, args=(lines,), daemon=True).start()
    # Not `sys.stdout` itself: Python would complain of a broken pipe once more, at its exit.
    with (
        suppress(BrokenPipeError, KeyboardInterrupt),
        open(sys.stdout.fileno(), "w", 1, "ascii", closefd=False) as output,
    ):
        session = Session(partial(print, file=output), time.monotonic, Random())
        while True:
            while session.is_searching and lines.empty():
                session.work()
            line = lines.get()
            if read_line(line)[0] == "quit":
                session.stop()
                return
            session.hear(line)


def _listen(lines: SimpleQueue[str]) -> None:
    # Not `sys.stdin` itself: Python aborts at its exit if a thread is still reading that.
    with suppress(OSError), open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False) as source:
        for line in source:
            lines.put(line)
    lines.put("quit")
