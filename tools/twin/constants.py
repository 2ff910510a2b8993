"""The header through which the twin gets a variant's rules and the engine's constants. It copies none by hand."""

from dataclasses import asdict
from math import comb
from typing import Any

from checkers_core import Position, Side
from checkers_core.engine import (
    endgame_file,
    endgames,
    neighbourhoods,
    ordering,
    patterns,
    policy,
    scores,
    search,
    transpositions,
)
from checkers_core.engine.features import features
from checkers_core.rules.drawn_endings import Count, Diagonal
from checkers_core.rules.movement import Priority
from checkers_core.rules.variant import Variant

_MODULES = (endgame_file, endgames, neighbourhoods, ordering, patterns, policy, scores, search, transpositions)


def header(variant: Variant) -> str:
    numbers = {
        name: value
        for module in _MODULES
        for name, value in vars(module).items()
        if name.isupper() and not name.startswith("_") and type(value) in {int, float}
    }
    numbers |= _rule_numbers(variant) | _feature_numbers(variant)
    lines = [f"#define {name} ({value})" for name, value in numbers.items()]
    lines += [f"static const {declared} = {_initializer(table)};" for declared, table in _tables(variant).items()]
    return "\n".join(["#pragma once", *lines, *_drawn_endings(variant), ""])


def _drawn_endings(variant: Variant) -> list[str]:
    """Declare them as `Ending`s. `pieces` has a bit for each number that a table can have."""
    endings = [
        {
            "moves": ending.moves,
            "pieces": sum(1 << pieces for pieces in range(endgames.MOST_PIECES + 1) if pieces in ending.pieces),
            "against_lone_king": int(ending.against_lone_king),
            "only_kings": int(ending.only_kings),
            "long_diagonal": ending.long_diagonal.value if ending.long_diagonal else 0,
            "count": ending.count.value,
            "counts_lone_king": int(ending.counts_lone_king),
        }
        for ending in variant.drawn_endings
    ]
    rows = ["{" + ",".join(f".{name}={value}" for name, value in ending.items()) + "}" for ending in endings]
    return [
        *(f"#define {kind.name} ({kind.value})" for kind in (*Count, *Diagonal)),
        f"#define ENDING_COUNT ({len(endings)})",
        f"#define LONG_DIAGONAL ({variant.board.long_diagonal}ULL)",
        "typedef struct { int moves, pieces, count, against_lone_king, only_kings, long_diagonal, counts_lone_king; }",
        "Ending;",
        f"static const Ending ENDINGS[] = {_initializer([*rows, '{0}'])};",
    ]


def _rule_numbers(variant: Variant) -> dict[str, Any]:
    board, movement = variant.board, asdict(variant.movement)
    red, own, other, _ = Position.start(variant).raw
    bitboards = {"BOARD": board.all, "RED_HOME": board.far_row[Side.WHITE], "WHITE_HOME": board.far_row[Side.RED]}
    return {
        **{name: f"{bits}ULL" for name, bits in (bitboards | {"START_OWN": own, "START_OTHER": other}).items()},
        **{name.upper(): int(value) for name, value in movement.items() if isinstance(value, bool)},
        **{f"{priority.name}_FIRST": priority.value for priority in Priority},
        "PRIORITY_COUNT": len(variant.movement.priorities),
        "START_RED": int(red),
        "SIZE": board.size,
        "SQUARES": len(board.squares),
        "WIDTH": board.all.bit_length(),
        "PIECES_A_SIDE": variant.pieces_a_side,
        "DRAW_PLIES": variant.draw_plies,
        "STEP_COUNT": len(variant.generator.STEPS),
    }


def _feature_numbers(variant: Variant) -> dict[str, Any]:
    seen = features(variant)
    return {
        "BLOCK_COUNT": len(seen.blocks[0]),
        "STAGE_COUNT": seen.stages[-1] + 1,
        "SQUARE_ROWS": seen.square_rows,
        "MATERIAL_ROWS": seen.material_rows,
        "ROWS_A_SIDE": seen.rows_a_side,
    }


def _tables(variant: Variant) -> dict[str, Any]:
    seen = features(variant)
    return {
        "int DIRECTIONS[]": variant.board.directions,
        "int PRIORITIES[PRIORITY_COUNT + 1]": [*(priority.value for priority in variant.movement.priorities), 0],
        "int16_t STEP_INDEX[2][2][WIDTH][WIDTH]": _step_index(variant),
        "int CHOICES[][MOST_PIECES]": [
            [comb(squares, size) for size in range(endgames.MOST_PIECES)]
            for squares in range(len(variant.board.squares) + 1)
        ],
        "uint8_t SYMMETRIES[][SQUARES]": endgame_file.symmetries(variant.board.size),
        "int STAGES[]": seen.stages,
        "uint64_t BLOCKS[2][BLOCK_COUNT]": [[*map(sum, side)] for side in seen.blocks],
        "int BLOCK_ROWS[2][BLOCK_COUNT + 1]": seen.block_rows,
        "uint8_t REDUCTIONS[][MOST_MOVES]": ordering.REDUCTIONS,
    }


def _step_index(variant: Variant) -> list[list[list[list[int]]]]:
    """Find each step's index by the side to move, whether a king makes it, and the bits that it goes from and to."""
    board, generator = variant.board, variant.generator
    bits = range(board.all.bit_length())
    index = [[[[0 for _ in bits] for _ in bits] for _ in range(2)] for _ in range(2)]
    for red in (False, True):
        for origin in board.square:
            for king in (0, origin):
                for step in generator.steps(red, origin, 0, king):
                    target = generator.STEPS[step][0] ^ origin
                    index[red][bool(king)][origin.bit_length() - 1][target.bit_length() - 1] = step
    return index


def _initializer(table: object) -> str:
    return "{" + ",".join(map(_initializer, table)) + "}" if isinstance(table, list | tuple) else str(table)
