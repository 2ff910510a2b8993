"""Remake a rule set's endgame tables: `.venv/bin/python -m tools.endgames VARIANT`."""

import argparse
import ctypes
import json
import lzma
from math import comb
from typing import NamedTuple

from tqdm import tqdm

from checkers_core import VARIANTS
from checkers_core.engine import knowledge
from checkers_core.engine.endgame_file import BLOCK_BITS, PACKING, Way, is_narrow
from checkers_core.engine.endgames import MOST_PIECES, Material, materials
from checkers_core.rules.variant import Variant
from checkers_core.rules.variants import variant_named
from tools import twin
from tools.twin import tables

_OWN_MEN, _OWN_KINGS, _OTHER_MEN, _OTHER_KINGS = range(4)
_NEED_BYTES = 8


class Packed(NamedTuple):
    """One table, as `checkers_core.engine.endgame_file` reads it."""

    strides: Material
    streams: list[bytes]
    wait: int
    """The most quiet plies that any of its wins needs."""


def packed_table(variant: Variant, material: Material) -> Packed:
    """Pack a table whose ways have been found."""
    library, size, strides = twin.library(variant), tables.size_of(variant, material), _strides(variant, material)
    symbols, losses, wait = bytearray(2 * size), (ctypes.c_uint32 * (1 << 16))(), ctypes.c_int()
    layout = twin.kinds(strides)
    found = library.lay_out(twin.kinds(material), layout, size, twin.address(symbols), losses, ctypes.byref(wait))
    streams = [_packed_json([_ways(variant, place) for place in losses[:found]])]
    for start in range(0, size, 1 << BLOCK_BITS):
        block = bytearray(2 * min(1 << BLOCK_BITS, size - start))
        library.fill_block(twin.address(symbols, 2 * start), twin.address(block), len(block) // 2, layout)
        streams.append(_packed(block[::2]) if is_narrow(found) else _packed(block, width_bits=1))
    return Packed(strides, streams, wait.value)


def whole_file(packed: dict[Material, Packed]) -> bytes:
    header = _packed_json(
        {
            "wait": max(table.wait for table in packed.values()),
            # The largest tables have kings alone, so no capture or man's move within the tables leads to them.
            "laterWait": max(table.wait for material, table in packed.items() if sum(material) < MOST_PIECES),
            "tables": [(table.strides, [*map(len, table.streams)]) for table in packed.values()],
        }
    )
    return b"".join([len(header).to_bytes(4), header, *(each for table in packed.values() for each in table.streams)])


def _strides(variant: Variant, material: Material) -> Material:
    """Let the kings vary fastest, so that a search needs few blocks. Mirror images make whole unread rows."""
    has_men = material[_OWN_MEN] or material[_OTHER_MEN]
    kings = [_OTHER_KINGS, _OWN_KINGS][:: 1 if has_men or material[_OWN_KINGS] <= material[_OTHER_KINGS] else -1]
    strides, step = [0] * 4, 1
    for kind in (*kings, _OTHER_MEN, _OWN_MEN):
        if material[kind]:
            strides[kind], step = step, step * comb(len(variant.board.squares), material[kind])
    return strides[0], strides[1], strides[2], strides[3]


def _ways(variant: Variant, place: int) -> list[Way]:
    """Read `Ways` in needs.h. The quickest comes first."""
    start = twin.library(variant).ways_at(place)
    count = ctypes.c_uint64.from_address(start).value
    needs = sorted(ctypes.string_at(start + _NEED_BYTES * each, _NEED_BYTES) for each in range(1, count + 1))
    return [
        (plies, quiet, late, [] if late else rest[: len(variant.drawn_endings)]) for plies, quiet, late, *rest in needs
    ]


def _packed_json(value: object) -> bytes:
    return _packed(json.dumps(value, separators=(",", ":")).encode())


def _packed(data: bytes | bytearray, width_bits: int = 0) -> bytes:
    tuning = {"preset": 6, "nice_len": 273, "lc": 3, "lp": width_bits, "pb": width_bits}
    return lzma.compress(data, lzma.FORMAT_RAW, filters=[PACKING | tuning])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variant", choices=VARIANTS)
    variant = variant_named(parser.parse_args().variant)
    tables.find_ways(variant, materials(variant))
    data = whole_file({each: packed_table(variant, each) for each in tqdm(materials(variant), disable=None)})
    knowledge.path(variant, knowledge.ENDGAMES).write_bytes(data)
    print(f"{len(materials(variant))} tables in {len(data):,} bytes")


if __name__ == "__main__":
    main()
