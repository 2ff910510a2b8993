"""`checkers pdn`: a file of games in, standard PDN out."""

import io
import os
import sys
from pathlib import Path

from checkers_core.notation.pdn.decoding import LARGEST_FILE
from checkers_core.notation.pdn.reading import no_games_error, read
from checkers_core.notation.pdn.writing import write


def print_clean(file: str) -> None:
    """Print each game as far as it is legal, and each problem to standard error. Exit with 1 if there was any."""
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8")  # This is a file of PDN, whatever the locale.
    try:
        is_clean = _print_games(_content(file))
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again as it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        is_clean = False
    if not is_clean:
        sys.exit(1)


def _content(file: str) -> bytes:
    """Read just enough to tell that a file is too large."""
    if file == "-":
        return sys.stdin.buffer.read(LARGEST_FILE + 1)
    with Path(file).open("rb") as stream:
        return stream.read(LARGEST_FILE + 1)


def _print_games(content: bytes) -> bool:
    games = bad_games = 0
    for record in read(content):
        games += 1
        if record.tree.line or not record.error:
            sys.stdout.write(write(record))
        if record.error:
            bad_games += 1
            print(record.error, file=sys.stderr)
    if not games:
        raise no_games_error()
    return not bad_games
