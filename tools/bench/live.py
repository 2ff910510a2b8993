"""A live game of 50 moves between two browsers: the time from a move to the friend's board, and the messages sent.

The relay is on loopback, and its own delay is left in.
"""

import tempfile
from pathlib import Path
from random import Random
from statistics import median, quantiles

from playwright.sync_api import Page, sync_playwright

from build import build
from checkers_core import Game
from tools import browser, relay
from tools.preview import served

PLIES = 100
# Both pages read the same machine's clock.
PROBE = """
  const now = () => performance.timeOrigin + performance.now();
  addEventListener("pointerdown", () => { self.pressedAt = now(); }, true);
  new MutationObserver(() => { self.changedAt = now(); })
    .observe(document, { subtree: true, attributeFilter: ["data-fen"] });
"""


def long_game() -> Game:
    """Find one in which few pieces are taken."""
    chance = Random(0)
    while True:
        game = Game()
        while not game.outcome and len(game.moves) < PLIES:
            calm = [move for move in game.legal_moves if not Game(game.position.after(move)).must_jump]
            game.play(chance.choice(calm or game.legal_moves))
        if not game.outcome:
            return game


def delays(players: list[Page]) -> list[float]:
    game, found = long_game(), []
    for ply, move in enumerate(game.moves):
        mover, friend = players[ply % 2], players[1 - ply % 2]
        mover.wait_for_selector("#game[data-phase=human]")
        for square in move.path:
            mover.click(f'[data-square="{square}"]')
        friend.wait_for_selector(f'#game[data-fen="{game.positions[ply + 1].fen}"]')
        found.append(friend.evaluate("changedAt") - mover.evaluate("pressedAt"))
    return found


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        relay.running(relay.free_port(), "--visitor-request-limit-burst=1000") as relay_url,
        served(build(Path(folder), relay_url=relay_url)) as url,
        sync_playwright() as playwright,
    ):
        chromium = browser.launch_for_tests(playwright)
        host, guest = players = [chromium.new_context(service_workers="block").new_page() for _ in range(2)]
        posts: list[Page] = []
        for page in players:
            page.add_init_script(PROBE)
            page.on("request", lambda request: posts.append(request.frame.page) if request.method == "POST" else None)
        host.goto(f"{url}?opponent=live")
        guest.goto(host.input_value("[data-invite]"))
        for page in players:
            page.wait_for_selector("#game[data-live=connected][data-knowledge=ready]")
        times = delays(players)
    print(f"move to board: median {median(times):.0f} ms, 95th percentile {quantiles(times, n=20)[-1]:.0f} ms")
    print(f"messages: {posts.count(host)} from the host, {posts.count(guest)} from the guest")


if __name__ == "__main__":
    main()
