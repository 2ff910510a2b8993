"""What must hold of a timed game after every step. The sums are made anew here, as docs/formats.md gives them."""

from math import ceil

from checkers_core import Reason, Side
from checkers_core.app.saved_game import FRIEND, HUMAN, SavedGame
from tools.monkey.invariants import require
from tools.monkey.snapshot import Snapshot


def check_clocks(before: Snapshot, after: Snapshot) -> None:
    saved = after.saved
    if not saved or after.is_opening_link or after.activity:
        return
    require(saved.clock or not after.clocks, "a game with no clock shows one")
    if not saved.clock or not after.is_settled:
        return
    require(all(_time_left(after, saved, side) >= 0 for side in Side), "a move was made after the time was gone")
    if after.phase != "computer":
        _check_faces(after, saved)
    was = before.saved
    is_one_turn = was and (was.id, was.game.moves) == (saved.id, saved.game.moves)
    if was and is_one_turn and before.is_settled and _has_started(before, was):
        _check_passage(before, after, was, saved)


def _free_plies(snapshot: Snapshot, saved: SavedGame) -> int:
    """A live game has no `ballot`: the moves that were dealt came with its invitation. A rematch takes that along."""
    if saved.clock and not snapshot.room and FRIEND in saved.players.values():
        return saved.clock.free_plies
    return (snapshot.room.replay().first_ply if snapshot.room else saved.dealt_plies) + len(Side)


def _time_left(snapshot: Snapshot, saved: SavedGame, side: Side) -> int:
    """Give a side's time as the current turn began."""
    assert saved.clock
    plies = range(_free_plies(snapshot, saved), len(saved.game.moves))
    spent = [saved.clock.spent[ply] for ply in plies if saved.game.positions[ply].turn is side]
    return saved.clock.base + saved.clock.increment * len(spent) - sum(spent)


def _has_started(snapshot: Snapshot, saved: SavedGame) -> bool:
    return not saved.game.outcome and len(saved.game.moves) >= _free_plies(snapshot, saved)


def _loser_on_time(saved: SavedGame) -> Side | None:
    outcome = saved.game.outcome
    return outcome.winner.other if outcome and outcome.winner and outcome.reason is Reason.TIME else None


def _check_faces(snapshot: Snapshot, saved: SavedGame) -> None:
    for side, (seconds, is_running) in snapshot.clocks.items():
        has_turn = side is saved.game.turn
        most = 0 if side is _loser_on_time(saved) else _time_left(snapshot, saved, side)
        # A running clock is drawn once a second, so it may show more than is left.
        least = max(0, most - snapshot.thinking_time) if has_turn else most
        require(ceil(least / 1000) <= seconds <= ceil(most / 1000), f"{side}'s clock shows {seconds} s of {most} ms")
        is_due = has_turn and _has_started(snapshot, saved)
        require(is_due or not is_running, f"{side}'s clock runs out of turn")
        require(is_running or not is_due or snapshot.is_loading, f"{side}'s clock stands still")


def _check_passage(before: Snapshot, after: Snapshot, was: SavedGame, saved: SavedGame) -> None:
    side = was.game.turn
    if not saved.game.outcome and was.players[side] == HUMAN:
        require(after.thinking_time >= before.thinking_time, "the player has gained time within a turn")
    # A friend's word is taken for a loss on time, whoever's it is.
    room = after.room
    if _loser_on_time(saved) and (not room or room.replay().effective[-1][0] is room.side):
        is_gone = before.thinking_time + after.now - before.now >= _time_left(before, was, side)
        require(is_gone and _loser_on_time(saved) is side, f"{_loser_on_time(saved)} has lost on time too soon")
