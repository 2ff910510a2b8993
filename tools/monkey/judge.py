"""What must hold after every step. Each check knows only docs/formats.md, the page's public names and the rules."""

import json
from collections import Counter
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from checkers_core import CheckersError, Game, Position, Side
from checkers_core.app.saved_game import HUMAN, SavedGame
from checkers_core.engine.levels import LEVELS
from checkers_core.notation import packed
from tools.monkey.sight import Sight, Stored, replayed

WORDS = json.loads((Path(__file__).parents[2] / "web" / "words" / "game.json").read_text(encoding="utf-8"))
SQUARES = range(1, 33)
ALARMS = ("badGame", "badFen", "badLink", "lostGame", "otherTab", "otherTabFirst", "otherTabGame")


class BrokenPromiseError(Exception):
    """Its message says what the page got wrong."""


def require(holds: object, complaint: str) -> None:
    if not holds:
        raise BrokenPromiseError(complaint)


def judge(before: Sight, after: Sight) -> None:
    try:
        check_status(after)
        check_records(before, after)
        if not after.is_opening_link:
            check_board(after)
            check_cells(after)
            check_tally(after)
    except CheckersError as error:
        raise BrokenPromiseError(f"what is shown or stored is not legal: {error}") from error


def check_status(sight: Sight) -> None:
    """With one tab and sound storage, the page never has to give a game up."""
    for name in ALARMS:
        require(WORDS["notices"][name].split("{")[0] not in sight.status, f"the page says {sight.status!r}")


def check_board(sight: Sight) -> None:
    """The board shows the stored game. While the page waits it may lag, but stays within that game."""
    if sight.room or not sight.fen:
        require(sight.fen or sight.phase == "computer", "the board is empty, and nothing is awaited")
        return
    if not sight.saved:
        (start,) = parse_qs(urlsplit(sight.address).query).get("fen", [Game().fen])
        require(sight.fen == Game(start).fen, f"the board shows {sight.fen}, and no game is stored")
        return
    game = sight.saved.game
    if sight.phase == "computer":
        is_known = sight.fen == game.fen or Position.from_fen(sight.fen) in _whole_line(sight.sitting).positions
        require(is_known, f"the board shows {sight.fen}, which is not of the stored game")
        return
    require(sight.fen == game.fen, f"the board shows {sight.fen}, but the stored game is at {game.fen}")
    due = "over" if game.outcome else "human" if sight.saved.player_to_move == HUMAN else "computer"
    require(sight.phase == due, f"the phase is {sight.phase}, not {due}")


def check_cells(sight: Sight) -> None:
    """The cells hold the pieces of `data-fen`, but for one that is part of the way through a legal jump."""
    if not sight.fen or sight.room == "setup":
        return
    shown = {square: cell.label.split(", ")[1] for square, cell in sight.cells.items()}
    position = Position.from_fen(sight.fen)
    due = {square: _contents(position, square) for square in SQUARES}
    if shown == due:
        return
    jumped = {square for square, cell in sight.cells.items() if cell.label.endswith(WORDS["board"]["jumped"])}
    hops = len(jumped)
    partway = [
        {**due, move.path[0]: due[move.path[hops]], move.path[hops]: due[move.path[0]]}
        for move in sight.legal_moves
        if len(move.captures) > hops and set(move.captures[:hops]) == jumped
    ]
    require(shown in partway, f"the cells do not show {sight.fen}")


def check_records(before: Sight, after: Sight) -> None:
    """No result vanishes, changes or doubles. Each is true, and each finished game that counts has one."""
    old, results = before.all_of("result"), after.all_of("result")
    for game_id, result in old.items():
        require(results.get(game_id) == result, f"the result of {game_id} has vanished or changed")
    for game_id in results.keys() - old.keys():
        past = after.all_of("past")
        require(game_id in past, f"the result of {game_id} has no game")
        saved = _unpack(game_id, past[game_id])
        due = _result_of(saved)
        require({key: results[game_id][key] for key in due} == due, f"the result of {game_id} is not {due}")
        require(sum(each["game"]["seed"] == saved.seed for each in past.values()) == 1, f"{game_id} counts twice")
    for game_id, sitting in after.all_of("game").items():
        if sitting != before.stored.get(f"game:{game_id}"):
            is_over = replayed(sitting["game"]).game.outcome
            require(game_id in results or not (is_over and sitting["counted"]), f"{game_id} is over, with no result")
            require(game_id not in results or sitting["counted"], f"{game_id} has a result, but does not count")


def check_tally(sight: Sight) -> None:
    if sight.room or not sight.saved or not sight.sitting["counted"] or sight.saved.helped:
        return
    level = _level_of(sight.saved)
    results = sight.all_of("result").values()
    tally = Counter(each["result"] for each in results if each["level"] == level and not each["helped"])
    due = WORDS["record"].format_map(tally)
    require(sight.tallies, "no tally is shown")
    for shown in sight.tallies:
        require(shown.split(": ")[-1] == due, f"the tally is {shown!r}, not {due!r}")


def check_nothing_lost(before: Sight, after: Sight) -> None:
    """After an interruption, the same game is there with every move. The computer may have added its own."""
    if not before.sitting:
        return
    require(after.sitting and after.sitting["game"]["id"] == before.sitting["game"]["id"], "the game is lost")
    was, now = (_moves_of(sight.sitting) for sight in (before, after))
    require(now[: len(was)] == was or after.sitting["game"]["undone"], f"the moves were {was}, and are {now}")


def _moves_of(sitting: Stored) -> list[str]:
    return [*sitting["game"]["moves"], *filter(None, [sitting["pending"]])]


def _whole_line(sitting: Stored) -> Game:
    value = sitting["game"]
    return replayed({**value, "moves": value["moves"] + value["undone"], "undone": [], "ending": None}).game


def _unpack(game_id: str, past: Stored) -> SavedGame:
    usual = SavedGame(id=game_id, seed=0, players={}, game=Game()).to_json()
    return replayed({**usual, **past["game"], "moves": packed.unpack(past["game"]["moves"])})


def _contents(position: Position, square: int) -> str:
    piece = position.piece_at(square)
    letter = "." if not piece else piece.side[0].upper() if piece.king else piece.side[0]
    return str(WORDS["board"]["contents"][letter])


def _level_of(saved: SavedGame) -> str | None:
    return next((player for player in saved.players.values() if player in LEVELS), None)


def _result_of(saved: SavedGame) -> dict[str, object]:
    game, level = saved.game, _level_of(saved)
    require(level and game.rules.must_capture and game.positions[0] == Game().position, f"{saved.id} must not count")
    if not game.outcome:
        raise BrokenPromiseError(f"{saved.id} has a result, but is not over")
    winner = game.outcome.winner
    result = "draw" if winner is None else "win" if winner is saved.human_side(Side.RED) else "loss"
    return {"level": level, "result": result, "helped": saved.helped, "plies": len(game.moves)}
