"""A player that is a Hub engine: `hub:COMMAND`, or with settings before it, `hub:nodes=20000,book=false COMMAND`.

`nodes`, `depth` and `seconds` limit each move. Any other setting is one of the engine's own parameters.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from checkers_core import CheckersError, Game
from checkers_core.cli.hub.limits import read_limits
from checkers_core.cli.hub.notation import HUB_VARIANTS, Notation
from checkers_core.cli.hub.syntax import Arguments, read_line, write_line
from tools.arena import ArenaError
from tools.arena.program import Program, running
from tools.arena.turn import Player, Turn

LIMITS = {"nodes": "nodes", "depth": "depth", "seconds": "move-time"}
"""Our names, and the protocol's."""


@contextmanager
def hub_player(text: str, variant: str, patience: float) -> Iterator[Player]:
    """Run an engine for the length of one game."""
    command, limits, parameters = _parse(text)
    notation = Notation(HUB_VARIANTS[variant])
    with running(command, patience) as engine:
        _set_up(engine, variant, parameters)

        def play(game: Game) -> Turn:
            start, moves = notation.write_position(game.positions[0]), " ".join(map(notation.write_move, game.moves))
            engine.ask(write_line("pos", pos=start, moves=moves or None), write_line("level", **limits), "go think")
            *infos, done = _answers(engine, "info", "done", game.fen)
            spent = {name: value for info in infos for name, value in info.items()}
            try:
                move = notation.read_move(done.get("move", ""), game.legal_moves)
                return Turn(move, engine.waited, int(spent["nodes"]) if "nodes" in spent else None)
            except ValueError as error:
                raise ArenaError(f"`{command}` answered badly at {game.fen}: {error}") from None

        yield play


def _parse(text: str) -> tuple[str, Arguments, Arguments]:
    """Give the command, the arguments of `level`, and the parameters."""
    listed, _, command = text.strip().partition(" ")
    if "=" not in listed:
        listed, command = "", text
    if not command.strip():
        raise ArenaError(f"'hub:{text}' names no command: write it as 'hub:nodes=20000 ./engine hub'")
    settings = {name: value for name, _, value in (item.partition("=") for item in listed.split(",") if item)}
    limits = {LIMITS[name]: settings.pop(name) for name in LIMITS if name in settings} or {"move-time": "1"}
    try:
        read_limits(limits)
    except CheckersError as error:
        raise ArenaError(f"{listed!r} has a bad setting: {error}") from None
    return command, limits, settings


def _set_up(engine: Program, variant: str, parameters: Arguments) -> None:
    engine.ask("hub")
    *declarations, _ = _answers(engine, "param", "wait", "the start")
    declared = {each.get("name", ""): each for each in declarations}
    if unknown := [name for name in parameters if name not in declared]:
        raise ArenaError(f"`{engine.command}` has no parameter {unknown[0]!r}; it has {', '.join(declared) or 'none'}")
    if "variant" in declared:
        offered = declared["variant"].get("values", "normal").split()
        names = [name for name in offered if HUB_VARIANTS.get(name) == variant]
        if not names and "variant" not in parameters:
            raise ArenaError(f"`{engine.command}` does not play {variant}, only {', '.join(offered)}: see --variant")
        parameters = {"variant": next(iter(names), "")} | parameters
    engine.ask(*(write_line("set-param", name=name, value=value) for name, value in parameters.items()), "init")
    _answers(engine, "ready", "ready", "the start")
    engine.ask("new-game")


def _answers(engine: Program, wanted: str, last: str, where: str) -> list[Arguments]:
    """Collect the arguments of each `wanted` line, and then those of the `last` one."""
    found: list[Arguments] = []
    while True:
        command, arguments = read_line(engine.answer(where))
        if command == "error":
            raise ArenaError(f"`{engine.command}` reported an error at {where}: {arguments.get('message')}")
        if command == last:
            return [*found, arguments]
        if command == wanted:
            found.append(arguments)
