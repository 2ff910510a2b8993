"""The opening explorer, over a file and over the player's own games."""

import pytest

from checkers_core import VARIANTS, Game, pdn
from checkers_core.app.coaching.explorer import own_games
from checkers_core.app.coaching.files.opened import cache
from checkers_core.app.coaching.protocol import AddressError
from checkers_core.notation.packed import pack
from tests.core.app.analysing import own_game
from tests.core.app.coaching import Visit, said
from tests.core.notation.pdn.games import random_game
from tests.games import game_after

CLUB = "".join(
    f'[Event "Round {number}"] [GameType "21"] {game}\n'
    for number, game in enumerate(
        [
            "11-15 23-19 9-14 22-17 1-0",
            "9-14 23-19 11-15 27-23 0-1",
            "11-15 23-19 9-14 22-17 1/2-1/2",
            "11-15 22-18 *",
            "11-15 1-0",
        ],
        1,
    )
)


@pytest.fixture
def visit():
    cache.clear()
    own_games._cache.clear()
    return Visit()


def explore(visit, text):
    visit.file = ("club.pdn", text.encode())
    return visit.open("files", {"isNew": True}).press("files-explore")


def rows(visit):
    return [(row["move"], row["games"], row["results"], row["score"]) for row in visit.panel["rows"]]


def past(moves, side, loser):
    other = "white" if side == "red" else "red"
    game = {"seed": 1, "players": {side: "human", other: "easy"}, "moves": pack(game_after(moves.split()).moves)}
    return {"game": game | {"ending": {"reason": "resignation", "side": loser}}}


def test_moves_are_counted_and_scored_for_the_side_to_move(visit):
    explore(visit, CLUB)
    assert rows(visit) == [("11-15", "4", [2, 1, 0], "83%"), ("9-14", "1", [0, 0, 1], "0%")]
    assert visit.status == "5 games. Red scores 62%."
    spoken = "11-15: 4 games. Red scores 83%. Won 2, drawn 1, lost 0. Opening: Old Faithful."
    assert said(visit.panel["rows"][0]["spoken"]) == spoken

    assert visit.key("arrowright").answer["moves"][0]["move"]["text"] == "11-15"
    assert rows(visit) == [("23-19", "2", [0, 1, 1], "25%"), ("22-18", "1", [0, 0, 0], "")]
    assert [row["opening"] for row in visit.panel["rows"]] == [None, "Single Corner"]
    assert visit.status == "Opening: Old Faithful. 4 games. White scores 17%."
    assert visit.key("3").answer["say"] == ["No game goes on that way."]
    assert visit.move("24-20").status == "Opening: Ayrshire Lassie. No game reaches this position."
    assert visit.control("explorer-games")["event"] is None
    assert len(rows(visit.key("arrowleft"))) == 2
    assert visit.key("home").screen["view"]["fen"] == Game().fen


def test_transpositions_count_together_and_lead_to_their_games_at_that_position(visit):
    explore(visit, CLUB).move("9-14").move("23-19").move("11-15")
    assert [row[:2] for row in rows(visit)] == [("22-17", "2"), ("27-23", "1")]
    fen = visit.screen["view"]["fen"]
    listed = visit.press("explorer-games").panel["list"]
    assert ([row["number"] for row in listed["rows"]], listed["criteria"]) == ([1, 2, 3], "9-14 23-19 11-15")
    assert visit.send({"type": "choose", "top": 0, "active": 0}).screen["view"]["fen"] == fen
    assert visit.open("files").press("files-explore").screen["view"]["fen"] == fen
    assert visit.press("explorer-analyse").screen["view"]["fen"] == fen
    assert (visit.send(visit.screen["back"]).activity, visit.screen["view"]["fen"]) == ("explorer", fen)


def test_the_analysis_board_leads_to_the_explorer_and_back(visit):
    explore(visit, CLUB).open("files").send({"type": "choose", "top": 0, "active": 0}).key(".")
    address = visit.address
    assert visit.key("o").status.startswith("Opening: Old Faithful. 4 games.")
    assert visit.send(visit.screen["back"]).address == address


def test_a_new_worker_reads_the_file_again_with_a_progress_bar(visit):
    explore(visit, CLUB * 50).move("11-15")
    cache.clear()
    assert (visit.reload().status, rows(visit)[0][1]) == ("Reading club.pdn…", "8")
    assert 0.05 < visit.panel["progress"] < 0.15
    cache.clear()
    assert (visit.settle().panel["progress"], rows(visit)[0][1]) == (None, "100")


