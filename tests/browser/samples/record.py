"""Plays the real game, and writes down what it stores, exports and sends: `python -m tests.browser.samples.record N`.

The samples stand for what players have, so those of a released format are never recorded again: give a new N. It
overwrites no file, and needs `ntfy`.
"""

import json
import sys
from contextlib import ExitStack, contextmanager
from datetime import date
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from checkers_core import VARIANTS, Game
from checkers_core.coach import puzzles
from checkers_core.coach.lessons.course import LESSONS
from checkers_core.coach.lessons.lesson import ANY
from checkers_core.notation.link import parse_code
from checkers_core.rules.variants import ENGLISH
from tests.browser.coaching import PASTE, on_the_board, solve, wait_for
from tests.browser.player import Player, skip_pause
from tests.browser.stage import hold_python
from tools import browser
from tools.preview import preview
from tools.relay import Relay

POSITION = "B:W18,K30:B1,K10"
LARGE_POSITION = "W:W33,K50:B4,K5"
ANNOTATED = """[Event "Club night"] [GameType "25"] {A start [%cal Gc3d4]}
1. c3-d4! {The centre [%cal Rf6e5]} f6-g5 $14 (1... d6-c5 {Or this}) 2. b2-c3 2-0"""
LET_TIME_PASS = "{ const now = Date.now; Date.now = () => now() + (self.passed ?? 0); }"


def facts_of(code):
    sent = parse_code(code)
    game, outcome = sent.game, sent.game.outcome
    invitation = sent.invitation and {
        "secret": sent.invitation.secret.hex(),
        "host": sent.invitation.host.hex(),
        "clock": [sent.invitation.seconds, sent.invitation.increment],
    }
    return {
        **({"invitation": invitation} if invitation else {}),
        "id": sent.id,
        "variant": game.variant,
        "sender": sent.sender,
        "drawOffer": sent.draw_offer,
        "start": game.positions[0].fen,
        "mustCapture": game.rules.must_capture,
        "drawPlies": game.rules.draw_plies,
        "moves": [move.numbered for move in game.moves],
        "outcome": outcome and [outcome.winner, outcome.reason],
    }


def move(player):
    game = Game(player.wait_for_turn().fen, variant=player.game.get_attribute("data-variant"))
    return player.play(game.legal_moves[0].numbered)


def resign(player):
    player.from_menu("Resign")
    player.find("dialog[open]").get_by_role("button", name="Resign", exact=True).click()
    player.button("See the board").click()


def start(player, opponent, ballot=0, house_rule=False, variant="english", minutes=0):
    before = list(player.stored())
    player.button("New game").click()
    player.find(f"[name=variant][value={variant}]").check(force=True)
    player.find(f"[name=opponent][value={opponent}]").check(force=True)
    player.unfold().find("#house-rule").set_checked(house_rule, force=True)
    if opponent != "friend":
        player.find("#clock-base").select_option(str(minutes * 60_000))
    if minutes:
        player.find("#clock-increment").select_option("2000")
    if (ballots := player.find("#ballot")).count() and ballots.is_enabled():
        ballots.select_option(index=ballot)
    player.button("Start").click()
    player.page.wait_for_function("(old) => Object.keys(localStorage).some((key) => !old.includes(key))", arg=before)


def send_links(player):
    start(player, "friend")
    yield move(player).outgoing()
    player.from_menu("Offer a draw")
    yield player.outgoing()
    resign(player)
    yield player.outgoing()
    for options in ({"house_rule": True}, {"ballot": 1}):
        start(player, "friend", **options)
        resign(move(player) if "house_rule" in options else player)
        yield player.outgoing()
    start(player.open(fen=POSITION).wait_until_ready(), "friend")
    yield move(player).outgoing()


def play_other_rule_sets(player):
    player.open().wait_until_ready()
    for variant in VARIANTS[1:]:
        start(player, "friend", variant=variant)
        yield move(player).outgoing()
    for variant in ("international", "russian"):
        start(player, "dozy", variant=variant)
        resign(move(move(player)).wait_for_turn())
    player.open(variant="international", fen=LARGE_POSITION).wait_until_ready()
    start(player, "friend", variant="international")
    yield move(player).outgoing()
    move(player.open(f"./?#coach=analysis&variant=international&fen={LARGE_POSITION}")).wait_for_turn()


