"""`checkers pdn`: a file of games in, standard PDN out."""

import sys

from checkers_core.cli.games import GameFile, standard_output
from checkers_core.notation.pdn.writing import write


def print_clean(file: GameFile, *, plain: bool) -> None:
    """Print each game, good or bad, and each problem to standard error. Exit with 1 if there was any."""
    is_clean = True
    with standard_output() as out:
        for record in file.records():
            out.write(write(record, plain=plain))
            if record.error:
                is_clean = False
                print(record.error, file=sys.stderr)
    if not is_clean:
        sys.exit(1)
