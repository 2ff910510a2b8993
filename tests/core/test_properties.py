"""What holds for every game: it round-trips, its colours are alike, and the computer keeps to the rules."""

import copy
import json
import pickle
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from checkers_core import Game, Limit, Outcome, Position, Rules, Side, analyse, choose_move, pdn, perft, probe
from checkers_core.app.saved_game import SavedGame
from checkers_core.engine.endgame_results import table_verdict
from checkers_core.engine.heuristic import heuristic
from checkers_core.engine.levels import HOUSE_RULE_LEVELS, LEVELS
from checkers_core.engine.patterns import evaluation
from checkers_core.notation.link import SentGame, format_code, parse_code
from tests.core.app.asking import apply
from tests.core.strategies import (
    RULES,
    SEEDED,
    STRICT_RULES,
    games,
    games_under_way,
    games_with_endings,
    position_of,
    positions,
    swapped,
    swapped_move,
)

SIDES = st.sampled_from(Side)
FEW = settings(SEEDED, max_examples=15)


def state(game):
    return game.rules, game.positions, game.moves, game.quiet_plies, game.legal_moves, game.outcome


@SEEDED
@given(games())
def test_undo_puts_back_all_that_a_move_changed(game):
    again, states = Game(game.positions[0], game.rules), []
    for move in game.moves:
        states.append(state(again))
        assert again.play(str(move)) == move
    assert state(again) == state(game)
    for move in reversed(game.moves):
        assert again.undo() == move
        assert state(again) == states.pop()


@SEEDED
@given(games(most_plies=10))
def test_a_position_comes_back_from_its_fen(game):
    assert [Position.from_fen(position.fen) for position in game.positions] == game.positions


@SEEDED
@given(games_with_endings())
def test_a_game_comes_back_from_pdn(game):
    [record] = pdn.read(pdn.write(game).encode())
    assert record.error is None
    assert (record.game.positions, record.game.moves) == (game.positions, game.moves)
    assert record.game.rules == Rules(draw_plies=None, must_capture=game.rules.must_capture)
    results = {Side.RED: "1-0", Side.WHITE: "0-1", None: "1/2-1/2"}
    assert record.result == (results[game.outcome.winner] if game.outcome else "*")


@SEEDED
@given(games_with_endings(), st.text("019az", min_size=1, max_size=16), SIDES, st.none() | SIDES)
def test_a_game_comes_back_from_a_link(game, name, sender, offer):
    offer = None if game.outcome else offer
    back = parse_code(format_code(SentGame(name, game, sender, offer)))
    assert (back.id, state(back.game), back.sender, back.draw_offer) == (name, state(game), sender, offer)


@SEEDED
@given(games_with_endings(), st.text(), st.integers(), st.sampled_from(["human", "friend", "hard"]), st.integers(0, 3))
def test_a_saved_game_comes_back_whole_and_redo_undoes_undo(game, name, seed, opponent, undos):
    value = json.loads(json.dumps(SavedGame(name, seed, {Side.RED: "human", Side.WHITE: opponent}, game).to_json()))
    back = SavedGame.from_json(value)
    assert (back.id, back.seed, state(back.game)) == (name, seed, state(game))
    for kind in ["undo"] * undos + ["redo"] * undos:
        value = apply(kind, value)["game"]
        assert SavedGame.from_json(value).to_json() == value
    assert (value["moves"], value["undone"]) == ([*map(str, game.moves)], [])


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
@FEW
@given(games_with_endings())
def test_a_copy_is_the_same_game_and_is_independent(duplicate, game):
    before, copied = state(game), duplicate(game)
    assert state(copied) == before
    while copied.moves:
        copied.undo()
    assert state(game) == before


@SEEDED
@given(games())
def test_both_colours_have_the_same_moves_and_outcomes(game):
    mirror = Game(swapped(game.positions[0]), game.rules)
    for move in game.moves:
        assert mirror.play(swapped_move(move)) == swapped_move(move)
    assert mirror.positions == [*map(swapped, game.positions)]
    assert set(mirror.legal_moves) == {*map(swapped_move, game.legal_moves)}
    ending = game.outcome
    assert mirror.outcome == (ending and Outcome(ending.winner and ending.winner.other, ending.reason))
    assert (mirror.quiet_plies, mirror.can_claim_repetition) == (game.quiet_plies, game.can_claim_repetition)


@SEEDED
@given(positions())
def test_both_colours_are_counted_and_valued_alike(position):
    mirror = swapped(position)
    assert perft(mirror, 3) == perft(position, 3)
    assert evaluation(position.variant)(*mirror.raw) == evaluation(position.variant)(*position.raw)
    evaluate = heuristic(position.variant).evaluate
    assert evaluate(*mirror.raw) == evaluate(*position.raw)


@SEEDED
@given(st.lists(st.integers(1, 32), min_size=2, max_size=5, unique=True), SIDES, st.data())
def test_the_tables_treat_both_colours_alike(squares, turn, data):
    is_five = len(squares) == 5
    pieces = [(square, is_five or data.draw(st.booleans())) for square in squares]
    red = data.draw(st.integers(1 + is_five, len(squares) - 1 - is_five))
    position = position_of(turn, pieces[:red], pieces[red:])
    assert probe(position) == probe(swapped(position)) is not None
    assert table_verdict(position) == table_verdict(swapped(position))


@pytest.mark.parametrize("level", LEVELS)
@FEW
@given(st.data(), st.integers())
def test_every_level_plays_a_legal_move_and_leaves_the_game_alone(level, data, seed):
    game = data.draw(games_under_way(RULES if level in HOUSE_RULE_LEVELS else STRICT_RULES))
    before = state(game)
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(LEVELS, "master", replace(LEVELS["master"], nodes=2_000))  # The same code, in a moment.
        assert choose_move(game, level, seed) in game.legal_moves
    assert state(game) == before


@SEEDED
@given(
    games_under_way(STRICT_RULES),
    st.builds(Limit, nodes=st.integers(1, 1_000), depth=st.none() | st.integers(1, 4)),
)
def test_an_analysis_is_a_line_that_can_be_played(game, limit):
    found = analyse(game, limit)
    assert found.line[0] == found.move
    assert [game.play(move) for move in found.line] == found.line