def play_games(player):
    start(player.open().wait_until_ready(), "easy")
    player.play_out("hard")
    player.button("See the board").click()
    start(player, "hard", ballot=1)
    move(player).wait_for_turn().button("Undo").click()
    resign(player.wait_for_turn())
    start(player, "medium")
    move(player).wait_for_turn().from_menu("Flip the board")


def lose_on_time(player):
    player.wait_for_turn().find("#plate-near .clock[data-running]").wait_for()
    player.page.evaluate("self.passed = 600_000")
    player.button("See the board").click()
    player.page.evaluate("self.passed = 0")


def play_on_the_clock(player):
    start(player.open().wait_until_ready(), "easy", minutes=1)
    lose_on_time(move(move(player)))
    start(player, "easy", variant="italian", minutes=5)
    move(move(player)).wait_for_turn()


def invite(host, **options):
    start(host.open().wait_until_ready(), "live", **options)
    address = host.find("[data-invite]").get_attribute("data-invite")
    return address, address.split("#g=")[1]


def live_game_of(player, code):
    stored = player.stored().values()
    return next(value for value in stored if value.get("live", {}).get("room", {}).get("code") == code)


def play_live(player, friend, relay):
    """Give the codes that were sent, and one game's messages with the game that they had made at two points."""
    posts, stages = [], []
    for each in (player, friend):
        each.page.on("request", lambda request: request.method == "POST" and posts.append(request))
    address, code = invite(player, variant="russian", minutes=3)
    friend.open(address)
    expect(player.game).to_have_attribute("data-live", "connected")
    first, second = (player, friend) if player.phase == "human" else (friend, player)

    def note_stage():
        expect(friend.game).to_have_attribute("data-fen", player.fen)
        stages.append({"posts": len(posts), "game": live_game_of(player, code)["game"]})

    for answer in ("#allow-takeback", "#refuse-takeback"):
        move(first).button("Undo").click()
        second.find(answer).click()
    move(second).from_menu("Offer a draw")
    first.find("#decline-draw").click()
    move(first)
    resign(second.wait_for_turn())
    first.button("See the board").click()
    note_stage()
    first.find("#rematch").click()
    second.button("Accept the rematch").click()
    for each in (second, first, second, first)[: 3 if first is friend else 4]:
        expect(each.game).to_have_attribute("data-phase", "human")
        move(each)
    lose_on_time(friend)
    player.button("See the board").click()
    note_stage()
    wire = {"invitation": code, "url": posts[0].url.removeprefix(relay.url), "stages": stages}
    wire["posts"] = [post.post_data for post in posts]

    relay.stop()
    friend.button("Send the result").click()
    expect(friend.find("#link-out-copy")).to_be_focused()
    result = friend.find("#link-out").input_value()
    relay.start()

    address, joined = invite(friend, variant="international")
    player.open(address)
    expect(friend.game).to_have_attribute("data-live", "connected")
    move(friend if friend.phase == "human" else player)
    return [code, result, joined, invite(player, ballot=1)[1]], wire


def annotate(player):
    player.open("./?#coach=analysis").wait_for_turn().page.evaluate(PASTE, ANNOTATED)
    expect(player.find("#study-moves")).to_contain_text("The centre")
    move(player).wait_for_turn()


def learn_from_a_loss(player, variant="english"):
    start(player.open().wait_until_ready(), "medium", variant=variant)
    while player.wait_for_turn().phase != "over":
        move(player)
    player.find("#turning-point[data-stage=found] button").click()
    player.button("Try again from here").click()
    expect(player.find("#coach-head")).to_be_hidden()
    move(player).wait_for_turn().from_menu("Puzzles")
    expect(wait_for(player, "asking").find("#puzzle-card")).to_contain_text("From your game")
    player.press("s")
    wait_for(player, "shown")
    player.open().button("New game").click()
    player.find("[name=side][value=random]").check(force=True)
    player.button("Start").click()


