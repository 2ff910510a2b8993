"""What the commands that read and print a file of games share."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, TextIO

from checkers_core.notation.pdn.files import read
from checkers_core.notation.pdn.reading import no_games_error
from checkers_core.notation.pdn.record import Record

INTERRUPTED = 130
"""The exit status after Ctrl+C, as a shell gives it."""


class GameFile(NamedTuple):
    """A file as the command line names it. `-` is standard input."""

    name: str
    encoding: str | None
    variant: str | None

    def records(self) -> Iterator[Record]:
        """Yield each game, good or bad. A file with none is an error."""
        source = sys.stdin.buffer if self.name == "-" else Path(self.name)
        records = read(source, encoding=self.encoding, variant=self.variant)
        if (first := next(records, None)) is None:
            raise no_games_error()
        yield first
        yield from records


@contextmanager
def standard_output() -> Iterator[TextIO]:
    """Give standard output, ready for PDN. Exit with 1 if its reader goes away."""
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8")  # This is a file of PDN, whatever the locale.
    try:
        yield sys.stdout
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again as it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
