"""Play a match between two players, with both colours: from the ballots in English, or else from level openings.

A player is a level, with any settings (hard, master:seconds=0.2, master:nodes=20000,book=no,tables=no), a Hub engine
("hub:nodes=20000,book=false ./scan hub"), or a command ("cmd:./engine --fast") that speaks the protocol in
tools/arena/outside.py.
"""

import argparse
import os
import sys
from pathlib import Path

from checkers_core import VARIANTS, CheckersError
from tools.arena import ArenaError
from tools.arena.match import Match
from tools.arena.players import seat
from tools.arena.run import run
from tools.arena.score import report, style_report
from tools.arena.scoresheet import scoresheet


def parse(arguments: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tools.arena", description=__doc__)
    add = parser.add_argument
    add("first", help="the player whose score is given")
    add("second", help="its opponent")
    add("--games", type=int, default=Match.games, help="an even number (default: %(default)s, for every ballot)")
    add("--seed", type=int, default=0, help="picks the openings and the levels' random choices")
    add("--from-start", action="store_true", help="start from the initial position, so that books are used")
    add("--variant", choices=[each.name for each in VARIANTS], default=Match.variant, help="the rule set")
    add("--jobs", type=int, default=os.cpu_count() or 1, help="games at once (default: all cores)")
    add("--styles", action="store_true", help="also count both players' habits, which takes a while")
    add("--pdn", type=Path, metavar="FILE", help="write the games here")
    add("--checkpoint", type=Path, metavar="FILE", help="keep finished games here, and resume from them")
    add("--patience", type=float, default=60, metavar="SECONDS", help="how long an outside command may take to answer")
    options = parser.parse_args(arguments)
    if options.games < 2 or options.games % 2:
        parser.error("--games must be even and above zero, since each opening is played with both colours")
    if not (options.jobs > 0 and options.patience > 0):
        parser.error("--jobs and --patience must be above zero")
    return options


def main(arguments: list[str] | None = None) -> None:
    options = parse(arguments)
    match = Match(options.first, options.second, options.games, options.seed, options.from_start, options.variant)
    try:
        # A mistyped player or path should fail now, before it costs a match or gets into a checkpoint.
        for player in (match.first, match.second):
            with seat(player, 0, options.patience, match.variant):
                pass
        if options.pdn:
            options.pdn.open("a").close()
        games = run(match, options.checkpoint, options.jobs, options.patience)
        print(report(match, games))
        if options.styles:
            print(style_report(match, games))
        if options.pdn:
            options.pdn.write_text("".join(scoresheet(match, game) for game in games), encoding="utf-8")
    except (ArenaError, CheckersError, OSError) as error:
        sys.exit(f"arena: {error}")
    except KeyboardInterrupt:
        sys.exit("arena: interrupted" + ("; the same command resumes the match" if options.checkpoint else ""))


if __name__ == "__main__":
    main()
