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

from checkers_core import Position
from checkers_core.engine import endgames
from checkers_core.engine.neighbourhoods import neighbourhood
from checkers_core.rules.variant import Variant
from tools.twin import constants

HERE = Path(__file__).parent
FLAGS = (
    *("-O2", "-ftree-vectorize", "-fpeel-loops", "-march=native", "-shared", "-fPIC", "-Wall", "-Wextra", "-Wno-psabi"),
    *("-fno-math-errno", "-fno-trapping-math"),  # Or the loops with a square root would not be vectorised.
)
SAMPLE_BYTES = 32
NO_TABLES, SOLVED_TABLES, SHIPPED_TABLES = range(3)
"""What a search looks endings up in."""


class Board(ctypes.Structure):
    """`Position` in board.h."""

    _fields_ = (("own", c_uint64), ("other", c_uint64), ("kings", c_uint64), ("red", c_bool))


class Opinion(ctypes.Structure):
    """`Opinion` in twin.c."""

    _fields_ = (("move", c_int), ("score", c_int), ("depth", c_int), ("nodes", c_int))


class Step(ctypes.Structure):
    """`Move` in board.h."""

    _fields_ = (("moved", c_uint64), ("captured", c_uint64), ("crowns", c_uint64), ("step", c_int))


class Shot(ctypes.Structure):
    """`Shot` in shots.h."""

    _fields_ = (("before", Board), ("after", Board), ("plies", c_int))


SIGNATURES: dict[str, tuple[Any, ...]] = {
    "perft": (c_long, Board, c_int),
    "use_table": (None, c_void_p, c_void_p),
    "improve_table": (c_bool, c_void_p, c_void_p, c_void_p, c_void_p, c_int),
    "use_shipped": (None, c_void_p, c_void_p, c_void_p),
    "use_places": (None, c_void_p, c_void_p),
    "improve_places": (c_bool, c_void_p, c_void_p, c_void_p, c_void_p, c_int),
    "ways_at": (c_void_p, c_int),
    "lay_out": (c_int, c_void_p, c_void_p, c_int, c_void_p, c_void_p, c_void_p),
    "fill_block": (None, c_void_p, c_void_p, c_int, c_void_p),
    "new_net": (c_void_p, c_void_p),
    "free_net": (None, c_void_p),
    "weights_size": (c_long,),
    "score_of": (c_int, c_void_p, Board),
    "new_search": (c_void_p, c_void_p, c_void_p, c_long, c_int),
    "free_search": (None, c_void_p),
    "opinion_of": (Opinion, c_void_p, c_void_p, c_int, c_int, c_long, c_void_p, c_int),
    "find_shots": (c_int, Board, c_int, c_int, c_int, c_void_p, c_int),
    "falls_to_shot": (c_bool, Board, c_int),
    "reaches_lead": (c_bool, Board, c_int, c_int),
    "self_play": (None, c_void_p, c_long, c_float, c_uint64, c_void_p, c_long),
    "learner_size": (c_long,),
    "start_learning": (None, c_void_p, c_void_p, c_uint64),
    "fit": (c_double, c_void_p, c_void_p, c_long, c_long, c_float, c_float, c_uint64),
    "fit_policy": (c_double, c_void_p, c_long, c_long, c_uint64, c_void_p, c_long),
    "round_weights": (None, c_void_p, c_void_p),
}


def compiler() -> str | None:
    return shutil.which(os.environ.get("CC", "cc"))


@cache
def library(variant: Variant) -> ctypes.CDLL:
    """Compile the twin for a variant and this machine. Its functions let other threads run, on every core."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        path = Path(folder, "twin.so")
        Path(folder, "constants.h").write_text(constants.header(variant), encoding="utf-8")
        command = compiler() or sys.exit("A C compiler is needed: install GCC or Clang, or set CC")
        subprocess.run([command, *FLAGS, "-I", folder, HERE / "twin.c", "-o", path, "-lm"], check=True)
        twin = ctypes.CDLL(str(path))
    for name, (result, *arguments) in SIGNATURES.items():
        function = getattr(twin, name)
        function.restype, function.argtypes = result, arguments
    _fill_neighbourhoods(twin, variant)
    return twin


def _fill_neighbourhoods(twin: ctypes.CDLL, variant: Variant) -> None:
    indexes, steps = c_int * 4, variant.generator.STEPS

    class Neighbourhood(ctypes.Structure):
        """`Neighbourhood` in policy.h."""

        _fields_ = (
            ("squares", c_uint64),
            ("when_empty", indexes),
            ("strides", indexes * variant.board.all.bit_length()),
        )

    for red, side in enumerate((Neighbourhood * len(steps) * 2).in_dll(twin, "neighbourhoods")):
        for step, theirs in zip(steps, side, strict=True):
            when_empty, strides = neighbourhood(variant, bool(red), step)
            theirs.squares, theirs.when_empty = sum(strides), when_empty
            for bit, each in strides.items():
                theirs.strides[bit.bit_length() - 1] = each


def address(buffer: bytearray | mmap, offset: int = 0) -> int:
    return ctypes.addressof(c_char.from_buffer(buffer, offset))


def board(position: Position) -> Board:
    red, own, other, kings = position.raw
    return Board(own, other, kings, red)


def kinds(material: endgames.Material) -> "ctypes.Array[c_int]":
    return (c_int * 4)(*material)
