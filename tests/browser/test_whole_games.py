"""Games from the first move to the end card."""

import pytest
from playwright.sync_api import expect

from checkers_core import Game, Side, choose_move
from tests.browser import canvas
from tests.browser.player import START, WORDS, Player, fix_seed, skip_pause

WINNERS = {"win": Side.RED, "loss": Side.WHITE, "draw": None}
LOG_COUNTDOWN = """() => {
  const line = document.querySelector("#countdown");
  window.countdown = [];
  new MutationObserver(() => {
    const isMyTurn = document.querySelector("#game").dataset.phase === "human";
    if (isMyTurn && line.checkVisibility()) countdown.push(line.textContent);
  }).observe(document.querySelector("#game"), { attributeFilter: ["data-phase"] });
}"""


def rehearse(skill, level, result):
    """Finds a seed with which `Player.play_out(skill)` gets this result, so that a change of engine breaks nothing."""
    for seed in range(50):
        game = Game()
        while not game.outcome:
            if game.position.turn is Side.RED:
                game.play(choose_move(Game(game.fen), skill, len(game.moves) // 2))
            else:
                game.play(choose_move(game, level, seed))
        if game.outcome.winner == WINNERS[result]:
            return seed, game
    pytest.fail(f"No seed gives {skill} a {result} against {level}")


@pytest.mark.parametrize(
    ("by", "skill", "level", "result", "reason"),
    [
        ("mouse", "medium", "medium", "draw", "40 moves each went by"),
        ("touch", "easy", "hard", "loss", "Red has no"),
        ("keys", "medium", "easy", "win", "White has no"),
    ],
    ids=["a draw by mouse", "a loss by touch", "a win by keys"],
)
def test_a_whole_game(new_page, by, skill, level, result, reason):
    seed, rehearsal = rehearse(skill, level, result)
    phone = {"has_touch": True, "is_mobile": True, "viewport": {"width": 360, "height": 640}}
    page = new_page(reduced_motion="reduce", **(phone if by == "touch" else {}))
    fix_seed(page, seed)
    skip_pause(page)
    player = Player(page, by).open(level=level)
    advice = WORDS["status"]["firstTouch" if by == "touch" else "firstMouse"]
    expect(player.status).to_have_text(f"You are red. {advice}")
    page.evaluate(LOG_COUNTDOWN)

    player.play_out(skill)

    assert player.saved()["game"]["moves"] == [str(move) for move in rehearsal.moves]
    canvas.next_frame(player)
    assert canvas.pieces(player) == canvas.pieces_in(rehearsal.fen)
    for side in Side:
        expect(player.find(f".plate[data-side={side}] .count")).to_have_text(str(len(rehearsal.position.squares(side))))

    tally = WORDS["record"].format(**{name: int(name == result) for name in WINNERS})
    card = page.get_by_role("dialog", name=WORDS["status"][result].removesuffix("."))
    expect(card).to_contain_text(reason)
    expect(card).to_contain_text(f"{level.title()}: {tally}")
    expect(player.status).to_contain_text(WORDS["status"][result])
    expect(player.find("#countdown")).to_be_hidden()
    if result == "draw":
        assert page.evaluate("countdown")[-10:] == [f"Draw in {n} moves" for n in range(10, 1, -1)] + ["Draw in 1 move"]

    if by == "keys":
        player.press("Enter")
        expect(player.button("Rematch")).to_be_focused()
        player.press("Enter")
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
