"""The engine's best lines, and the tables' result for every move."""

import random
from functools import cache
from itertools import count

import pytest

from checkers_core import VARIANTS, Game, Limit, Position, Rules, analyse, best_lines, probe
from checkers_core.engine.lines import search_lines
from checkers_core.engine.root import RootSearch
from checkers_core.engine.scores import WIN
from checkers_core.engine.thinking import finish


def lines_of(fen, nodes=3000):
    return finish(search_lines(Game(fen), Limit(nodes=nodes)))


def wandered(seed, plies):
    game, dice = Game(rules=Rules(draw_plies=None)), random.Random(seed)
    while len(game.moves) < plies and not game.outcome:
        game.play(dice.choice(game.legal_moves))
    return game


@cache
def wins_within(position, plies):
    """By the rules alone."""
    afters = map(position.after, position.moves())
    return plies > 0 and any(
        all(wins_within(after.after(reply), plies - 2) for reply in after.moves()) for after in afters
    )


@pytest.mark.parametrize("seed", range(12))
def test_there_are_three_legal_lines_with_the_best_first(seed):
    game = wandered(seed, 3 * seed)
    lines = finish(search_lines(game, Limit(nodes=1500))).lines
    assert len({line.moves[0] for line in lines}) == len(lines) == min(3, len(game.legal_moves))
    assert [line.score for line in lines] == sorted((line.score for line in lines), reverse=True)
    for line in lines:
        position = game.position
        for move in line.moves:
            assert move in position.moves()
            position = position.after(move)


def test_more_nodes_go_deeper_and_even_one_gives_lines():
    found = [lines_of(Game().fen, nodes) for nodes in (1, 1000, 10_000)]
    assert 1 <= found[0].depth < found[1].depth < found[2].depth
    assert all(len(each.lines) == 3 and not each.is_final for each in found)


@pytest.mark.parametrize("seed", range(12))
def test_the_three_are_the_best_of_all_the_moves(seed):
    game = wandered(seed, 12)
    search = RootSearch(game, 1, tables=True)
    scores = [finish(search.score(move, 0, 1, -WIN)) for move in game.legal_moves]
    found = finish(search_lines(game, Limit(nodes=1)))
    assert found.depth == 1
    assert [line.score for line in found.lines] == sorted(scores, reverse=True)[:3]


def test_a_win_that_the_search_sees_to_the_end_is_counted_and_final():
    found = lines_of("B:W6,14,22:B1,3,4")
    assert [(str(line.moves[0]), line.plies_to_win) for line in found.lines] == [("1x10x17x26", 1)]
    assert found.is_final


@pytest.mark.parametrize("fen", ["B:WK32:BK1,K5", "W:W12,K27:BK19,K22", "B:WK14,K23:BK6,K7,K2", "W:WK18:BK10"])
def test_the_tables_give_every_move_its_result(fen):
    game, found = Game(fen), lines_of(fen)
    assert found.depth is None
    assert found.is_final
    assert sorted(line.moves[0] for line in found.lines) == game.legal_moves
    results = [{"loss": 1, "draw": 0, "win": -1}[probe(game.position.after(line.moves[0]))] for line in found.lines]
    assert [(line.score > 0) - (line.score < 0) for line in found.lines] == results == sorted(results, reverse=True)


def test_a_count_that_is_not_called_an_estimate_is_exact():
    dice, checked = random.Random(1), 0
    while checked < 12:
        first, second, third = dice.sample(range(5, 29), 3)
        fen = f"B:W{dice.choice(['', 'K'])}{first}:BK{second},{dice.choice(['', 'K'])}{third}"
        best = lines_of(fen).lines[0]
        if best.score > 0 and not best.is_estimate and 1 < best.plies_to_win <= 7:
            checked += 1
            position = Position.from_fen(fen)
            assert wins_within(position, best.plies_to_win), fen
            assert not wins_within(position, best.plies_to_win - 2), fen


def test_following_the_first_line_wins_a_won_ending():
    game = Game("B:WK32:BK1,K2")
    while not game.outcome:
        game.play(finish(search_lines(game, Limit(nodes=1))).lines[0].moves[0])
    assert game.outcome.winner == "red"


@pytest.mark.parametrize(("wanted", "given"), [(1, 1), (5, 5), (99, 7)])
def test_a_program_gets_as_many_lines_as_it_asks_for_and_there_are(wanted, given):
    found = best_lines(Position(), Limit(depth=3), count=wanted)
    assert len({each.move for each in found}) == len(found) == given
    assert all(each.depth == 3 and each.line[0] == each.move for each in found)
    assert [each.score for each in found] == sorted((each.score for each in found), reverse=True)


def test_the_first_line_is_on_the_scale_of_an_analysis():
    position = Position.from_fen("B:W21,22,23,29,30:B1,2,3,5,6,7")
    best, *_ = best_lines(position, Limit(depth=1))
    assert best.score == analyse(position, Limit(depth=1)).score > 0


def test_nodes_and_seconds_each_stop_the_lines():
    assert 2000 <= best_lines(Game(), Limit(nodes=2000, depth=60))[0].nodes < 2200
    slow, quick = (finish(search_lines(Game(), Limit(seconds=ticks), clock=count().__next__)) for ticks in (20, 1))
    assert 1 <= quick.depth < slow.depth


def test_in_the_tables_the_scores_of_the_lines_never_rise():
    dice = random.Random(2)
    for _ in range(12):
        game = Game("B:WK{}:BK{},{}".format(*dice.sample(range(5, 29), 3)))
        found = best_lines(game, Limit(nodes=1), count=4)
        assert len(found) == min(4, len(game.legal_moves))
        assert found[0].move == analyse(game, Limit(nodes=1)).move
        assert [each.score for each in found] == sorted((each.score for each in found), reverse=True)


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_rule_set_has_playable_lines_from_the_start_to_the_end(variant):
    game, dice = Game(variant=variant), random.Random(3)
    while not game.outcome and game.quiet_plies < 4:
        if len(game.moves) % 7 == 0:
            found = best_lines(game, Limit(nodes=200))
            assert len({each.move for each in found}) == min(3, len(game.legal_moves))
            for each in found:
                ahead = game.copy()
                assert [ahead.play(move) for move in each.line] == each.line
        game.play(dice.choice(game.legal_moves))