def test_with_no_file_the_player_is_asked_for_one_or_shown_their_own_games(visit):
    assert visit.open("explorer", games="file").activity == "files"
    assert visit.open("explorer").status.startswith("Your games come here")


def test_each_rule_set_of_a_file_is_explored_apart(visit):
    games = {variant: random_game(variant, 1) for variant in VARIANTS}
    explore(visit, "".join(pdn.write(game) for game in games.values()))
    choices = visit.key("s").answer["dialog"]["choices"]
    for choice, game in zip(choices, games.values(), strict=False):
        visit.send(choice["event"])
        for move in game.moves[:6]:
            assert [row[:2] for row in rows(visit)] == [(move.numbered, "1")]
            visit.key("1")
        assert [row["number"] for row in visit.press("explorer-games").panel["list"]["rows"]] == [
            [*games].index(game.variant) + 1
        ]
        assert visit.press("files-explore").screen["view"]["fen"] == game.positions[6].fen


def test_own_games_are_explored_by_side_and_follow_the_storage(visit):
    visit.stored |= {
        "past:a": past("11-15 22-18", "red", loser="white"),
        "past:b": past("11-15 23-19", "white", loser="white"),
        "past:damaged": {"game": {"moves": "!"}},
        "result:b": {"at": 1_700_049_600_000},
    }
    assert visit.open("files").press("files-own").status == "Reading your games…"
    assert rows(visit.settle()) == [("11-15", "2", [2, 0, 0], "100%")]
    listed = visit.press("explorer-games").answer["dialog"]["choices"]
    assert [(each["label"], each["note"][:16]) for each in listed] == [
        ("Lost to Easy", "1 move · 2023-11"),
        ("Beat Easy", "1 move"),
    ]

    choices = {each["label"]: each["event"] for each in visit.key("1").key("s").answer["dialog"]["choices"]}
    assert rows(visit.send(choices["My games as White"])) == [("23-19", "1", [0, 0, 1], "0%")]
    visit.stored["past:c"] = past("11-15 23-19", "white", loser="red")
    assert rows(visit.reload().settle()) == [("23-19", "2", [1, 0, 1], "50%")]
    del visit.stored["past:b"]
    assert rows(visit.reload().settle()) == [("23-19", "1", [1, 0, 0], "100%")]
    assert visit.send(listed[1]["event"]).screen["view"]["fen"] == game_after(["11-15", "22-18"]).fen


def test_finished_games_with_a_friend_or_at_one_device_are_among_the_players_own(visit):
    resigned = {"reason": "resignation", "side": "white"}
    for name, moves, red, white, ending in [
        ("link", "11-15 22-18", "friend", "human", resigned),
        ("here", "9-14", "human", "human", resigned),
        ("going", "10-14", "human", "friend", None),
        ("watched", "12-16", "friend", "friend", resigned),
        ("practice", "9-13", "human", "easy", resigned),
    ]:
        stored = own_game(moves.split(), counted=False)["game:mine"]
        stored["game"] |= {"id": name, "players": {"red": red, "white": white}, "ending": ending}
        visit.stored[f"game:{name}"] = stored | {"at": 1_700_049_600_000 + len(moves)}
    assert {row[0] for row in rows(visit.open("explorer").settle())} == {"11-15", "9-14"}
    listed = visit.press("explorer-games").answer["dialog"]["choices"]
    assert [each["label"] for each in listed] == ["Lost to Friend", "Red won."]
    assert visit.send(listed[1]["event"]).screen["view"]["fen"] == game_after(["9-14"]).fen

    visit.stored["game:going"]["game"]["ending"] = resigned
    assert [row[0] for row in rows(visit.open("explorer", games="red").settle())] == ["10-14"]
    visit.stored["game:here"]["game"]["ending"] = None
    assert {row[0] for row in rows(visit.open("explorer", games="own").settle())} == {"11-15", "10-14"}


@pytest.mark.parametrize(
    ("address", "why"),
    [({"games": "all"}, "must be file, own"), ({"moves": "bg1"}, "not a list"), ({"fen": "x"}, "FEN")],
)
def test_a_bad_address_is_refused_with_its_cause(visit, address, why):
    with pytest.raises(AddressError, match=why):
        visit.open("explorer", **address)
