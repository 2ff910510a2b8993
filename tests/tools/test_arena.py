import json
import shlex
import sys
import time
from argparse import Namespace
from dataclasses import dataclass, replace
from itertools import cycle
from math import inf
from pathlib import Path

import pytest

from checkers_core import Game, Side, pdn
from checkers_core.engine.levels import LEVELS
from checkers_core.engine.thinking import finish
from checkers_core.engine.transpositions import HashTable
from checkers_core.rules.ballots import BALLOTS
from tools.arena import ArenaError, players
from tools.arena.__main__ import main
from tools.arena.beginner import Beginner
from tools.arena.match import Match
from tools.arena.openings import is_level
from tools.arena.play import play_out
from tools.arena.players import seat
from tools.arena.score import elo, interval
from tools.arena.style import style
from tools.arena.turn import Turn
from tools.bench import ladder

FIRST_MOVE = f"""
import sys
sys.path.insert(0, {str(Path(__file__).parents[2])!r})
from checkers_core import Position
for line in sys.stdin:
    position = Position.from_fen(line.split()[-1])
    print(position.after(position.moves()[0]).fen, "nodes=1234 seconds=0.5", flush=True)
"""


def command(code):
    return "cmd:" + shlex.join([sys.executable, "-c", code])


def arena(*arguments):
    main(["--jobs", "1", *map(str, arguments)])


def test_a_full_match_plays_every_ballot_with_both_colours():
    dealt = [(fixture.ballot, fixture.first_side) for fixture in Match("a", "b").fixtures()]
    assert sorted(dealt) == [(ballot, side) for ballot in BALLOTS for side in Side]
    assert [ballot for ballot, _ in dealt[::2]] == [ballot for ballot, _ in dealt[1::2]]


def test_the_seed_fixes_the_sample():
    def sample(seed):
        return [fixture.ballot for fixture in Match("a", "b", 20, seed).fixtures()]

    assert sample(1) == sample(1) != sample(2)


def test_games_from_the_start_differ_by_their_seeds():
    fixtures = Match("a", "b", 10, from_start=True).fixtures()
    assert {fixture.ballot for fixture in fixtures} == {None}
    assert len({fixture.seed for fixture in fixtures}) == 10


@pytest.mark.parametrize(("share", "rating"), [(0.5, 0), (0.75, 190.8), (0.25, -190.8), (1, inf), (0, -inf)])
def test_elo(share, rating):
    assert elo(share) == pytest.approx(rating, abs=0.1)


@pytest.mark.parametrize(
    ("pairs", "expected"),
    [([0.25, 0.75] * 50, (0.45, 0.55)), ([0.5] * 10, (0.402, 0.598)), ([1] * 10, (0.861, 1)), ([0.5], (0, 1))],
)
def test_the_interval(pairs, expected):
    assert interval(pairs) == pytest.approx(expected, abs=0.001)


def test_a_third_repetition_ends_the_game():
    def shuffler(*texts):
        turns = cycle(texts)
        return lambda _: Turn(next(turns), 0)

    game = Game("B:WK32:BK1")
    play_out(game, {Side.RED: shuffler("1-5", "5-1"), Side.WHITE: shuffler("32-28", "28-32")})
    assert (len(game.moves), game.outcome.reason) == (8, "repetition")


def test_nobody_is_asked_for_a_forced_move():
    game = Game("B:W18:B14")
    assert play_out(game, {}) == (game.outcome, {Side.RED: [], Side.WHITE: []})
    assert game.outcome.winner is Side.RED


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("spy", (5, 2.0, True, True, None)),
        ("spy:nodes=20000,book=no,tables=no", (20000, 2.0, False, False, None)),
        ("spy:seconds=0.2", (sys.maxsize, 0.2, True, True, time.process_time)),
        ("spy:nodes=9,seconds=0.2", (9, 0.2, True, True, time.process_time)),
    ],
)
def test_settings_reach_the_level(monkeypatch, text, expected):
    @dataclass(frozen=True)
    class Spy:
        nodes: int = 5
        seconds: float = 2.0
        book: bool = True
        tables: bool = True

        def think(self, game, seed, clock, _table):
            assert (seed, self.nodes, self.seconds, self.book, self.tables, clock) == (7, *expected)
            yield
            return game.legal_moves[0]

    monkeypatch.setitem(LEVELS, "spy", Spy())
    with seat(text, 7, 60) as player:
        assert str(player(Game()).move) == "9-13"
    for bad in ("nodes=0", "nodes=many", "seconds=nan", "book=maybe", "tables"):
        with pytest.raises(ArenaError, match="bad setting"):
            seat(f"spy:{bad}", 7, 60)


