"""A second device, with the fields that `record.py` leaves out: `python -m tests.browser.samples.record_rare N`."""

import sys

from playwright.sync_api import expect

from checkers_core.app import links
from checkers_core.app.saved_game import FRIEND, HUMAN, SavedGame
from tests.browser.coaching import PASTE, on_the_board, solve, wait_for
from tests.browser.samples.record import (
    POSITION,
    devices,
    facts_of,
    invite,
    learn_from_a_loss,
    live_game_of,
    move,
    resign,
    save,
    save_storage,
    start,
)
from tests.browser.stage import hold_python, release_python
from tests.games import TWO_KINGS, shuffling

BRANCHED = '[GameType "21"] [Captures "optional"] 1. 11-15 ({Or else} 1. 9-14) 22-18 2. 9-13 1-0'


def seat(host, guest, address):
    guest.open(address)
    for each in (host, guest):
        expect(each.game).to_have_attribute("data-live", "connected")


def take_turns(red, white, moves):
    """Play these moves from Red's turn on. None stands for the first legal one."""
    for ply, text in enumerate(moves):
        mover = (red, white)[ply % 2]
        expect(mover.game).to_have_attribute("data-phase", "human")
        mover.play(text) if text else move(mover)


def begin_rematch(one, other):
    one.find("#rematch").click()
    other.button("Accept the rematch").click()
    expect(one.status).to_contain_text("The rematch begins")


def end_live_games(player, friend, relay):
    """Give the messages of a draw that is claimed, one that is agreed, and a win that is claimed on time."""
    posts, stages = [], []

    def note_post(request):
        if request.method == "POST":
            posts.append(request)

    def note_stage(*players):
        for each in players:
            each.button("See the board").click()
        stages.append({"posts": len(posts), "game": live_game_of(player, code)["game"]})

    for each in (player, friend):
        each.page.on("request", note_post)
    start(player.open(fen=TWO_KINGS).wait_until_ready(), "live", minutes=1)
    address = player.find("[data-invite]").get_attribute("data-invite")
    code = address.split("#g=")[1]
    seat(player, friend, address)
    take_turns(player, friend, shuffling(8))
    player.find("#claim-draw").click()
    note_stage(player, friend)
    begin_rematch(player, friend)
    friend.from_menu("Offer a draw")
    player.find("#accept-draw").click()
    note_stage(player, friend)
    begin_rematch(player, friend)
    take_turns(player, friend, shuffling(3))
    friend.open("about:blank")
    note_stage(player)
    url = posts[0].url.removeprefix(relay.url)
    return {"invitation": code, "url": url, "stages": stages, "posts": [post.post_data for post in posts]}


def rematch_after_a_ballot(player, friend):
    address, code = invite(player, ballot=1, minutes=10)
    seat(player, friend, address)
    take_turns(friend, player, [None] * 4)
    resign(friend.wait_for_turn())
    player.button("See the board").click()
    begin_rematch(player, friend)
    move(player).button("Undo").click()
    friend.find("#allow-takeback").wait_for()
    friend.open("about:blank")
    return code


def play_at_one_device(player):
    start(player.open().wait_until_ready(), "human", ballot=2)
    move(move(player)).button("Undo").click()
    player.wait_for_turn().from_menu("Offer a draw").button("We agree").click()
    player.button("See the board").click()
    player.find("#keep").click()
    player.press("Escape")


def analyse_a_game_by_link(player):
    start(player, "friend")
    move(player).from_menu("Offer a draw").button("Send to friend").click()
    player.find("#friend-name").fill("Zoë")
    player.press("Escape")
    player.from_menu("Analyse").find("#study-moves").wait_for()
    move(player).wait_for_turn()


def edit_studies(player):
    player.page.evaluate(PASTE, BRANCHED)
    player.find("#study-moves [data-depth='1']").get_by_role("button").first.click()
    player.find("#study-promote").click()
    expect(player.find("#study-moves [data-depth='1']")).to_contain_text("11-15")
    player.page.evaluate(PASTE, f'[GameType "21"] [FEN "{POSITION}"] 1-0')
    player.button("Solution").click()
    expect(player.find("#study-moves")).to_contain_text("The book gives no solution")
    move(player).wait_for_turn()


def try_puzzles(player):
    wait_for(player.open("./?russian#coach=puzzles&variant=russian"), "asking").wait_for_turn().press("s")
    wait_for(player, "shown")
    puzzle = on_the_board(player.open("./?english#coach=puzzles&variant=english"))
    player.press("h")
    expect(player.status).to_contain_text("Look at the piece")
    player.press("Escape")
    solve(player, puzzle)


def leave_a_timed_move_waiting(player):
    # From a set position, since each later visit would play a move that waits in the player's own game.
    start(player.open(fen=POSITION, variant="english").wait_until_ready(), "human", minutes=5)
    player.play("1-5").play("30-26").wait_for_turn()
    player.page.wait_for_function('() => !Object.values(localStorage).some((text) => text.includes(\'"pending":"\'))')
    hold_python(player.page)
    player.reload().play("5-9")
    release_python(player.page)


def watch(player, host, guest):
    address, _ = invite(host, minutes=10)
    seat(host, guest, address)
    take_turns(*((host, guest) if host.phase == "human" else (guest, host)), [None] * 3)
    expect(player.open("about:blank").open(address).status).to_contain_text("watching")
    expect(player.game).to_have_attribute("data-fen", guest.fen)


def codes_of(player):
    games = [value["game"] for key, value in player.stored().items() if key.startswith("checkers:game:")]
    return [links.send(SavedGame.from_json(game)) for game in games if {*game["players"].values()} == {HUMAN, FRIEND}]


def main(number):
    with devices(3) as (relay, player, friend, other):
        player.page.add_init_script("navigator.storage.persist = async () => false")
        wire = end_live_games(player, friend, relay)
        invitation = rematch_after_a_ballot(player, friend)
        play_at_one_device(player)
        analyse_a_game_by_link(player)
        edit_studies(player)
        try_puzzles(player)
        learn_from_a_loss(player, "russian")
        leave_a_timed_move_waiting(player)
        watch(player, friend, other)
        codes = [wire["invitation"], invitation, *codes_of(player)]
        save_storage(player, f"{number}-rare")
        save(f"links-{number}-rare", {code: facts_of(code) for code in codes})
        save(f"live-{number}-rare", wire)


if __name__ == "__main__":
    main(int(sys.argv[1]))
