"""`checkers review`: a file of games in, the same games with the coach's notes out."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any, TextIO

from tqdm import tqdm

from checkers_core.cli.annotating import annotate
from checkers_core.cli.games import INTERRUPTED, GameFile, standard_output
from checkers_core.errors import CheckersError
from checkers_core.notation.pdn.record import Record
from checkers_core.notation.pdn.writing import write


def review_file(file: GameFile, output: Path | None, *, plain: bool) -> None:
    """Write each game, good or bad, and each problem to standard error. Exit with 1 if there was any."""
    if output and os.path.lexists(output):
        raise CheckersError(f"Nothing was written: {output} exists already. Choose a new name.")
    records = [*tqdm(file.records(), "Reading", unit=" games", delay=1, leave=False, **_on_terminal())]
    with output.open("x", encoding="utf-8") if output else standard_output() as out:
        status = _review_games(records, out, plain=plain)
    if status:
        sys.exit(status)


def _review_games(records: list[Record], out: TextIO, *, plain: bool) -> int:
    """Write each game as soon as it is done. After Ctrl+C the rest are written as they are, so none is missing."""
    status = 0
    with tqdm(total=sum(len(record.tree.line) for record in records), unit=" moves", **_on_terminal()) as bar:
        for number, record in enumerate(records, 1):
            problems = [str(record.error)] if record.error else []
            try:
                if status != INTERRUPTED:
                    bar.set_description(f"Game {number} of {len(records)}", refresh=False)
                    annotate(record, bar.update)
            except CheckersError as refusal:
                problems.append(f"Game {number} is not reviewed. {refusal}")
                bar.update(len(record.tree.line))
            except KeyboardInterrupt:
                problems.append(f"Stopped. From game {number} on, the games are written without a review.")
                status = INTERRUPTED
            tqdm.write(write(record, plain=plain), out, end="")
            out.flush()
            for problem in problems:
                tqdm.write(problem, sys.stderr)
                status = status or 1
    return status


def _on_terminal() -> dict[str, Any]:
    """Give tqdm's options for a bar in a terminal alone. It would hide the bar in one that reports no size."""
    with suppress(OSError):
        if not all(os.get_terminal_size(sys.stderr.fileno())):
            return {"ncols": 79, "nrows": 24}
    return {"disable": None}
