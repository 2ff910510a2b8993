"""Edits to a study's tree."""

from copy import deepcopy
from random import Random

import pytest

from checkers_core import Game, pdn
from checkers_core.app.studies import record_of, study_of
from checkers_core.coach.study import Tree, contains
from checkers_core.engine.thinking import finish


def tree_of(text):
    [record] = pdn.read(text)
    return Tree(study_of(record))


def written(line):
    return " ".join(
        " ".join([step["move"], *(f"({written(each)})" for each in step.get("variations", ()))]) for step in line
    )


def find(tree, move):
    return next(node for node in tree.nodes if node.step["move"] == move)


def paths(tree):
    """Every sequence of moves that can be stepped through."""
    found = {tree.start: ()}
    for node in tree.nodes[1:]:
        found[node] = (*found[node.parent], node.step["move"])
    return set(found.values())


def test_a_known_move_is_found_and_a_new_one_branches_or_extends():
    tree = tree_of("11-15 23-19 (22-18) *")
    assert tree.play(tree.start, ["11-15", "22-18"]) is find(tree, "22-18")
    tree.play(tree.start, ["11-15", "24-20"])
    tree.play(find(tree, "23-19"), ["8-11"])
    assert written(tree.study["line"]) == "11-15 23-19 (22-18) (24-20) 8-11"


def test_a_finished_game_keeps_its_last_move():
    tree = tree_of("11-15 23-19 1-0")
    for move in ("8-11", "9-14"):
        tree.play(tree.at_ply(2), [move])
    assert (written(tree.study["line"]), tree.study["result"]) == ("11-15 23-19 (23-19 8-11 (9-14))", "1-0")


def test_promoting_and_promoting_back_keeps_the_result():
    tree = tree_of("11-15 23-19 (22-18 15x22) 8-11 0-1")
    before = deepcopy(tree.study["line"])
    tree.promote(find(tree, "15x22"))
    assert (written(tree.study["line"]), tree.study["result"]) == ("11-15 22-18 (23-19 8-11) 15x22", "*")
    tree.promote(find(tree, "23-19"))
    assert (tree.study["line"], tree.study["result"]) == (before, "0-1")


def test_the_result_comes_back_even_if_the_game_was_played_on_while_it_was_a_variation():
    tree = tree_of("11-15 23-19 (22-18) 8-11 0-1")
    tree.promote(find(tree, "22-18"))
    tree.play(find(tree, "8-11"), ["22-17"])
    tree.promote(find(tree, "23-19"))
    assert (written(tree.study["line"]), tree.study["result"]) == ("11-15 23-19 (22-18) 8-11 (8-11 22-17)", "0-1")


def test_a_problems_solution_is_the_main_line_and_its_result_stays():
    tree = tree_of('[FEN "W:W31,27,19:B17,12,5."] 0-1')
    for ply, move in enumerate(["19-16", "12x19", "27-23"]):
        tree = Tree(deepcopy(tree.study))  # As after a reload.
        tree.play(tree.at_ply(ply), [move])
    assert (written(tree.study["line"]), tree.study["result"]) == ("19-16 12x19 27-23", "0-1")
    tree.promote(tree.play(tree.start, ["27-24"]))
    tree.remove(tree.at_ply(1))
    assert (tree.main_line, tree.study["result"]) == (["19-16", "12x19", "27-23"], "0-1")


@pytest.mark.parametrize(
    ("move", "left", "result"),
    [
        ("11-15", "", "*"),
        ("23-19", "11-15 22-18 (24-20) 15x22", "*"),
        ("22-18", "11-15 23-19 (24-20) 8-11", "1-0"),
        ("15x22", "11-15 23-19 (22-18) (24-20) 8-11", "1-0"),
        ("8-11", "11-15 23-19 (22-18 15x22) (24-20)", "*"),
    ],
)
def test_a_deleted_step_takes_what_follows_it_and_leaves_its_variations(move, left, result):
    tree = tree_of("11-15 23-19 (22-18 15x22) (24-20) 8-11 1-0")
    tree.remove(find(tree, move))
    assert (written(tree.study["line"]), tree.study["result"]) == (left, result)


def test_a_game_becomes_the_main_line_and_what_lay_beyond_it_stays():
    tree = tree_of("11-15 23-19 (22-17 8-11 (9-13 17-14)) 8-11 *")
    tree.set_main_line(["11-15", "22-17", "9-13"], "1-0")
    assert written(tree.study["line"]) == "11-15 22-17 (23-19 8-11) 9-13 (8-11) (9-13 17-14)"
    assert tree.study["result"] == "1-0"


@pytest.mark.parametrize(
    ("text", "is_whole"),
    [
        ("11-15 23-19 (24-20) (22-18 15x22) 8-11 22-17", True),
        ("11-15 23-19 8-11", False),
        ("11-15 23-19 (22-18)", False),
        ("11-15 22-18 (23-19 8-11)", False),
    ],
)
def test_a_study_contains_a_game_only_with_every_move_in_its_place(text, is_whole):
    assert contains(tree_of(f"{text} *").study["line"], tree_of("11-15 23-19 (22-18) 8-11 *").study["line"]) is is_whole


@pytest.mark.parametrize("seed", range(5))
def test_random_edits_lose_only_what_is_deleted_and_leave_a_study_that_can_be_written(seed):
    dice, tree = Random(seed), tree_of("11-15 23-19 8-11 22-17 1-0")
    for _ in range(120):
        node, before = dice.choice(tree.nodes), paths(tree)
        game = finish(tree.game_at(node))
        played = tuple(map(str, game.moves))
        match dice.choice(["play"] * 5 + ["promote", "promote", "remove"]):
            case "play":
                move = str(dice.choice(game.legal_moves))
                tree.play(node, [move])
                assert paths(tree) == before | {(*played, move)}
            case "promote":
                tree.promote(node)
                assert paths(tree) == before
            case "remove" if node.parent:
                tree.remove(node)
                assert {path for path in before if path[: len(played)] != played} <= paths(tree) <= before
    [record] = pdn.read(pdn.write(finish(record_of(tree.study))))
    assert (record.error, written(study_of(record)["line"])) == (None, written(tree.study["line"]))


def test_a_long_line_gives_only_its_latest_moves():
    moves = ["1-5", "32-28", "5-1", "28-32"] * 100
    tree = tree_of('[FEN "B:WK32:BK1"] *')
    game = finish(tree.game_at(tree.play(tree.start, moves[:-1])))
    assert (game.fen, len(game.moves), game.outcome) == (Game("W:WK28:BK1").fen, 100, None)
