"""Every rule set's endgame tables, under its own draws and under others."""

from itertools import islice
from random import Random

import pytest

from checkers_core import VARIANTS, Game, Limit, Position, Rules, analyse, probe
from checkers_core.engine import endgame_file
from checkers_core.engine.endgame_play import best_in_ending
from checkers_core.engine.endgame_results import exact_result, game_verdict
from checkers_core.engine.endgames import DRAWN, is_loss, is_win, materials, plies_of
from checkers_core.engine.scores import DECIDED
from checkers_core.engine.thinking import finish
from checkers_core.rules.variants import ENGLISH
from tools.bench.draw_count import compare, endings_that_can_run, games_near_the_limit, with_ending_count
from tools.bench.endings import against_perfect_defence, random_ending

NO_COUNTS = Rules(draw_plies=None)
EVERY_RULE_SET = pytest.mark.parametrize("variant", VARIANTS)


def verdict_by_the_moves(game):
    if game.outcome:
        return 2 if game.outcome.winner else DRAWN
    wins, replies = [], []
    for move in game.legal_moves:
        is_quiet = game.position.is_quiet(move)
        game.play(move)
        replies.append(reply := game_verdict(game))
        game.undo()
        if is_loss(reply):
            wins.append(1 + is_quiet * plies_of(reply))
    if wins:
        return 2 * min(wins) - 1
    return 2 * (1 + plies_of(max(replies))) + 2 if all(map(is_win, replies)) else DRAWN


@EVERY_RULE_SET
def test_each_verdict_follows_from_those_after_it_at_any_count(variant):
    chance = Random(1)
    for material in materials(variant):
        for _ in range(4):
            position = random_ending(chance, material, variant)
            counting = [
                with_ending_count(position, ending, chance.randrange(min(2 * ending.moves - 1, 24)))
                for ending in endings_that_can_run(position)
            ]
            for game in (Game(position), Game(position, NO_COUNTS), *counting):
                assert game_verdict(game) == verdict_by_the_moves(game), (position, game.running_endings)


@pytest.mark.parametrize("variant", VARIANTS[1:])
def test_a_sample_near_a_draw_agrees_with_the_plain_solver(variant):
    found = [compare(game) for game in islice(games_near_the_limit(1, 3, variant), 8)]
    assert [name for each in found for name, holds in each.items() if holds and name.startswith("wrong")] == []
    assert any(each["drawn by the count"] for each in found)


@pytest.mark.parametrize(
    ("variant", "fen", "value"),
    [
        # Three kings catch one on 64 squares only if it does not hold the long diagonal.
        *((name, "W:WKa1,Kc1,Ke1:BKb8", "win") for name in ("russian", "brazilian")),
        *((name, "W:WKc1,Ke1,Kg1:BKh8", "draw") for name in ("russian", "brazilian")),
        ("pool", "W:WK29,K30,K31:BK1", "win"),
        ("pool", "W:WK30,K31,K32:BK4", "draw"),
        # The forzosa. On the Spanish board the long diagonal runs from 1 to 32.
        ("spanish", "W:WK1,K2,K3:BK29", "win"),
        ("spanish", "W:WK2,K3,K4:BK32", "draw"),
        # It takes four to catch one that does, and on 100 squares three seldom catch one at all.
        ("russian", "W:WKc1,Ke1,Kg1,Kh2:BKh8", "win"),
        ("international", "W:WK46,K47,K48:BK1", "draw"),
        # Two kings that do not fly beat one, and two that fly do not.
        ("italian", "B:WK29:BK4,K8", "win"),
        ("russian", "W:WKa1,Kc1:BKb8", "draw"),
    ],
)
def test_known_theory(variant, fen, value):
    assert probe(Game(fen, variant=variant)) == value


@EVERY_RULE_SET
def test_hard_wins_the_longest_of_some_won_endings_against_the_best_defence(variant):
    chance = Random(2)
    games = [Game(random_ending(chance, material, variant)) for material in materials(variant) * 3]
    game = max((game for game in games if probe(game) == "win"), key=game_verdict)
    winner = game.turn
    assert against_perfect_defence(game, "hard").winner is winner


@EVERY_RULE_SET
def test_a_move_chosen_with_no_time_keeps_the_result(variant):
    chance = Random(3)
    for material in materials(variant):
        game = Game(random_ending(chance, material, variant))
        if not game.outcome:
            move = finish(best_in_ending(game, game.legal_moves, is_out_of_time=lambda: True))
            assert finish(exact_result(game, move)) is finish(exact_result(game)), game.fen


@pytest.mark.parametrize("variant", [variant for variant in VARIANTS if variant.movement.kings_fly])
def test_a_count_that_survives_a_capture_outlasts_every_win_that_is_left(variant):
    """The search takes all counts to be fresh after a capture. Such a count can have run for two plies by then."""
    tables = endgame_file.tables_of(variant)
    for material in (material for material in materials(variant) if sum(material) <= 3):
        for ways in tables.table(material).ways:
            for place, ending in enumerate(variant.drawn_endings):
                needs = [needs[place] for _, _, is_late, needs in ways if not is_late]
                # The winner may have a ply to make before the loss that is stored.
                if sum(material) == 2 or 3 not in ending.pieces:
                    assert min(needs, default=0) + 1 <= 2 * ending.moves - 2


def test_a_drawn_ending_spoils_a_win_that_holds_without_it():
    position = Position.from_fen("B:WK30:BK23,K24,K31", "spanish")
    assert (probe(position), probe(Game(position, NO_COUNTS))) == ("draw", "win")
    assert analyse(position, Limit(depth=1)).score == 0
    assert analyse(Game(position, NO_COUNTS), Limit(depth=1)).score > DECIDED


def test_only_a_few_blocks_stay_unpacked(monkeypatch):
    monkeypatch.setattr(endgame_file, "_MOST_BLOCKS", 3)
    endgame_file.tables_of.cache_clear()
    positions = [random_ending(Random(0), material) for material in materials(ENGLISH)]
    assert [*map(probe, positions)] == [*map(probe, positions[::-1])][::-1]
    assert len(endgame_file.tables_of(ENGLISH)._blocks) == 3
