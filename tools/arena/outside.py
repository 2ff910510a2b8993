"""A player that is another program.

The command is started afresh for each game, and should end when its input does. Whenever it has a choice of moves it
is sent one line: the FENs of the positions since the last capture or man's move, oldest first, separated by spaces.
The last is the one to move in. It answers with one line: its move, or the FEN after its move, then optionally
`nodes=N` and `seconds=S` for what it spent.
"""

import shlex
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO

from checkers_core import CheckersError, Game, Move, Position
from checkers_core.rules.referee import find_move
from tools.arena import ArenaError
from tools.arena.turn import Player, Turn


@contextmanager
def outside_player(command: str, patience: float) -> Iterator[Player]:
    """Run a command for the length of one game. It has `patience` seconds for each answer."""
    try:
        process = subprocess.Popen(
            shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8", errors="replace"
        )
    except (OSError, ValueError) as error:
        raise ArenaError(f"`{command}` cannot be started: {error}") from None
    questions = process.stdin
    assert questions
    answers: SimpleQueue[str | None] = SimpleQueue()
    # A read from a pipe cannot time out, but a read from a queue can.
    Thread(target=_relay, args=(process.stdout, answers), daemon=True).start()

    def play(game: Game) -> Turn:
        asked = time.perf_counter()
        with suppress(OSError):  # A closed pipe shows below, as the end of the answers.
            print(*(position.fen for position in game.positions[-1 - game.quiet_plies :]), file=questions, flush=True)
        try:
            answer = answers.get(timeout=patience)
        except Empty:
            raise ArenaError(f"`{command}` gave no answer within {patience:g} s at {game.fen}") from None
        if answer is None:
            raise ArenaError(f"`{command}` ended without answering at {game.fen}")
        try:
            return _parse_answer(answer, game, time.perf_counter() - asked)
        except ValueError as error:
            raise ArenaError(f"`{command}` answered {answer!r} at {game.fen}: {error}") from None

    try:
        yield play
    finally:
        with suppress(OSError):
            questions.close()
        process.kill()
        process.wait()


def _relay(pipe: IO[str], answers: SimpleQueue[str | None]) -> None:
    with pipe:
        for line in pipe:
            answers.put(line.strip())
    answers.put(None)


def _parse_answer(answer: str, game: Game, waited: float) -> Turn:
    choice, *rest = answer.split() or [""]
    spent = {name: value for name, _, value in (word.partition("=") for word in rest)}
    move = (
        _move_to(choice, game)
        if choice.upper().startswith(("B:", "W:"))
        else find_move(game.position, game.legal_moves, choice)
    )
    return Turn(move, float(spent.get("seconds", waited)), int(spent["nodes"]) if "nodes" in spent else None)


def _move_to(fen: str, game: Game) -> Move:
    target = Position.from_fen(fen, game.variant)
    for move in game.legal_moves:
        if game.position.after(move) == target:
            return move
    raise CheckersError("No legal move leads there.")
