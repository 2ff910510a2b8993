"""Solving endgames with the twin."""

from collections.abc import Iterable
from functools import cache
from itertools import product
from math import comb, prod

from tqdm import tqdm

from checkers_core.engine.endgames import MATERIALS, Material
from checkers_core.rules.variant import Variant
from checkers_core.rules.variants import ENGLISH
from tools import twin
from tools.build import ROOT
from tools.build.cache import write_whole

FOLDER = ROOT / ".cache" / "endgames"

solved: dict[tuple[Variant, Material], bytearray] = {}
"""The twin reads these in place."""


def for_teaching(variant: Variant) -> list[Material]:
    """List the tables that give the trainer exact values. They need not be small enough to ship."""
    sizes = [{1}, {1, 2}, {2}, {1, 3}, *([{2, 3}] if variant is ENGLISH else [])]
    return [(a, b, c, d) for a, b, c, d in product(range(4), repeat=4) if {a + b, c + d} in sizes]


def for_play(variant: Variant) -> list[Material]:
    """List the tables that ship."""
    return MATERIALS if variant is ENGLISH else []


def solve(variant: Variant, materials: Iterable[Material]) -> None:
    """Give the twin these tables, which must include all that they lead to. Finished ones are kept in `FOLDER`."""
    wanted = [each for each in materials if each >= _reversed(each) and (variant, each) not in solved]
    # A capture leads to fewer pieces, and a crowning to fewer men.
    wanted.sort(key=lambda material: (sum(material), material[0] + material[2]))
    for material in tqdm(wanted, desc="endgames", disable=None if wanted else True):
        _solve_for_both_sides(variant, material)


def slack_of(variant: Variant, material: Material) -> bytearray:
    """Work out the slack of a solved table, as `checkers_core.engine.endgames` describes it."""
    return _slack_for_both_sides(variant, max(material, _reversed(material)))[material]


@cache
def _slack_for_both_sides(variant: Variant, material: Material) -> dict[Material, bytearray]:
    slack = {each: bytearray(len(solved[variant, each])) for each in (material, _reversed(material))}

    def improve(each: Material) -> bool:
        buffers = map(twin.address, (solved[variant, each], slack[each], slack[_reversed(each)]))
        changed: bool = twin.library(variant).improve_slack(twin.kinds(each), *buffers, len(slack[each]))
        return changed

    while sum(map(improve, slack)):
        pass
    return slack


def _solve_for_both_sides(variant: Variant, material: Material) -> None:
    library, size = twin.library(variant), prod(comb(len(variant.board.squares), count) for count in material)
    files = {each: FOLDER / variant / "".join(map(str, each)) for each in (material, _reversed(material))}
    is_kept = all(file.exists() for file in files.values())
    for each, file in files.items():
        solved[variant, each] = bytearray(file.read_bytes() if is_kept else size)
        library.use_table(twin.kinds(each), twin.address(solved[variant, each]))
    if is_kept:
        return
    settled = {each: bytearray(size) for each in files}

    def improve(each: Material) -> bool:
        buffers = map(twin.address, (solved[variant, each], settled[each], settled[_reversed(each)]))
        changed: bool = library.improve_table(twin.kinds(each), *buffers, size)
        return changed

    while sum(map(improve, files)):
        pass
    for each, file in files.items():
        write_whole(file, bytes(solved[variant, each]))


def _reversed(material: Material) -> Material:
    return material[2], material[3], material[0], material[1]
