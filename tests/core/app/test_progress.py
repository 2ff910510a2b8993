"""The rating, the ladder's offers and the badges, as the page asks for them."""

import random
import re
from pathlib import Path

import pytest

from checkers_core import LADDER, Game, Side
from checkers_core.app.new_games import opening
from checkers_core.app.requests import serve
from checkers_core.coach.lessons.course import LESSONS
from checkers_core.coach.progress.badges import BADGES
from checkers_core.coach.progress.feats import Feat, feats_of
from checkers_core.engine.thinking import finish
from checkers_core.notation.packed import pack

FIRST, SECOND = LADDER[:2]


def entry(result, level=FIRST, helped=False, feats=0, variant="english"):
    return {"variant": variant, "level": level, "result": result, "helped": helped, "feats": feats}


def answer_to(*entries, **fields):
    results = [{"id": f"g{number}", **each} for number, each in enumerate(entries)]
    return finish(serve({"type": "progress", "today": 100, "results": results, "past": {}, **fields}))


def progress_of(*entries, **fields):
    """With the standing in English at the top."""
    progress = answer_to(*entries, **fields)["progress"]
    return progress | progress["standings"]["english"]


def earned(progress):
    return {badge["id"] for badge in progress["badges"] if badge["count"] == badge["goal"]}


def test_an_empty_log_has_no_rating_and_no_badge():
    progress = progress_of()
    assert (progress["rating"], progress["latest"], progress["puzzles"]["english"]["rating"]) == (None, None, None)
    assert earned(progress) == set()


def test_only_games_without_help_against_a_rung_are_rated():
    rated = progress_of(entry("win"), entry("loss", SECOND))
    start, up, down = rated["history"]
    assert start < up > down == rated["rating"]
    assert (rated["best"], rated["latest"]["change"]) == (up, down - up)

    others = [entry("win", SECOND, helped=True), entry("win", "timex"), entry("win", "withdrawn")]
    mixed = progress_of(entry("win"), entry("loss", SECOND), *others)
    assert (mixed["history"], mixed["latest"]["change"]) == (rated["history"], None)


def test_each_rule_set_has_its_own_rating_and_rungs():
    english, russian = entry("win", SECOND), entry("win", variant="russian")
    progress = progress_of(english, entry("win", variant="frisian"), russian)
    alone = [progress_of(english)["standings"]["english"], progress_of(entry("win"))["standings"]["english"]]
    assert [progress["standings"]["english"], progress["standings"]["russian"]] == alone
    assert progress["latest"]["change"] == progress_of(russian)["latest"]["change"] > 0
    assert progress["standings"]["pool"]["rating"] is None


def test_the_rating_settles_near_the_rung_that_is_an_even_match():
    progress = progress_of(*[entry("win", "hard"), entry("loss", "hard")] * 100)
    hard = next(level["rating"] for level in opening()["levels"] if level["id"] == "hard")
    assert progress["rating"] == pytest.approx(hard, abs=30)
    assert (progress["isSettled"], len(progress["history"])) == (True, 101)
    assert not progress_of(entry("win"))["isSettled"]


def test_no_run_of_upsets_makes_the_rating_run_away():
    assert progress_of(*[entry("loss")] * 300)["rating"] == 100
    assert 100 <= progress_of(*[entry("win", LADDER[-1]), entry("loss")] * 1000)["rating"] < 3500


def test_wins_in_a_row_are_counted_by_level_and_rule_set_and_pass_over_games_with_help():
    games = [*map(entry, ["win", "win", "win", "draw", "loss", "win"]), entry("loss", helped=True)]
    games += [entry("loss", SECOND), entry("loss", variant="russian"), entry("win")]
    assert progress_of(*games)["winStreaks"] == {FIRST: {"current": 2, "best": 3}, SECOND: {"current": 0, "best": 0}}


@pytest.mark.parametrize(
    ("entries", "easier"),
    [
        ([entry("loss", SECOND)] * 2, None),
        ([entry("loss", SECOND)] * 3, FIRST),
        ([entry("loss", SECOND), entry("win"), entry("loss", SECOND, helped=True), entry("loss", SECOND)], FIRST),
        ([entry("loss", SECOND), entry("draw", SECOND), entry("loss", SECOND), entry("loss", SECOND)], None),
        ([entry("loss")] * 3, None),
        ([entry("loss", SECOND)] * 2 + [entry("loss", SECOND, variant="pool")], None),
        ([entry("win", SECOND), entry("loss", SECOND, variant="pool")] * 3, FIRST),
        ([entry("loss", "timex")] * 3, None),
    ],
)
def test_three_losses_in_a_row_to_a_rung_offer_the_one_below(entries, easier):
    assert progress_of(*entries)["latest"]["easier"] == easier


def test_a_badge_is_new_only_once_and_never_with_help():
    double = {"feats": int(Feat.DOUBLE_JUMP)}
    assert progress_of(entry("win", **double))["latest"]["badges"] == ["double-jump", "first-win"]
    assert progress_of(entry("win", **double), entry("win", **double))["latest"]["badges"] == []
    assert earned(progress_of(entry("win", helped=True, **double))) == set()


