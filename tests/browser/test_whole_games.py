"""Games from the first move to the end card."""

import json

import pytest
from playwright.sync_api import expect

from checkers_core import Game, Side, choose_move
from checkers_core.app import computer, events
from checkers_core.app.saved_game import HUMAN, SavedGame
from checkers_core.engine.thinking import finish
from tests.browser import canvas
from tests.browser.player import START, Player, fix_seed, skip_pause
from tests.browser.stage import saved_game
from tests.games import TWO_KINGS, game_after, shuffling

WINNERS = {"win": Side.RED, "loss": Side.WHITE, "draw": None}
TITLES = {"win": "You win!", "loss": "{level} wins", "draw": "It’s a draw"}
LOG_COUNTDOWN = """() => {
  window.countdown = [];
  new MutationObserver(() => {
    const isMyTurn = document.querySelector("#game").dataset.phase === "human";
    const line = document.querySelector("#countdown");
    if (isMyTurn && line?.checkVisibility()) countdown.push(line.textContent);
  }).observe(document.querySelector("#game"), { attributeFilter: ["data-phase"] });
}"""


def rehearse(skill, level, is_wanted, start=START, moves=()):
    """Finds a seed that gives `Player.play_out(skill)` a wanted outcome, so that a change of engine breaks nothing."""
    for seed in range(50):
        game = game_after(moves, start)
        saved = SavedGame(id="rehearsal", seed=seed, players={Side.RED: HUMAN, Side.WHITE: level}, game=game)
        while not game.outcome:
            if game.position.turn is Side.RED:
                game.play(choose_move(Game(game.fen), skill, (len(game.moves) - len(moves)) // 2))
            else:
                events.apply(saved, json.loads(json.dumps(finish(computer.decide(saved, Side.WHITE, clock=None)))))
        if is_wanted(game.outcome):
            return seed, game
    pytest.fail(f"No seed gives {skill} that outcome against {level}")


@pytest.mark.parametrize(
    ("by", "skill", "level", "result", "reason"),
    [
        ("mouse", "medium", "medium", "draw", "The same position came up three times"),
        ("touch", "easy", "hard", "loss", "Red has no"),
        ("keys", "medium", "easy", "win", "White has no"),
    ],
    ids=["a draw by mouse", "a loss by touch", "a win by keys"],
)
def test_a_whole_game(new_page, by, skill, level, result, reason):
    seed, rehearsal = rehearse(skill, level, lambda outcome: outcome.winner == WINNERS[result])
    phone = {"has_touch": True, "is_mobile": True, "viewport": {"width": 360, "height": 640}}
    page = new_page(reduced_motion="reduce", **(phone if by == "touch" else {}))
    fix_seed(page, seed)
    skip_pause(page)
    player = Player(page, by).open(level=level).wait_until_ready()
    player.press("n")  # A newcomer's first game has a seed of the build's.
    advice = "Tap a piece, then tap a dot." if by == "touch" else "Click a piece, then a dot."
    expect(player.status).to_contain_text(f"You are Red. {advice}")

    player.play_out(skill)

    assert player.saved()["game"]["moves"] == [str(move) for move in rehearsal.moves]
    canvas.next_frame(player)
    assert canvas.pieces(player) == canvas.pieces_in(rehearsal.fen)
    for side in Side:
        expect(player.find(f".plate[data-side={side}] .count")).to_have_text(str(len(rehearsal.position.squares(side))))

    tally = "{win} won · {loss} lost · {draw} drawn".format(**{name: int(name == result) for name in WINNERS})
    title = TITLES[result].format(level=level.title())
    card = page.get_by_role("dialog", name=title)
    expect(card).to_contain_text(reason)
    expect(card).to_contain_text(f"You: {tally}")
    expect(player.status).to_contain_text(title)
    expect(player.find("#countdown")).to_be_hidden()

    if by == "keys":
        player.press("Enter")
        expect(card.locator(".primary")).to_be_focused()
        player.button("Rematch").press("Enter")
    elif by == "touch":
        player.button("Rematch").tap()
    else:
        player.button("Rematch").click()
    expect(player.game).to_have_attribute("data-fen", START)
    expect(card).to_be_hidden()
    expect(player.find("#plate-near")).to_contain_text(tally)
    player.play("11-15").wait_for_turn()
    assert player.saved()["game"]["players"]["white"] == level
    assert player.results() == [(level, result)]


def test_the_last_ten_moves_without_progress_are_counted_down_to_a_draw(new_page, site_url):
    start, moves = TWO_KINGS, shuffling(58)
    seed, _ = rehearse("medium", "medium", lambda outcome: outcome.reason == "no_progress", start, moves)
    page = new_page(storage_state=saved_game(site_url, start, moves, "medium", seed=seed), reduced_motion="reduce")
    skip_pause(page)
    player = Player(page).open().wait_until_ready()
    expect(player.find("#countdown")).to_be_hidden()
    page.evaluate(LOG_COUNTDOWN)

    player.play_out("medium")

    assert page.evaluate("countdown") == [f"Draw in {n} moves" for n in range(10, 1, -1)] + ["Draw in 1 move"]
    expect(page.get_by_role("dialog", name="It’s a draw")).to_contain_text("40 moves each went by")
    expect(player.find("#countdown")).to_be_hidden()
    assert player.results() == [("medium", "draw")]
