"""The search's speed under Pyodide, with the full evaluation, beside the perft of the npm package rapid-draughts."""

from checkers_core import Side
from tools.bench.games import play_out
from tools.bench.perft import DEPTH
from tools.bench.under_node import run_script

NODES = 100_000
POSITIONS = 16


def positions() -> list[str]:
    """Those in which Red had a choice in one game, in order, so that the engine's memory is as warm as in play."""
    game = play_out("hard", "hard", seed=1)
    return [each.fen for each in game.positions if each.turn is Side.RED and len(each.moves()) > 2][:POSITIONS]


def main() -> None:
    rounds = run_script("speed.mjs", NODES, DEPTH, *positions())["rounds"]
    ours, rival = (
        sum(each[side]["value"] for each in rounds) / sum(each[side]["seconds"] for each in rounds)
        for side in ("ours", "rival")
    )
    print(f"checkers_core under Pyodide: {ours:,.0f} nodes/s")
    print(f"rapid-draughts: {rival:,.0f} perft leaves/s")
    print(f"ratio: {ours / rival:.3f}")


if __name__ == "__main__":
    main()
