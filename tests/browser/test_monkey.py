"""A short run of the monkey, and proof that each of its checks can fail."""

import copy
import dataclasses

import pytest
from playwright.sync_api import expect

from tests.browser.player import START, Player
from tests.browser.stage import saved_game
from tests.games import shuffling
from tools.monkey.invariants import InvariantError, check_all, check_nothing_lost
from tools.monkey.monkey import SCREEN, Monkey
from tools.monkey.run import Report, step

STEPS = 300


def edited(snapshot, edit=lambda _: None, **changes):
    stored = copy.deepcopy(snapshot.stored)
    edit(stored)
    return dataclasses.replace(snapshot, stored=stored, **changes)


def assert_checks_can_fail(playing, over):
    """`playing` and `over` are true snapshots of one game, which the player has lost. Each false one is caught."""
    (game_id,) = over.all_of("result")
    result, past = f"result:{game_id}", f"past:{game_id}"
    swapped = {**over.cells, 1: over.cells[32], 32: over.cells[1]}
    twice = {"result:again": over.stored[result], "past:again": over.stored[past]}
    long_game = {"game:long": {"game": {"moves": shuffling(6)}, "pending": None}}
    falsified = {
        "the stored game is at": (over, edited(over, fen=START)),
        "not of the stored game": (over, edited(over, fen="B:W18:B14", phase="computer")),
        "the phase is human": (over, edited(over, phase="human")),
        "the cells do not show": (over, edited(over, cells=swapped)),
        "not legal": (over, edited(over, lambda stored: stored[f"game:{game_id}"]["game"]["moves"].reverse())),
        "vanished or changed": (over, edited(over, lambda stored: stored.pop(result))),
        "or changed": (over, edited(over, lambda stored: stored[result].update(at=0))),
        "is not {": (playing, edited(over, lambda stored: stored[result].update(result="win"))),
        "counts twice": (over, edited(over, lambda stored: stored.update(twice))),
        "with no result": (playing, edited(over, lambda stored: stored.pop(result))),
        "was deleted": (edited(over, lambda stored: stored.update(long_game)), over),
        "the page says": (over, edited(over, status="Another tab has started a different game, and this is it.")),
        "the tally is": (over, edited(over, tallies=playing.tallies)),
    }
    for message, snapshots in falsified.items():
        with pytest.raises(InvariantError, match=message):
            check_all(*snapshots)
    check_all(over, edited(over, address=f"{over.address}#g=1", fen=None, phase="computer", tallies=[]))
    with pytest.raises(InvariantError, match="the game is lost"):
        check_nothing_lost(playing, edited(playing, dict.clear))
    with pytest.raises(InvariantError, match="the moves were"):
        check_nothing_lost(playing, edited(playing, lambda stored: stored[f"game:{game_id}"]["game"]["moves"].pop()))


def test_the_monkey_breaks_nothing_and_would_notice(new_page, site_url):
    page = new_page(
        storage_state=saved_game(site_url, moves=["11-15", "23-19"]), allow_errors=["out of order"], **SCREEN
    )
    monkey, report = Monkey(page, site_url, seed=1), Report()
    playing = monkey.snapshot
    Player(page).from_menu("Resign").find("#confirm-yes").click()
    expect(page.locator("#end-card")).to_be_visible()
    step(monkey, report, "dead worker")
    assert report.finished == {"staged": "easy"}
    assert_checks_can_fail(playing, monkey.snapshot)

    for number in range(STEPS):
        step(monkey, report, "reload" if number == STEPS // 2 else None)

    page.evaluate("console.error('out of order')")
    with pytest.raises(InvariantError, match="out of order"):
        step(monkey, report, "resize")
