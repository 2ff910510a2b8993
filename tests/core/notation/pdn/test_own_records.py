"""A program's own tags, comments and variations."""

import copy
import random

import pytest

from checkers_core import VARIANTS, CheckersError, Game, pdn


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_record_with_variations_within_variations_reads_back_the_same(variant):
    dice = random.Random(variant)
    record = pdn.Record.from_game(Game(variant=variant), {"Event": 'The "Open"', "Result": "0-2"})
    steps = []
    while len(steps) < 30 and (moves := record.game.legal_moves):
        steps.append(record.play(str(dice.choice(moves)), comment=dice.choice(["", "Or 1-0 (soon)"])))
    for _ in range(20):
        step = dice.choice(steps)
        other = Game(record.tree.position_before(step))
        while len(other.moves) < 4 and other.legal_moves:
            other.play(dice.choice(other.legal_moves))
        steps += record.add_variation(step, " ".join(map(str, other.moves)), mark="!?", comment="Интересно")
    [back] = pdn.read(str(record))
    assert (back.tree, back.result, back.tags["Event"], back.error) == (record.tree, "0-1", 'The "Open"', None)


def test_a_record_takes_a_games_result_and_shares_nothing_with_it():
    game, tags = Game(), {"Site": "Here"}
    game.play("11-15")
    game.resign("white")
    record = pdn.Record.from_game(game, tags)
    record.tags["Round"] = "1"
    record.play("22-18")
    assert (record.result, len(record.game.moves), len(game.moves), tags) == ("1-0", 2, 1, {"Site": "Here"})


REFUSED = {
    "“9-13” is not legal": lambda record, _: record.play("9-13"),
    "“8-11” is not legal": lambda record, step: record.add_variation(step, "9-13 22-18 8-11"),
    "at least one move": lambda record, step: record.add_variation(step, []),
    "not in this record": lambda record, step: record.add_variation(pdn.Step(step.move), "9-13"),
    "A Step is needed here, not an int": lambda record, _: record.add_variation(0, "9-13"),
    "“good” is not a mark": lambda record, _: record.play("22-18", mark="good"),
    "“Red won” is not a result": lambda record, _: pdn.Record.from_game(record.game, {"Result": "Red won"}),
}


@pytest.mark.parametrize(("message", "change"), REFUSED.items(), ids=range(len(REFUSED)))
def test_a_refused_change_leaves_the_record_as_it_was(message, change):
    [record] = pdn.read("11-15")
    before = copy.deepcopy(record)
    with pytest.raises(CheckersError, match=message):
        change(record, record.tree.line[0])
    assert record == before
