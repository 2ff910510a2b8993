"""The finished games of a match, on disk: a line of JSON for the settings, then one for each game."""

import json
from dataclasses import asdict
from pathlib import Path

from tools.arena import ArenaError
from tools.arena.match import Fixture, Match
from tools.arena.play import Played


def resume(path: Path, match: Match) -> list[Played]:
    """Read the games played so far, or begin a checkpoint if there is none."""
    if not path.exists():
        path.write_text(json.dumps(asdict(match)) + "\n", encoding="utf-8")
    # An interruption may have cut the last line short; that game is played again.
    whole, newline, torn = path.read_bytes().rpartition(b"\n")
    try:
        settings, *games = map(json.loads, whole.split(b"\n"))
        if settings != asdict(match):
            raise ArenaError(f"{path} is the checkpoint of a match with other settings: {json.dumps(settings)}")
        played = [Played(**game | {"fixture": Fixture(*game["fixture"])}) for game in games]
    except (KeyError, TypeError, ValueError):
        raise ArenaError(f"{path} is not a checkpoint, or is damaged") from None
    if torn:
        path.write_bytes(whole + newline)
    return played


def record(path: Path, game: Played) -> None:
    with path.open("a", encoding="utf-8") as file:
        print(json.dumps(asdict(game)), file=file)
