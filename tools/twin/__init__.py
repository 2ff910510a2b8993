"""The engine's compiled twin, in C. Python would need weeks for the games and searches that the engine's data takes.

Nothing here is shipped. Tests hold the twin to the real engine: the same perft, scores, trees and moves.
"""

import ctypes
import os
import shutil
import subprocess
import sys
import tempfile
from ctypes import c_bool, c_char, c_double, c_float, c_int, c_long, c_uint64, c_void_p
from functools import cache
from mmap import mmap
from pathlib import Path
from typing import Any

from checkers_core import Position, Rules
from checkers_core.engine import endgames, ordering, patterns, scores, search, transpositions

HERE = Path(__file__).parent
FLAGS = (
    *("-O3", "-march=native", "-shared", "-fPIC", "-Wall", "-Wextra", "-Wno-psabi"),
    *("-fno-math-errno", "-fno-trapping-math"),  # Or the loops with a square root would not be vectorised.
)
SAMPLE_BYTES = 16
SHARED_CONSTANTS = {
    endgames: "DRAWN LOST_NOW MOST_PIECES",
    ordering: "DEEPEST HISTORY_RANGE MOST_MOVES PLY REDUCTION_BASE REDUCTION_GROWTH",
    patterns: "LANES STORED_OFFSET",
    scores: "COST_PER_PIECE DECIDED TABLE_WIN WIN",
    search: "CHOSEN_CAPTURE_COST FADE_AFTER FORCED_CAPTURE_COST FUTILITY_DEPTH FUTILITY_MARGIN FUTILITY_SLOPE "
    "LAG_PER_REDUCTION LEAD_PER_REDUCTION MOST_PLIES NO_ENTRY_DEPTH NO_ENTRY_REDUCTION SHORTEST_REPETITION",
    transpositions: "EXACT LOWER NO_MOVE UPPER",
}
"""The engine's constants, which the C code uses under the same names."""


class Board(ctypes.Structure):
    """`Position` in board.h."""

    _fields_ = (("own", c_uint64), ("other", c_uint64), ("kings", c_uint64), ("red", c_bool))


class Opinion(ctypes.Structure):
    """`Opinion` in twin.c."""

    _fields_ = (("move", c_int), ("score", c_int), ("depth", c_int))


class Step(ctypes.Structure):
    """`Move` in board.h."""

    _fields_ = (("moved", c_uint64), ("captured", c_uint64), ("crowns", c_uint64), ("step", c_int))


class Shot(ctypes.Structure):
    """`Shot` in shots.h."""

    _fields_ = (("before", Board), ("after", Board), ("plies", c_int))


SIGNATURES: dict[str, tuple[Any, ...]] = {
    "perft": (c_long, Board, c_int),
    "use_table": (None, c_void_p, c_void_p),
    "improve_table": (c_bool, c_void_p, c_void_p, c_int),
    "improve_slack": (c_bool, c_void_p, c_void_p, c_void_p, c_void_p, c_int),
    "mark_needed": (None, c_void_p, c_void_p, c_int, c_void_p, c_int),
    "new_net": (c_void_p, c_void_p),
    "free_net": (None, c_void_p),
    "weights_size": (c_long,),
    "score_of": (c_int, c_void_p, Board),
    "opinion_of": (Opinion, c_void_p, c_void_p, c_int, c_void_p, c_int, c_long, c_bool),
    "find_shots": (c_int, Board, c_int, c_void_p, c_int),
    "reaches_lead": (c_bool, Board, c_int, c_int),
    "self_play": (None, c_void_p, c_long, c_float, c_uint64, c_void_p, c_long),
    "learner_size": (c_long,),
    "start_learning": (None, c_void_p, c_uint64),
    "fit": (c_double, c_void_p, c_void_p, c_long, c_long, c_float, c_float, c_uint64),
    "round_weights": (None, c_void_p, c_void_p),
}


def compiler() -> str | None:
    return shutil.which(os.environ.get("CC", "cc"))


@cache
def library() -> ctypes.CDLL:
    """Compile the twin for this machine. Its functions let other threads run, so threads use every core."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        path = Path(folder, "twin.so")
        command = compiler() or sys.exit("A C compiler is needed: install GCC or Clang, or set CC")
        subprocess.run([command, *FLAGS, *_definitions(), HERE / "twin.c", "-o", path, "-lm"], check=True)
        twin = ctypes.CDLL(str(path))
    for name, (result, *arguments) in SIGNATURES.items():
        function = getattr(twin, name)
        function.restype, function.argtypes = result, arguments
    return twin


def _definitions() -> list[str]:
    values = {name: getattr(module, name) for module, names in SHARED_CONSTANTS.items() for name in names.split()}
    return [f"-D{name}=({value})" for name, value in {**values, "DRAW_PLIES": Rules().quiet_limit}.items()]


def address(buffer: bytearray | mmap, offset: int = 0) -> int:
    return ctypes.addressof(c_char.from_buffer(buffer, offset))


def board(position: Position) -> Board:
    red, own, other, kings = position.raw
    return Board(own, other, kings, red)


def kinds(material: endgames.Material) -> "ctypes.Array[c_int]":
    return (c_int * 4)(*material)
