"""Playing by link, and by code."""

from playwright.sync_api import expect

from checkers_core import Game, Rules, Side
from checkers_core.notation.link import SentGame, format_code, parse_code
from tests.browser.player import START, Player
from tests.browser.senses import Ear
from tests.browser.stage import PUBLIC_URL, hold_python, publish, saved_game
from tests.games import game_after

DAMAGED = "This link or code is damaged or cut short. Ask your friend to send it again."
OWN_MOVES = ["9-13", "24-20"]


def link_to(game, game_id="abc", draw_offer=None):
    """What a friend who plays Red would send."""
    return f"#g={format_code(SentGame(game_id, game, Side.RED, draw_offer))}"


def follow(player, fragment):
    player.page.evaluate("(fragment) => { location.hash = fragment; }", fragment)


def test_a_friends_links_never_harm_a_game(new_page, site_url):
    page = new_page(storage_state=saved_game(site_url, moves=OWN_MOVES), reduced_motion="reduce")
    first, second = link_to(game_after("11-15")), link_to(game_after("11-15 23-19 8-11"))
    player = Player(page).open(f"./{first}")
    expect(player.status).to_have_text("Red moved from 11 to 15.")
    expect(player.find("#plate-near")).to_have_attribute("data-side", "white")
    sent = parse_code(player.play("23-19").outgoing())
    assert (sent.id, sent.sender, sent.game.fen) == ("abc", Side.WHITE, game_after("11-15 23-19").fen)

    follow(player, first)
    expect(player.status).to_have_text("You have already answered that link. This is the game as it stands.")
    player.expect_shown("11-15", "23-19")

    follow(player, second[:-3])
    expect(player.status).to_have_text(f"Your friend’s link cannot be opened. {DAMAGED}")
    player.expect_shown("11-15", "23-19")
    expect(page).to_have_url(f"{site_url}#game=abc-white")

    for answer, moves in [("Keep my game", ["11-15", "23-19"]), ("Go on from the link", ["12-16"])]:
        follow(player, link_to(game_after("12-16")))
        player.button(answer).click()
        player.expect_shown(*moves)

    resigned = game_after("12-16")
    resigned.resign(Side.RED)
    follow(player, link_to(resigned))
    expect(player.find("#end-title")).to_have_text("You win!")
    expect(player.button("Undo")).to_be_disabled()

    player.button("Rematch").click()
    player.expect_shown()
    expect(player.status).to_have_text("It is your friend’s turn. Send them the game.")
    assert (player.saved()["game"]["moves"], player.results()) == (OWN_MOVES, [])

    hold_python(page)
    player.reload()
    expect(player.find("#plate-far .name")).to_have_text("Friend")
    follow(player, "game=abc-white")
    expect(player.find("#end-title")).to_have_text("You win!")
    player.button("Back to my game").click()
    player.expect_shown(*OWN_MOVES)

    follow(player, "game=unknown")
    expect(player.status).to_have_text("That game is not on this device. Ask your friend to send its link.")
    player.expect_shown(*OWN_MOVES)


def test_a_game_goes_out_as_a_link_and_comes_back_pasted(new_page, site_url):
    def paste(text):
        player.from_menu("Play by link")
        player.find("#link-in").fill(text)
        player.press("Enter")

    page = new_page(reduced_motion="reduce")
    publish(page, site_url)
    ear = Ear(page)
    player = Player(page).open().start_game("By link").play("11-15")
    link = player.outgoing()
    assert link.startswith(f"{PUBLIC_URL}#g=")
    player.press("p")
    ear.until("White is to move.")

    paste("not a code")
    expect(player.find("#link-note")).to_have_text(DAMAGED)
    player.press("Escape")

    # An offer may come with no move, while it is still the friend's turn.
    sent = parse_code(link)
    paste(format_code(SentGame(sent.id, sent.game, Side.WHITE, Side.WHITE)))
    ear.until("Your friend offers a draw.")
    expect(player.button("Back to my game")).to_be_hidden()
    player.button("Accept the draw offered").click()
    expect(player.find("#end-reason")).to_have_text("Both sides agreed to a draw.")
    player.find("#end-card").get_by_role("button").first.click()
    assert parse_code(player.find("#link-out").input_value()).game.outcome.reason == "agreement"
    player.find("#friend-name").fill("<b>Ann</b>")
    player.press("Escape")
    player.button("Rematch").click()
    expect(player.find("#plate-far .name")).to_have_text("<b>Ann</b>")
    player.from_menu("Games")
    expect(player.find("#kept-games .game")).to_contain_text(["<b>Ann</b> Your move.", "<b>Ann</b> It’s a draw."])
    player.press("Escape")

    paste(link_to(Game(rules=Rules(must_capture=False)), "house"))
    expect(player.find("#house-rule-badge")).to_be_visible()
    assert player.fen == START
