"""`checkers pdn`: a file of games in, standard PDN out."""

import io
import os
import sys
from collections.abc import Iterable
from pathlib import Path

from checkers_core.notation.pdn.files import read
from checkers_core.notation.pdn.reading import no_games_error
from checkers_core.notation.pdn.record import Record
from checkers_core.notation.pdn.writing import write


def print_clean(file: str, encoding: str | None, variant: str | None, *, plain: bool) -> None:
    """Print each game, good or bad, and each problem to standard error. Exit with 1 if there was any."""
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8")  # This is a file of PDN, whatever the locale.
    records = read(sys.stdin.buffer if file == "-" else Path(file), encoding=encoding, variant=variant)
    try:
        is_clean = _print_games(records, plain=plain)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again as it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        is_clean = False
    if not is_clean:
        sys.exit(1)


def _print_games(records: Iterable[Record], *, plain: bool) -> bool:
    games = bad_games = 0
    for record in records:
        games += 1
        sys.stdout.write(write(record, plain=plain))
        if record.error:
            bad_games += 1
            print(record.error, file=sys.stderr)
    if not games:
        raise no_games_error()
    return not bad_games
