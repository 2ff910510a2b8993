"""The page's names that every later release keeps. Add to these tests; never change or remove what is in them.

`test_portal.py` holds the portal's messages to their fields, and `test_offline.py` holds `data-offline`.
"""

from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

from checkers_core import Game, Side
from checkers_core.notation.link import SentGame, format_code
from tests.browser.layout import resizable_frame
from tests.browser.player import START, Player
from tests.browser.stage import hold_python
from tests.games import game_after

LEVELS = {"easy": "Easy", "medium": "Medium", "hard": "Hard", "expert": "Expert", "master": "Master", "timex": "Timex"}
THEMES = ["walnut", "tournament", "slate", "sea", "contrast", "timex"]
POSITION = "B:W18:B1,14"


def go_to(player, fragment):
    player.frame.evaluate("(fragment) => { location.hash = fragment }", fragment)


def fragment_of(player):
    return dict(parse_qsl(urlsplit(player.frame.evaluate("location.href")).fragment))


def expect_data(player, **attributes):
    for name, value in attributes.items():
        expect(player.game).to_have_attribute(f"data-{name}", value)


def test_the_defaults_in_the_address_and_the_names_of_a_page_that_is_loading(new_page):
    player = Player(new_page())
    hold_python(player.page)
    for (level, name), theme in zip(LEVELS.items(), THEMES, strict=True):
        player.open(level=level, theme=theme)
        expect(player.find("html")).to_have_attribute("data-theme", theme)
        expect(player.find("#plate-far")).to_contain_text(name)

    player.open(side="white")
    expect_data(player, phase="computer")
    player.open(side="red")
    expect_data(player, engine="loading", knowledge="loading", phase="human", fen=START)
    expect(player.find('[data-square="11"]')).to_have_accessible_name("11, red man, can move")
    expect(player.find('[role="status"]')).to_contain_text("You are Red.")
    expect(player.find("html:not([data-embed]) .outside")).to_be_visible()


def test_an_embedded_page_that_fails_and_is_paused(new_page):
    player = Player(resizable_frame(new_page()))
    player.page.add_init_script("window.fetch = () => Promise.reject(new TypeError())")
    expect_data(player.open(embed=1), engine="failed")
    expect(player.find("html[data-embed] .outside")).to_have_css("display", "none")
    expect(player.game).not_to_have_attribute("data-paused", "")
    player.page.evaluate("frames[0].postMessage({ channel: 'checkers', version: 1, type: 'pause' }, '*')")
    expect_data(player, paused="")


def test_a_position_and_a_friends_link(new_page):
    player = Player(new_page(reduced_motion="reduce")).open(fen="B:W18:B14")
    expect_data(player, engine="ready", knowledge="ready", fen="B:W18:B14")
    expect_data(player.play("14x23"), phase="over")

    sent = game_after(["11-15"])
    go_to(player, f"g={format_code(SentGame('abc', sent, Side.RED))}")
    expect_data(player, fen=sent.fen, phase="human")
    assert fragment_of(player) == {"game": "abc-white"}
    go_to(player, "")
    expect_data(player, phase="over")
    go_to(player, "game=abc-white")
    expect_data(player, fen=sent.fen)


def test_the_rule_set_in_the_address_and_in_a_portals_messages(new_page):
    player = Player(resizable_frame(new_page(reduced_motion="reduce")))
    page = player.page
    page.evaluate("window.heard = []; addEventListener('message', ({ data }) => heard.push(data))")

    def heard(kind):
        find = "(kind) => heard.find(({ type }) => type === kind)"
        return page.wait_for_function(find, arg=kind).json_value()

    # International draws one king against another after five moves each.
    start = "W:WK50:BK1"
    expect_data(player.open(variant="international", fen=start), variant="international", fen=start)
    player.start_game("Two players")
    for move in (["50-44", "1-7", "44-50", "7-1"] * 3)[:10]:
        player.play(move)
    assert heard("gameStarted")["variant"] == heard("move")["variant"] == "international"
    assert heard("gameOver").items() >= {"variant": "international", "result": "draw", "reason": "drawn_ending"}.items()

    command = {"channel": "checkers", "version": 1, "type": "newGame", "variant": "russian", "level": "easy"}
    page.evaluate("(command) => { heard.length = 0; frames[0].postMessage(command, '*'); }", command)
    expect_data(player, variant="russian", fen=Game(variant="russian").fen)
    player.play("22-18")
    assert heard("gameStarted").items() >= {"variant": "russian", "level": "easy", "counted": True}.items()
    assert heard("move").items() >= {"variant": "russian", "move": "22-18", "side": "white", "by": "human"}.items()

    sent = Game(variant="spanish")
    sent.play("10-14")
    go_to(player, f"g={format_code(SentGame('abc', sent, Side.WHITE))}")
    expect_data(player, variant="spanish", fen=sent.fen, phase="human")


def test_the_addresses_of_the_coach(new_page):
    player = Player(new_page(reduced_motion="reduce")).open()

    def visit(activity, names="", **attributes):
        go_to(player, f"coach={activity}{names}")
        expect_data(player, room=activity, **attributes)

    def go_back(activity):
        player.button("Back").click()
        expect_data(player, room=activity)

    visit("lessons")
    expect(player.find("#lesson-list")).to_be_visible()
    visit("lessons", "&lesson=holding-a-draw&step=2", phase="human")
    visit("lessons", "&lesson=holding-a-draw&step=2&moves=12-16", fen=game_after(["12-16"], player.fen).fen)

    visit("puzzles", "&daily=2027-03-02", phase="human")
    daily = player.fen
    visit("files")
    visit("puzzles", phase="human")
    puzzle, puzzle_id = player.fen, fragment_of(player)["puzzle"]
    assert puzzle != daily

    visit("analysis", f"&fen={POSITION}&from=files", fen=POSITION)
    study = fragment_of(player)["study"]
    assert "fen" not in fragment_of(player)
    go_back("files")
    for names, fen in [("daily=2027-03-02", daily), (f"puzzle={puzzle_id}", puzzle)]:
        visit("analysis", f"&fen={START}&from=puzzles&{names}", fen=START)
        go_back("puzzles")
        expect_data(player, fen=fen)

    visit("setup", f"&board=R{'.' * 30}w&turn=white&study={study}", fen=Game("W:W32:BK1").fen)
    go_back("analysis")
    expect_data(player, fen=POSITION)
    visit("files")
    visit("analysis", f"&study={study}", fen=POSITION)

    player.open(fen=POSITION, study=study).button("Back to the analysis").click()
    expect_data(player, room="analysis", fen=POSITION)
