"""Master's hash table between requests, and its thinking on the player's time."""

import json
from dataclasses import replace
from itertools import count

import pytest

from checkers_core.app import Inbox, computer, opening
from checkers_core.engine.levels import LEVELS
from checkers_core.rules.variants import ENGLISH
from tests.core.app.asking import after_computer, ask, game_of

NODES = 2_000


@pytest.fixture(autouse=True)
def quick_master(monkeypatch):
    monkeypatch.setitem(LEVELS, "master", replace(LEVELS["master"], nodes=NODES, book=False))
    computer._kept_for.cache_clear()


def after_a_reply(level="master", **fields):
    return after_computer(game_of("human", level, "9-13", **fields), "white")["game"]


def table_of(game):
    return computer._kept_for(game["id"], ENGLISH).table


def has_pondered(game):
    return ask("ponder", game)["hasPondered"]


def test_master_ponders_once_after_its_move_on_the_budget_of_one_move():
    game = after_a_reply()
    table = table_of(game)
    nodes, entries = table.nodes, len(table.entries)
    assert [has_pondered(game), has_pondered(game)] == [True, False]
    assert len(table.entries) > entries > 0
    assert 0 < table.nodes - nodes < 2 * NODES


def test_no_other_level_ponders_or_keeps_a_table():
    assert [level["id"] for level in opening()["levels"] if level["ponders"]] == ["master"]
    game = after_a_reply("hard")
    assert (has_pondered(game), table_of(game).entries) == (False, {})


def test_a_move_in_another_game_drops_what_was_kept():
    game = after_a_reply()
    after_a_reply("easy", id="another")
    assert (has_pondered(game), table_of(game).entries) == (False, {})


def test_pondering_gives_way_even_to_background_work_and_is_not_begun_again_once_stopped():
    inbox, game = Inbox(count(step=0.01).__next__), after_a_reply()

    def put(request_id, kind):
        inbox.put(json.dumps({"id": request_id, "type": kind, "game": game, "background": True}))

    put(1, "ponder")
    assert inbox.advance() == ""
    put(2, "view")
    assert json.loads(inbox.advance())["id"] == 2
    inbox.stop(1)
    assert not has_pondered(game)
