"""What happens at the far end of a live game, and on the way there. Each action is one step."""

import time
from collections.abc import Callable

from checkers_core import VARIANTS, Game, Side, choose_move
from checkers_core.app import links
from checkers_core.app.fields import Json
from tools.monkey.friends import Friend
from tools.monkey.invariants import InvariantError
from tools.monkey.monkey import TIMEOUT_MS, Action, Monkey

CONTROLS = [(0, 0), (20, 1), (60, 0), (180, 2)]
"""The seconds and increments of the friends' invitations."""
WATCHED_SHARE = 0.15
SHARED = ("guest", "round", "hostLog", "guestLog")
AFTER_GAME_MS = 1_800_000
"""Well within the time for which the page still listens for a rematch."""
WAITING_SPEEDUP = 10
IS_OVER = "() => document.querySelector('#game:is([data-phase=over], [data-engine=failed])')"


def invite(monkey: Monkey) -> None:
    chance = monkey.random
    game = Game(variant=chance.choice(VARIANTS))
    host = monkey.friends.host(game, chance.choice([*Side]), chance.randbytes(16), chance.choice(CONTROLS))
    if chance.random() < WATCHED_SHARE:
        monkey.friends.join(host.room.code)
        host.catch_up()
    monkey.open_link(host.room.code)


def join(monkey: Monkey) -> None:
    assert monkey.snapshot.room
    monkey.friends.join(monkey.snapshot.room.code)


def agree(monkey: Monkey) -> None:
    """Once the line is sound and all have spoken, every end must come to hold the same logs."""
    monkey.set_line(is_up=True)
    deadline = time.monotonic() + TIMEOUT_MS / 1000
    while True:
        for friend in monkey.far_ends:
            friend.catch_up()
        seen = monkey.look(WAITING_SPEEDUP)
        if seen.engine == "failed" or not seen.room:
            return
        rooms = [room.to_json() for room in (seen.room, *(friend.room for friend in monkey.far_ends))]
        is_seated = rooms[0]["guest"] or not monkey.far_ends
        if seen.is_settled and is_seated and all(room[name] == rooms[0][name] for room in rooms for name in SHARED):
            return
        if time.monotonic() > deadline:
            raise InvariantError(f"the two ends never agree: {rooms}")
        monkey.page.wait_for_timeout(20)


def acting(decide: Callable[[Monkey, Friend], Json]) -> Action:
    """A friend mostly knows the latest, and mostly gets through at once. Otherwise actions cross on the line."""

    def action(monkey: Monkey) -> None:
        is_prompt = monkey.random.random() < 0.85
        for each in monkey.far_ends * is_prompt:
            each.catch_up()
        friend = max(monkey.far_ends, key=lambda each: each.saved.game.turn is each.room.side)
        friend.perform(decide(monkey, friend))
        for _ in range(monkey.random.choice([0, 1, 1, 1, 1, 1, 1, 2])):
            friend.send()

    return action


def saying(*kinds: str) -> Action:
    return acting(lambda monkey, _: {"type": monkey.random.choice(kinds)})


def a_move(monkey: Monkey, friend: Friend) -> Json:
    game = friend.saved.game
    move = "" if game.outcome else choose_move(game, "easy", monkey.random.getrandbits(30)).numbered
    return {"type": "move", "move": move, "ms": monkey.random.randrange(2_500)}


def answer_in_time(monkey: Monkey) -> None:
    agree(monkey)
    acting(a_move)(monkey)
    agree(monkey)


def offer_rematch(monkey: Monkey) -> None:
    for friend in monkey.far_ends:
        friend.perform({"type": "rematch"})
    agree(monkey)


def drop_out(monkey: Monkey) -> None:
    """A friend who says nothing more must lose on time."""
    agree(monkey)
    seen = monkey.snapshot
    if seen.room and seen.room.side and (clock := seen.clocks.get(seen.room.side.other)) and clock.is_running:
        monkey.pass_time(1000 * clock.seconds + 1000)
        monkey.wait_for(IS_OVER, "a friend who has gone never loses on time")


def go_on_by_link(monkey: Monkey) -> None:
    monkey.open_link(links.send(monkey.far_ends[0].saved))


def restart_relay(monkey: Monkey) -> None:
    monkey.friends.relay.start()


def choices(monkey: Monkey) -> dict[str, tuple[float, Action]]:
    """Give what can happen in the live game on the board, whatever the page is showing."""
    snapshot = monkey.snapshot
    room, saved = snapshot.room, snapshot.saved
    if not (room and saved) or snapshot.is_opening_link:
        return {}
    if not monkey.far_ends:
        return {"friend joins": (60, join)}
    if saved.game.outcome:
        is_listening = snapshot.now - snapshot.stored_game["live"].get("changedAt", 0) < AFTER_GAME_MS
        return {"friend's rematch": (15, offer_rematch)} if is_listening else {}
    replay = room.replay()
    is_awaited = saved.game.turn is not room.side
    actions: dict[str, tuple[float, Action]] = {
        "agreement": (3 if room.guest else 60, agree),
        "friend's offer": (1.5, saying("offerDraw", "claimDraw")),
        "friend's takeback": (2, saying("undo")),
        "friend's resignation": (0.3, saying("resign")),
        "friend's flag": (0.3, acting(lambda _, friend: {"type": "flag", "side": friend.saved.game.turn})),
        "friend goes by link": (0.1 * bool(room.side), go_on_by_link),
        "invitation again": (0.3, lambda monkey: monkey.open_link(room.code)),
        "lost line": (1, lambda monkey: monkey.set_line(is_up=False)),
        "relay restart": (0.3, restart_relay),
    }
    if room.side and room.side in {replay.takeback, saved.draw_offer}:
        actions["friend's answer"] = (40, saying("allowUndo", "allowUndo", "refuseUndo", "declineDraw", "offerDraw"))
    if is_awaited:
        actions["friend's move"] = (50, answer_in_time)
        actions["friend's hasty move"] = (15, acting(a_move))
    if is_awaited and saved.clock and not snapshot.activity and not snapshot.is_looking_back:
        actions["friend drops out"] = (1.5, drop_out)
    return actions
