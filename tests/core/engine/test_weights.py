"""What any trained weights must do, in every rule set."""

from random import Random
from statistics import mean

import pytest

from checkers_core import VARIANTS, Position
from checkers_core.engine.patterns import evaluation
from checkers_core.engine.scores import in_hundredths


@pytest.mark.parametrize("variant", VARIANTS)
def test_an_extra_man_scores_about_a_man(variant):
    red, own, other, _ = Position.start(variant).raw
    evaluate, men = evaluation(variant), [bit for bit in variant.board.square if bit & (own | other)]
    leads = [evaluate(red, own & ~man, other & ~man, 0) * (1 if man & other else -1) for man in men]
    assert 50 < in_hundredths(round(mean(leads)), variant) < 150


@pytest.mark.parametrize("variant", VARIANTS)
def test_no_lane_overflows_on_a_board_full_of_kings(variant):
    evaluate, chance = evaluation(variant), Random(0)
    for _ in range(30):
        lone, *army = chance.sample(sorted(variant.board.square), variant.pieces_a_side + 1)
        kings = lone + sum(army)
        assert evaluate(True, lone, sum(army), kings) < 0 < evaluate(True, sum(army), lone, kings)
