"""Does the tasks of `variant_speed.py`: a line of JSON in, and a count and the CPU time out."""

import json
import sys
import time
from collections.abc import Callable
from importlib import import_module
from typing import Protocol

PY_DRAUGHTS_BOARDS = {"international": "StandardBoard", "russian": "RussianBoard", "brazilian": "BrazilianBoard"}
"""Its American board makes captures optional, so it has no English."""
PYDRAUGHTS_NAMES = {"international": "standard"} | {
    name: name for name in ("english", "russian", "brazilian", "italian")
}

Task = Callable[[], int]


class TheirBoard(Protocol):
    def push(self, move: object) -> object: ...
    def pop(self) -> object: ...


def ours(variant: str | None, depth: int) -> Task:
    core = import_module("checkers_core")
    start = core.Game(variant=variant).position if variant else core.Position()
    return lambda: core.perft(start, depth)


def search(fens: list[str], nodes: int) -> Task:
    core = import_module("checkers_core")
    return lambda: sum(core.analyse(core.Game(fen), core.Limit(nodes=nodes)).nodes for fen in fens)


def py_draughts(variant: str, depth: int) -> Task:
    if variant not in PY_DRAUGHTS_BOARDS:
        return lambda: 0
    board = getattr(import_module("draughts"), PY_DRAUGHTS_BOARDS[variant])()
    return lambda: _perft(board, lambda: board.legal_moves, depth)


def pydraughts(variant: str, depth: int) -> Task:
    if variant not in PYDRAUGHTS_NAMES:
        return lambda: 0
    game = import_module("draughts.core.game").Game(PYDRAUGHTS_NAMES[variant])  # Its inner game is its fastest.
    return lambda: _perft(game, lambda: game.legal_moves()[0], depth)


def _perft(board: TheirBoard, legal_moves: Callable[[], list[object]], depth: int) -> int:
    if depth == 1:
        return len(legal_moves())
    leaves = 0
    for move in legal_moves():
        board.push(move)
        leaves += _perft(board, legal_moves, depth - 1)
        board.pop()
    return leaves


def main() -> None:
    makers: dict[str, Callable[..., Task]] = {
        "ours": ours,
        "search": search,
        "py-draughts": py_draughts,
        "pydraughts": pydraughts,
    }
    for line in sys.stdin:
        name, *arguments = json.loads(line)
        task = makers[name](*arguments)
        began = time.process_time()
        count = task()
        print(json.dumps([count, time.process_time() - began]), flush=True)


if __name__ == "__main__":
    main()