@pytest.mark.parametrize(
    ("player", "message"),
    [("hrad", "no player"), ("cmd:", "no player"), ("easy:nodes=5", "no setting"), ("cmd:./absent", "be started")],
)
def test_a_bad_player_is_refused_before_a_checkpoint_is_begun(tmp_path, player, message):
    with pytest.raises(SystemExit, match=message):
        arena("easy", player, "--checkpoint", tmp_path / "match")
    assert not (tmp_path / "match").exists()


def test_an_odd_number_of_games_is_refused(capsys):
    with pytest.raises(SystemExit):
        arena("easy", "easy", "--games", 3)
    assert "must be even" in capsys.readouterr().err


def test_a_command_is_told_the_positions_that_can_still_repeat(tmp_path):
    game = Game("B:WK32:BK1,12")
    for move in ("1-5", "32-27", "12-16", "27-32"):
        game.play(move)
    code = f"import pathlib; pathlib.Path({str(tmp_path / 'heard')!r}).write_text(input()); print('5-9')"
    with seat(command(code), 0, 60) as player:
        turn = player(game)
    assert (str(turn.move), turn.nodes) == ("5-9", None)
    assert (tmp_path / "heard").read_text() == "W:WK27:BK5,16 B:WK32:BK5,16"


@pytest.mark.parametrize(
    ("code", "patience", "message"),
    [
        ("raise SystemExit(3)", 60, "ended without answering at B:W21"),
        ("input(); input()", 0.01, "gave no answer within 0.01 s at B:W21"),
        ("input(); print('1-5')", 60, "answered '1-5' at B:W21"),
        ("input(); print()", 60, "answered '' at"),
        ("input(); print('W:W21:B1')", 60, "No legal move leads there"),
        ("input(); print('9-13 nodes=many')", 60, "answered '9-13 nodes=many'"),
    ],
)
def test_a_failing_command_ends_the_match_with_the_reason(code, patience, message):
    with pytest.raises(SystemExit, match=message):
        arena(command(code), "easy", "--games", 2, "--from-start", "--patience", patience)


def test_a_failure_in_a_worker_is_reported_too():
    with pytest.raises(SystemExit, match="ended without answering"):
        arena(command("pass"), "easy", "--jobs", 2)


def test_a_match_against_a_command_is_reported_and_written_out(tmp_path, capsys):
    arena("medium", command(FIRST_MOVE), "--games", 2, "--pdn", tmp_path / "games.pdn")
    printed = capsys.readouterr().out
    assert "won 2, drew 0, lost 0\n100.0%" in printed
    assert "0.5000 s and 1,234 nodes a move" in printed
    records = pdn.read((tmp_path / "games.pdn").read_bytes())
    for record, tag, side, result in zip(records, ("Black", "White"), Side, ("1-0", "0-1"), strict=True):
        assert (record.game.outcome.winner, record.result, record.tags[tag]) == (side, result, "medium")
        assert tuple(map(str, record.game.moves[:3])) == BALLOTS[int(record.tags["Ballot"])]


def test_an_interrupted_match_resumes_to_the_same_games(tmp_path):
    checkpoint = tmp_path / "match"
    match = ("easy", "easy", "--games", 6, "--checkpoint", checkpoint)
    arena(*match, "--pdn", tmp_path / "whole")
    lines = checkpoint.read_text().splitlines(keepends=True)
    checkpoint.write_text("".join(lines[:3]) + lines[3][:40])
    arena(*match, "--pdn", tmp_path / "resumed", "--jobs", 2)
    assert (tmp_path / "resumed").read_text() == (tmp_path / "whole").read_text()
    _, *games = map(json.loads, checkpoint.read_text().splitlines())
    assert sorted(game["fixture"][0] for game in games) == list(range(6))


def test_a_checkpoint_of_other_settings_is_refused_and_kept(tmp_path):
    checkpoint = tmp_path / "match"
    arena("easy", "easy", "--games", 2, "--checkpoint", checkpoint)
    before = checkpoint.read_text()
    with pytest.raises(SystemExit, match="other settings"):
        arena("easy", "medium", "--games", 2, "--checkpoint", checkpoint)
    assert checkpoint.read_text() == before


def test_some_other_file_is_not_taken_for_a_checkpoint(tmp_path):
    (tmp_path / "notes").write_text("my\nnotes")
    with pytest.raises(SystemExit, match="not a checkpoint"):
        arena("easy", "easy", "--checkpoint", tmp_path / "notes")
    assert (tmp_path / "notes").read_text() == "my\nnotes"


