"""Players by their text: `hard`, `master:nodes=20000,book=no`, `hub:depth=8 some command` or `cmd:some command`."""

import sys
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import fields, replace
from typing import Any

from checkers_core import Game
from checkers_core.engine.levels import LEVELS
from checkers_core.engine.players import Level
from checkers_core.engine.thinking import finish
from checkers_core.engine.transpositions import HashTable
from tools.arena import ArenaError
from tools.arena.beginner import Beginner
from tools.arena.hub import hub_player
from tools.arena.outside import outside_player
from tools.arena.turn import Player, Turn
from tools.twin.player import TWINS

SETTINGS: dict[str, Callable[[str], Any]] = {
    "nodes": int,
    "seconds": float,
    "book": {"yes": True, "no": False}.__getitem__,
    "tables": {"yes": True, "no": False}.__getitem__,
}


def seat(text: str, seed: int, patience: float, variant: str = "english") -> AbstractContextManager[Player]:
    """Make a player for one game."""
    name, _, rest = text.partition(":")
    if name == "cmd" and rest.strip():
        return outside_player(rest, patience)
    if name == "hub" and rest.strip():
        return hub_player(rest, variant, patience)
    levels: dict[str, Level | Beginner] = {**LEVELS, **TWINS, "beginner": Beginner()}
    if name not in levels:
        raise ArenaError(f"{text!r} is no player: give one of {', '.join(levels)}, hub:COMMAND or cmd:COMMAND")
    settings = dict(_parse_setting(name, levels[name], item) for item in rest.split(",") if item)
    if name in TWINS and "seconds" in settings:
        raise ArenaError(f"{name} is far faster than the real engine, so give it nodes and not seconds")
    # CPU time, so that a busy machine weakens nobody.
    clock = time.process_time if "seconds" in settings else None
    if clock:
        settings.setdefault("nodes", sys.maxsize)
    level = replace(levels[name], **settings)
    table = HashTable()

    def play(game: Game) -> Turn:
        start, counted = time.process_time(), table.nodes
        move = finish(level.think(game, seed, clock, table))
        return Turn(move, time.process_time() - start, table.nodes - counted or None)

    return nullcontext(play)


def _parse_setting(name_of_level: str, level: Level | Beginner, item: str) -> tuple[str, Any]:
    name, _, text = item.partition("=")
    known = [field.name for field in fields(level) if field.name in SETTINGS]
    if name not in known:
        raise ArenaError(f"{name_of_level} has no setting {name!r}; it has {', '.join(known) or 'none'}")
    try:
        value = SETTINGS[name](text)
        if isinstance(value, bool) or value > 0:
            return name, value
    except (KeyError, ValueError):
        pass
    raise ArenaError(f"{item!r} is a bad setting: nodes and seconds are above zero, book and tables are yes or no")