def visit_coach(player):
    move(player.open(f"./?#coach=analysis&fen={POSITION}")).wait_for_turn()
    player.find("#study-engine").click()
    player.find("#study-review").click()
    player.page.wait_for_function("() => sessionStorage['checkers:review']?.includes('findings')")
    player.page.evaluate(PASTE, "1. 11-15 23-19 *\n\n1. 9-14 22-18 *")
    player.page.wait_for_function("() => sessionStorage['checkers:file']?.includes('name')")
    player.open().from_menu("Puzzles")
    on_the_board(player)
    player.press("d")
    player.page.wait_for_url("**daily=*")
    solve(
        player,
        puzzles.daily(ENGLISH, (date.fromisoformat(player.page.url.split("daily=")[1][:10]) - date(1970, 1, 1)).days),
    )
    expect(player.button("Daily, done today")).to_be_visible()
    other = next(name for name, lesson in LESSONS.items() if name != "rules" and len(lesson.steps) > 1)
    for name, steps in [("rules", LESSONS["rules"].steps), (other, LESSONS[other].steps[:1])]:
        player.open(f"./?{name}#coach=lessons&lesson={name}")
        for step in steps:
            expect(player.game).to_have_attribute("data-fen", step.fen)
            for each in step.line.split()[::2]:
                move(player) if each == ANY else player.play(each)
            expect(player.find("#lesson .primary")).to_be_focused()
            if step is not steps[-1]:
                player.press("Enter")


def leave_a_request_waiting(player):
    hold_python(player.page)
    player.open(fen=POSITION).from_menu("Offer a draw")
    expect(player.status).to_contain_text("Kept until the game has loaded")


def choose_settings(player):
    # So that there is a sample of a value that is stored beside one that cannot be read.
    player.page.evaluate("""localStorage["checkers:setting:pace"] = '{"version":1,"val'""")
    player.open().from_menu("Settings").find("summary").last.click()
    for name, value in {"theme": "slate", "labels": "letters", "pace": "fast"}.items():
        player.find(f"[name={name}][value={value}]").check()
    for box in player.find("#settings-dialog [type=checkbox]").all():
        box.click()
    # There and back, so that the rest of the recording finds its buttons.
    for tag in ("de", "en"):
        player.find("#language").click()
        with player.page.expect_navigation():
            player.find(f"#languages [lang={tag}]").click()
        expect(player.find("html")).to_have_attribute("lang", tag)
        player.find("#open-menu").click()
        player.find("#menu-dialog .tools button").first.click()
    player.press("Escape")


def meet_a_refused_game(player):
    move(player.open().wait_until_ready()).wait_for_turn()
    game = player.saved()["game"]
    key, level = f"checkers:game:{game['id']}", game["players"]["white"]
    player.page.evaluate(
        "([key, level]) => { localStorage[key] = localStorage[key].replace(level, 'oracle'); }", [key, level]
    )
    expect(player.reload().status).to_contain_text("oracle")
    player.wait_until_ready()
    player.page.wait_for_function("(key) => !localStorage['checkers:current'].includes(key.slice(14))", arg=key)


def new_player(chromium, url):
    page = chromium.new_page(base_url=url, reduced_motion="reduce", service_workers="block")
    page.set_default_timeout(120_000)
    page.add_init_script(LET_TIME_PASS)
    skip_pause(page)
    return Player(page)


def save(name, text):
    with Path(__file__).with_name(f"{name}.json").open("x", encoding="utf-8") as file:
        file.write(text if isinstance(text, str) else json.dumps(text, indent=1, sort_keys=True) + "\n")


def save_storage(player, name):
    with player.page.expect_download() as download:
        player.from_menu("Records").button("Export").click()
    save(f"export-{name}", download.value.path().read_text(encoding="utf-8"))
    save(f"storage-{name}", player.page.evaluate("({ local: { ...localStorage }, session: { ...sessionStorage } })"))


@contextmanager
def devices(count):
    """Give a relay, and players at a build that uses it."""
    expect.set_options(timeout=60_000)
    with ExitStack() as stack:
        relay = Relay("--visitor-request-limit-burst=1000")
        stack.callback(relay.stop)
        relay.start()
        url = stack.enter_context(preview(relay.url))
        chromium = stack.enter_context(browser.launch_for_tests(stack.enter_context(sync_playwright())))
        yield relay, *(new_player(chromium, url) for _ in range(count))


def main(number):
    with devices(2) as (relay, player, friend):
        meet_a_refused_game(player)
        codes = [*send_links(player), *play_other_rule_sets(player)]
        live_codes, wire = play_live(player, friend, relay)
        friend.page.close()
        play_on_the_clock(player)
        play_games(player)
        annotate(player)
        visit_coach(player)
        learn_from_a_loss(player)
        leave_a_request_waiting(player)
        choose_settings(player)
        save_storage(player, number)
        save(f"links-{number}", {code: facts_of(code) for code in codes + live_codes})
        save(f"live-{number}", wire)


if __name__ == "__main__":
    main(int(sys.argv[1]))
