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
OTHER_FILES = {
    "brazilian_lidraughts": (25, {}),
    "international_wk2003": (23, {}),
    "italian_assoluto2005": (53, {46: "“3x26” is ambiguous"}),
    "italian_champ1996": (302, {}),
    "russian_ussr1947": (153, {}),
    "russian_wc1998": (460, dict.fromkeys([313, 314, 315, 317, 318, 319, 321, 322, 323], "lacks a quote")),
}


@pytest.fixture
def read(shared):
    return lambda name, variant=None: pdn.read(shared / "data" / f"{name}.pdn", variant=variant)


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


def test_the_standards_samples_are_read_as_10x10_but_for_two(read, shared):
    names = [path.stem for path in sorted((shared / "data" / "pdn-grammar").glob("*.pdn"))]
    bad = [name for name in names for record in read(f"pdn-grammar/{name}", "international") if record.error]
    assert bad == ["alphanumeric", "must_fail_nested_comment"]
    assert next(read("pdn-grammar/alphanumeric")).error is None
    unicode = next(read("pdn-grammar/unicode"))
    assert (unicode.tags["Black"], "10x10" in str(unicode.error)) == ("高文龙", True)


@pytest.mark.parametrize("name", OTHER_FILES)
def test_a_file_of_another_rule_set_is_read_and_reads_back(read, name):
    (count, faults), variant = OTHER_FILES[name], name.split("_")[0]
    records = list(read(f"variants/{name}", variant))
    errors = {number: str(record.error) for number, record in enumerate(records, 1) if record.error}
    assert (len(records), errors.keys()) == (count, faults.keys())
    assert all(faults[number] in errors[number] for number in faults)
    for record, again in zip(records[:100], pdn.read("".join(map(pdn.write, records[:100]))), strict=True):
        assert (again.tree, again.result, again.game.variant) == (record.tree, record.result, variant)


@pytest.mark.parametrize("name", ["italian_assoluto2005", "italian_champ1996", "russian_ussr1947"])
def test_a_file_with_no_game_type_is_refused_by_its_likely_name(read, name):
    assert all(f'variant="{name.split("_")[0]}"' in str(record.error) for record in read(f"variants/{name}"))


def test_games_that_end_on_the_board_have_the_result_that_we_would_write(read):
    ended = [record for record in read("variants/brazilian_lidraughts") if record.game.outcome]
    assert {record.result for record in ended} == {"1-0", "0-1"}
    assert all(f'[Result "{record.result}"]' in pdn.write(record.game) for record in ended)
