"""A match's games as PDN."""

from textwrap import fill

from checkers_core import Side
from tools.arena.match import Match
from tools.arena.play import Played

RESULTS = {1: "1-0", 0.5: "1/2-1/2", 0: "0-1"}


def scoresheet(match: Match, game: Played) -> str:
    red, white, red_points = match.first, match.second, game.points
    if game.fixture.first_side is Side.WHITE:
        red, white, red_points = white, red, 1 - red_points
    tags = {"Event": "Arena", "Round": str(game.fixture.number + 1), "Black": red, "White": white}
    tags |= {"Result": RESULTS[red_points], "GameType": "21", "Termination": game.ending}
    if game.fixture.ballot:
        tags["Ballot"] = str(game.fixture.ballot)
    header = "".join(f'[{name} "{_escaped(value)}"]\n' for name, value in tags.items())
    moves = [move if ply % 2 else f"{ply // 2 + 1}. {move}" for ply, move in enumerate(game.moves)]
    return f"{header}\n{fill(' '.join([*moves, tags['Result']]), 80, break_on_hyphens=False)}\n"


def _escaped(value: str) -> str:
    return value.replace("\\", "\\\\").replace('"', '\\"')
