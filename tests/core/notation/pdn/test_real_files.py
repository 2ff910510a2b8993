"""The files of ../shared/data, with the results that its README lists."""

from itertools import islice

import pytest

from checkers_core import pdn

FILES = {
    "tinsley": (724, {541: "(ply 123): “32-28” is not legal"}),
    "OCA_2.0": (43, {}),
    "Tricks_traps_and_shots": (91, {}),
    "beginner": (58, {10: "stands on the far row"}),
    "goulds": (262, {93: "stands on the far row"}),
    "bridges": (267, {14: "is not a FEN"}),
    "oldbury1": (1, {}),
    "sample": (1, {}),
    "playstrategy": (30, {}),
}


@pytest.fixture
def read(shared):
    return lambda name: pdn.read((shared / "data" / f"{name}.pdn").read_bytes())


@pytest.mark.parametrize("name", FILES)
def test_a_file_is_read_and_reads_back(read, name):
    count, faults = FILES[name]
    records = list(read(f"pdn/{name}"))
    errors = {number: str(record.error) for number, record in enumerate(records, 1) if record.error}
    assert (len(records), errors.keys()) == (count, faults.keys())
    assert all(faults[number] in errors[number] for number in faults)
    for record, again in zip(records[:100], pdn.read("".join(map(pdn.write, records[:100]))), strict=True):
        assert (again.tree, again.result, again.tags) == (record.tree, record.result, record.tags | {"GameType": "21"})


def test_later_moves_settle_two_captures(read):
    records = list(read("pdn/Tricks_traps_and_shots"))
    for name, meant in [("Game 38 ", "10x17x26"), ("Game 69 ", "32x23x14x7")]:
        [record] = [record for record in records if name in record.tags["Event"] + " "]
        assert meant in map(str, record.game.moves)
    assert sum("FEN" in record.tags for record in records) == 18


def test_the_archive_begins_with_legal_games(read):
    assert [record.error for record in islice(read("archive/acf"), 300)] == [None] * 300


def test_the_standards_samples_are_10x10_but_for_two_games(read, shared):
    names = [path.stem for path in sorted((shared / "data" / "pdn-grammar").glob("*.pdn"))]
    good = [name for name in names for record in read(f"pdn-grammar/{name}") if not record.error]
    assert good == ["alphanumeric", "fen"]  # One of those positions fits our board too.
    assert all("10x10" in str(record.error) for record in read("pdn-grammar/latin1_10x10"))
    assert next(read("pdn-grammar/unicode")).tags["Black"] == "高文龙"
