"""Solving endgames with the twin."""

import os
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import groupby, product
from math import comb, prod

from tqdm import tqdm

from checkers_core.engine.endgames import MATERIALS, Material
from tools import twin
from tools.build import ROOT
from tools.build.cache import write_whole

FOLDER = ROOT / ".cache" / "endgames"
THREE_AGAINST_TWO: list[Material] = [
    (a, b, c, d) for a, b, c, d in product(range(4), repeat=4) if {a + b, c + d} == {2, 3}
]
FOR_TEACHING = sorted({*MATERIALS, *THREE_AGAINST_TWO})
"""Too large to ship, but they give the trainer exact values."""

solved: dict[Material, bytearray] = {}
"""The twin reads these in place."""


def solve(materials: Iterable[Material]) -> None:
    """Give the twin these tables, which must include all that they lead to. Finished ones are kept in `FOLDER`."""

    def layer(material: Material) -> tuple[int, int]:
        """A capture leads to fewer pieces and a crowning to fewer men, so the tables of one layer are independent."""
        return sum(material), material[0] + material[2]

    wanted = sorted((material for material in materials if material >= _reversed(material)), key=layer)
    with ThreadPoolExecutor(os.cpu_count()) as pool, tqdm(total=len(wanted), desc="endgames", disable=None) as bar:
        twin.library()
        for _, group in groupby(wanted, key=layer):
            for _ in pool.map(_solve_for_both_sides, group):
                bar.update()


def slack_of(material: Material) -> bytearray:
    """Work out the slack of a solved table, as `checkers_core.engine.endgames` describes it."""
    return _slack_for_both_sides(max(material, _reversed(material)))[material]


@cache
def _slack_for_both_sides(material: Material) -> dict[Material, bytearray]:
    slack = {each: bytearray(len(solved[each])) for each in (material, _reversed(material))}

    def improve(each: Material) -> bool:
        buffers = map(twin.address, (solved[each], slack[each], slack[_reversed(each)]))
        changed: bool = twin.library().improve_slack(twin.kinds(each), *buffers, len(slack[each]))
        return changed

    while sum(map(improve, slack)):
        pass
    return slack


def _solve_for_both_sides(material: Material) -> None:
    files = {each: FOLDER / "".join(map(str, each)) for each in (material, _reversed(material))}
    is_kept = all(file.exists() for file in files.values())
    for each, file in files.items():
        solved[each] = bytearray(file.read_bytes() if is_kept else prod(comb(32, count) for count in each))
        twin.library().use_table(twin.kinds(each), twin.address(solved[each]))
    if not is_kept:
        while sum(map(_improve, files)):
            pass
        for each, file in files.items():
            write_whole(file, bytes(solved[each]))


def _improve(material: Material) -> bool:
    table = solved[material]
    changed: bool = twin.library().improve_table(twin.kinds(material), twin.address(table), len(table))
    return changed


def _reversed(material: Material) -> Material:
    return material[2], material[3], material[0], material[1]