def test_every_badge_can_be_earned():
    games = [entry("win", level, feats=sum(Feat)) for level in LADDER]
    puzzles = [{"grade": 5, "result": "solved"}] * 10
    progress = progress_of(*games, puzzles=puzzles, days=list(range(93, 100)), lessons=list(LESSONS))
    assert earned(progress) == set(BADGES)
    assert (progress["streak"], progress["isDailySolved"], progress["puzzles"]["english"]["solved"]) == (7, False, 10)


def test_every_badge_has_a_picture():
    source = (Path(__file__).parents[3] / "web/src/views/badge.jsx").read_text(encoding="utf-8")
    assert re.findall(r'^  "?([a-z-]+)"?: \[', source, re.MULTILINE) == list(BADGES)


def test_past_games_are_replayed_for_the_players_side_and_a_damaged_one_has_no_feats():
    game = Game()
    chance = random.Random(1)
    while not game.outcome:
        game.play(chance.choice(game.legal_moves))
    past = {
        "g0": {"game": {"seed": 1, "players": {"red": FIRST, "white": "human"}, "moves": pack(game.moves)}},
        "g1": {"game": {"seed": 1, "players": {"red": "human", "white": FIRST}, "moves": "11"}},
    }
    answer = answer_to(entry("win"), entry("loss"), past=past)
    assert answer["feats"] == {"g0": feats_of(game, Side.WHITE), "g1": 0}
    assert feats_of(game, Side.WHITE) != feats_of(game, Side.RED)
    assert any(move.crowns for move in game.moves[1::2])
    assert "first-king" in earned(answer["progress"])


def test_a_past_game_is_replayed_under_its_own_rule_set():
    game, chance = Game(variant="international"), random.Random(2)
    while not game.outcome:
        game.play(chance.choice(game.legal_moves))
    winner = game.outcome.winner
    stored = {"seed": 1, "variant": "international", "players": {winner: "human", winner.other: FIRST}}
    past = {"g0": {"game": stored | {"rules": {"drawPlies": 50, "mustCapture": True}, "moves": pack(game.moves)}}}
    feats = Feat(answer_to(entry("win", variant="international"), past=past)["feats"]["g0"])
    assert feats == feats_of(game, winner) != Feat.NONE
    assert (Feat.SECOND_PLAYER in feats) == (winner is Side.RED)


@pytest.mark.parametrize(("last", "is_sweep"), [(43, False), (44, True)])
def test_a_sweep_needs_more_pieces_on_the_large_board(last, is_sweep):
    game = Game(f"W:W31-{last}:B1", variant="international")
    game.resign(Side.RED)
    assert (Feat.SWEEP in feats_of(game, Side.WHITE)) == is_sweep


WIN = Feat.BACK_ROW
"""Every short win below also keeps White from a crown."""


@pytest.mark.parametrize(
    ("fen", "moves", "ending", "feats"),
    [
        ("B:W12:B27", "27-31", None, Feat.KING),
        ("B:WK14,32:B9", "9x18", None, Feat.KING_TAKEN),
        ("B:W6,15,24,29:B1", "1x10x19x28", None, Feat.DOUBLE_JUMP | Feat.TRIPLE_JUMP),
        ("B:W19,27,28:B3,4,12", "12-16 19x12", None, Feat.NONE),
        ("B:W22,23,21:B5,9,14", "14-18 23x14 9x18x25", None, Feat.DOUBLE_JUMP | Feat.SHOT),
        # The same jumps, but White walked into them.
        ("W:W22,27,21:B6,9,14", "22-18 14x23x32", None, Feat.DOUBLE_JUMP | Feat.KING),
        ("B:W23,29,30,31:B2,3,5,9,14", "14-18 23x14 9x18", "win", WIN | Feat.TRADE | Feat.ENDING),
        ("B:W23,29,30,31,32:B2,3,5,9,14", "14-18 23x14 9x18", "win", WIN),
        ("B:W25,26,29,30,31:B1,2,3", "1-5", "win", WIN | Feat.COMEBACK),
        ("B:W29,30,31:B1,2,3,4", "1-5", "win", WIN | Feat.ENDING),
        ("B:W29,30:B1,2,3,4", "1-5", "win", WIN),
        ("B:W5:B1,2,3", "2-6", None, WIN | Feat.BLOCKADE),
        ("W:W5,32:B2,3,4,6,7,8,9,10", "5-1", "win", Feat.SWEEP | Feat.SECOND_PLAYER),
        ("B:WK29,K30:BK1", "1-5", "draw", Feat.HELD_DRAW),
        ("B:WK29:BK1", "1-5", "draw", Feat.NONE),
    ],
)
def test_reds_feats(fen, moves, ending, feats):
    game = Game(fen)
    for move in moves.split():
        game.play(move)
    if ending == "win":
        game.resign(Side.WHITE)
    elif ending == "draw":
        game.agree_draw()
    assert feats_of(game, Side.RED) == feats