def test_a_style_counts_habits_and_what_came_of_each_exchange():
    text = "11-15 24-19 15x24 28x19 10-15 19x10 6x15 22-18 15x22 25x18 8-11 18-15 11x18 23x14 9x18"
    red, white = (style([(text.split(), side)]) for side in Side)
    assert [round(red[name]) for name in ("shots", "trades", "gifts", "offer")] == [0, 1, 0, 33]
    assert [round(white[name]) for name in ("shots", "trades", "gifts", "offer")] == [0, 2, 1, 100]


def test_the_beginner_takes_the_most_and_sees_a_threat_half_the_time():
    def choices(fen):
        return [str(finish(Beginner().think(Game(fen), seed))) for seed in range(200)]

    assert set(choices("B:W14,15,23:B10")) == {"10x19x26"}
    # Of two moves one loses the man, so a quarter of the choices should.
    assert 35 < choices("B:W23:B14").count("14-18") < 65


def test_the_ladder_plays_a_match_again_only_when_a_level_plays_differently(tmp_path, monkeypatch):
    monkeypatch.setattr(ladder, "CACHE", tmp_path)
    for change, files in (({}, 1), ({"rating": 1, "blurb": "Other"}, 1), ({"habits": {}}, 2)):
        monkeypatch.setitem(LEVELS, "hasty", replace(LEVELS["hasty"], **change))
        assert len(ladder.play("hasty", "dozy", Namespace(games=2, seed=0, jobs=1, variant="english"))) == 2
        assert len(list(tmp_path.iterdir())) == files


def test_another_rule_set_has_different_level_openings_each_played_with_both_colours():
    def openings(games, **settings):
        return [fixture.opening for fixture in Match("a", "b", games, variant="russian", **settings).fixtures()]

    dealt = openings(12)
    assert dealt[::2] == dealt[1::2]
    assert len(set(dealt)) == 6
    assert openings(4) == dealt[:4] != openings(4, seed=1)
    assert openings(2, from_start=True) == ["", ""]


@pytest.mark.parametrize(
    ("fen", "expected"),
    [("W:W29,30,32:B1,3,4", True), ("W:W29,30,32:B1,3", False), ("W:W22,29:B4,18", False), ("W:W5,29:B4,8", False)],
)
def test_an_opening_is_not_level_with_a_lead_or_a_capture_to_make(fen, expected):
    assert is_level(Game(fen, variant="russian").position) is expected


def test_a_match_of_another_rule_set_begins_with_its_opening(tmp_path, capsys):
    arena("hasty", "dozy", "--variant", "russian", "--games", 2, "--pdn", tmp_path / "match.pdn", "--styles")
    assert "offer %" in capsys.readouterr().out
    opening = Match("a", "b", 2, variant="russian").fixtures()[0].opening.split()
    for record in pdn.read((tmp_path / "match.pdn").read_bytes()):
        assert [move.numbered for move in record.game.moves[:4]] == opening
    text = (tmp_path / "match.pdn").read_text(encoding="utf-8")
    assert text.count('[GameType "25"]') == 2
    assert "Ballot" not in text


def test_master_keeps_its_hash_table_for_one_game_and_counts_its_nodes(monkeypatch):
    tables = []
    monkeypatch.setattr(players, "HashTable", lambda: tables.append(HashTable()) or tables[-1])
    for _ in range(2):
        with seat("master:nodes=300,book=no", 0, 60) as player:
            spent = [player(Game()).nodes for _ in range(2)]
        assert min(spent) >= 300
        assert tables[-1].nodes == sum(spent)
    assert len(tables) == 2


OUR_HUB = shlex.join([sys.executable, "-m", "checkers_core", "hub"])


def test_a_hub_engine_is_given_its_settings_and_the_game():
    game = Game()
    game.play("11-15")
    with seat(f"hub:nodes=300,book=false {OUR_HUB}", 0, 60) as player:
        turn = player(game)
    assert turn.move in game.legal_moves
    assert 300 <= turn.nodes < 400


ONLY_INTERNATIONAL = shlex.join([sys.executable, "-c", "print('param name=variant values=normal\\nwait')"])


@pytest.mark.parametrize(
    ("player", "message"),
    [
        ("hub:nodes=5", "names no command"),
        ("hub:nodes=many ./absent", "nodes must be a whole number"),
        (f"hub:depth=1 {ONLY_INTERNATIONAL}", "does not play english, only normal"),
        (f"hub:threads=2 {ONLY_INTERNATIONAL}", "has no parameter 'threads'"),
        (f"hub:level=hrad {OUR_HUB}", "reported an error at the start: level cannot be 'hrad'"),
    ],
)
def test_a_hub_engine_that_cannot_play_the_match_is_refused(player, message):
    with pytest.raises(SystemExit, match=message):
        arena(player, "easy")
