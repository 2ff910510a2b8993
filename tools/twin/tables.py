"""Solving endgames with the twin."""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import product
from math import comb, prod

from tqdm import tqdm

from checkers_core.engine import endgames
from checkers_core.engine.endgame_file import tables_of
from checkers_core.engine.endgames import Material
from checkers_core.rules.variant import Variant
from checkers_core.rules.variants import ENGLISH
from tools import twin
from tools.build import ROOT
from tools.build.cache import write_whole

FOLDER = ROOT / ".cache" / "endgames"

solved: dict[tuple[Variant, Material], bytearray] = {}
"""The twin reads these in place."""
_places: dict[tuple[Variant, Material], bytearray] = {}


def for_teaching(variant: Variant) -> list[Material]:
    """List the tables that give the trainer exact values. They need not be small enough to ship."""
    sizes = [{1}, {1, 2}, {2}, {1, 3}, *([{2, 3}] if variant is ENGLISH else [])]
    return [(a, b, c, d) for a, b, c, d in product(range(4), repeat=4) if {a + b, c + d} in sizes]


def solve(variant: Variant, materials: Iterable[Material]) -> None:
    """Give the twin these tables, which must include all that they lead to. Finished ones are kept in `FOLDER`.

    Their verdicts take no account of the counts towards a draw.
    """
    wanted = [each for each in _in_order(materials) if (variant, each) not in solved]
    for material in tqdm(wanted, desc="endgames", disable=None if wanted else True):
        _solve_for_both_sides(variant, material)


def find_ways(variant: Variant, materials: list[Material]) -> None:
    """Solve these tables, and then have the twin work out what each win needs of the counts."""
    solve(variant, materials)
    library = twin.library(variant)
    for material in tqdm([each for each in _in_order(materials) if (variant, each) not in _places], disable=None):
        both = {each: bytearray(4 * size_of(variant, each)) for each in (material, _reversed(material))}
        for each, table in both.items():
            _places[variant, each] = table
            library.use_places(twin.kinds(each), twin.address(table))
        _settle(library.improve_places, both, size_of(variant, material))


@cache
def load_shipped(variant: Variant) -> list[bytearray]:
    """Give the twin the results in the shipped tables. It reads them in place."""
    loaded = []
    for material in endgames.materials(variant):
        table = tables_of(variant).table(material)
        assert table
        codes, results = bytes(result + 1 for result in table.results), bytearray()
        for block in map(table.block, range(len(table.packed))):
            is_narrow = block.itemsize == 1
            results.extend(bytes(block).translate(codes.ljust(256)) if is_narrow else map(codes.__getitem__, block))
        twin.library(variant).use_shipped(twin.kinds(material), twin.kinds(table.strides), twin.address(results))
        loaded.append(results)
    return loaded


def size_of(variant: Variant, material: Material) -> int:
    return prod(comb(len(variant.board.squares), count) for count in material)


def _in_order(materials: Iterable[Material]) -> list[Material]:
    """Give one of each pair of tables. A capture leads to fewer pieces, and a crowning to fewer men."""
    firsts = [each for each in materials if each >= _reversed(each)]
    return sorted(firsts, key=lambda material: (sum(material), material[0] + material[2]))


def _solve_for_both_sides(variant: Variant, material: Material) -> None:
    library, size = twin.library(variant), size_of(variant, material)
    files = {each: FOLDER / variant / "".join(map(str, each)) for each in (material, _reversed(material))}
    is_kept = all(file.exists() for file in files.values())
    for each, file in files.items():
        solved[variant, each] = bytearray(file.read_bytes() if is_kept else size)
        library.use_table(twin.kinds(each), twin.address(solved[variant, each]))
    if not is_kept:
        _settle(library.improve_table, {each: solved[variant, each] for each in files}, size)
        for each, file in files.items():
            write_whole(file, bytes(solved[variant, each]))


def _settle(improve: Callable[..., bool], both: dict[Material, bytearray], size: int) -> None:
    """Make passes over a table and the one with the other side to move, until they change nothing."""
    settled = {each: bytearray(size) for each in both}
    buffers = {each: [*map(twin.address, (both[each], settled[each], settled[_reversed(each)]))] for each in both}
    while sum(improve(twin.kinds(each), *buffers[each], size) for each in both):
        pass


def _reversed(material: Material) -> Material:
    return material[2], material[3], material[0], material[1]
