"""What holds in every rule set, on random positions. The moves are checked against a slow reading of the rules."""

from dataclasses import replace
from random import Random

import pytest

from checkers_core import VARIANTS, CheckersError, Game, Position, Rules, Side
from checkers_core.app.explanations import explain
from checkers_core.app.narration import ending
from checkers_core.notation.labels import Labels
from checkers_core.notation.typed import read_typed
from checkers_core.rules.movement import Priority
from checkers_core.rules.position import position_of
from checkers_core.rules.variants import variant_named
from tools.bench.variant_oracle import THEIR_NAMES, our_outcomes, random_position, their_outcomes

every_variant = pytest.mark.parametrize("variant", VARIANTS)
WAYS = [(-1, -1), (-1, 1), (1, -1), (1, 1)]


def positions(variant, count):
    return [random_position(variant, Random(seed)) for seed in range(count)]


def plain_captures(position):
    """Find the captures on rows and columns, with no bitboard, as `(start, end, victims, is then a king)`."""
    variant, movement = position.variant, position.variant.movement
    squares = {variant.board.place(square): square for square in variant.board.squares}
    pieces = {place: piece for place, square in squares.items() if (piece := position.piece_at(square))}
    forward, far_row = (1, variant.board.size - 1) if position.turn is Side.RED else (-1, 0)

    def free_run(start, at, way):
        run = []
        while (at := (at[0] + way[0], at[1] + way[1])) in squares and (at not in pieces or at == start):
            run.append(at)
        return run, at

    def onward(start, at, is_king, taken):
        flies, found = is_king and movement.kings_fly, []
        for way in WAYS if is_king or movement.men_take_backwards else [way for way in WAYS if way[0] == forward]:
            run, victim = free_run(start, at, way)
            prey = pieces.get(victim)
            if not prey or prey.side is position.turn or victim in taken or (run and not flies):
                continue
            if prey.king and not is_king and not movement.men_take_kings:
                continue
            stops = [
                (end, is_king or (movement.crowns_in_passing and end[0] == far_row), (*taken, victim))
                for end in free_run(start, victim, way)[0][: None if flies else 1]
            ]
            found += [each for stop in stops for each in onward(start, *stop)] or stops
        return found

    def rank(start, taken):
        kings = [pieces[victim].king for victim in taken]
        by = dict(zip(Priority, (len(taken), pieces[start].king, sum(kings), kings), strict=True))
        return [by[priority] for priority in movement.priorities]

    ranked = [
        (rank(start, taken), (squares[start], squares[end], tuple(map(squares.get, taken)), king or end[0] == far_row))
        for start, piece in pieces.items()
        if piece.side is position.turn
        for end, king, taken in onward(start, start, piece.king, ())
    ]
    best = max((each for each, _ in ranked), default=None)
    return {capture for each, capture in ranked if each == best}


@every_variant
def test_the_captures_are_those_of_a_plain_reading_of_the_rules(variant):
    for position in positions(variant, 400):
        captures = {
            (move.path[0], move.path[-1], move.captures, position.after(move).piece_at(move.path[-1]).king)
            for move in position.moves()
            if move.captures
        }
        assert captures == plain_captures(position), position


@pytest.mark.parametrize("variant", [*map(variant_named, THEIR_NAMES)])
def test_pydraughts_agrees(variant):
    for position in positions(variant, 30):
        assert our_outcomes(position) == their_outcomes(position), position


@every_variant
def test_a_search_and_a_game_reach_the_same_positions(variant):
    for position in positions(variant, 100):
        red_to_move, own, other, kings = position.raw
        searched = {
            position_of(not red_to_move, other ^ captured, own ^ moved, kings ^ crowns, variant)
            for moved, captured, crowns, _ in Rules().raw_moves(position.raw, variant)
        }
        assert searched == set(map(position.after, position.moves()))
        for after in searched:
            assert Position.from_fen(after.fen, variant) == after


@every_variant
def test_every_move_is_read_back_from_each_way_of_writing_it(variant):
    for position in positions(variant, 25):
        game = Game(position)
        for move in game.legal_moves[:8]:
            assert game.copy().play(str(move)) == game.copy().play(move.numbered) == move
            for labels in Labels:
                text = move.written(labels.names(Side.WHITE, variant).get)
                assert read_typed(game, text, labels, Side.WHITE).found == move


@every_variant
def test_a_random_game_ends_and_undo_retraces_it(variant):
    chance, game, seen = Random(1), Game(variant=variant), []
    while not game.outcome:
        seen.append((game.position, game.plies_to_draw))
        game.play(chance.choice(game.legal_moves))
    assert ending(game, game.outcome)
    assert game.copy().outcome == game.outcome
    while seen:
        game.undo()
        assert (game.position, game.plies_to_draw) == seen.pop()


@every_variant
def test_a_rule_set_is_offered_only_for_a_move_that_it_has_and_this_one_refuses(variant):
    offers = 0
    for position in positions(variant, 12):
        game, board = Game(position), variant.board
        for start in position.squares(position.turn)[:3]:
            for end in (square for square in board.squares if board.direction(start, square)):
                if other := explain(game, (start, end))["variant"]:
                    offers += 1
                    with pytest.raises(CheckersError):
                        game.play(f"{start}-{end}")
                    first, last = (other.board.square[board.bit[square]] for square in (start, end))
                    moves = replace(position, variant=other).moves(must_capture=False)
                    assert any(move.begins_with((first, last)) or move.fits((first, last)) for move in moves)
    assert offers or variant.movement.kings_fly
