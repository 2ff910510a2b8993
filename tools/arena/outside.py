"""A player that is another program.

The command is started afresh for each game, and should end when its input does. Whenever it has a choice of moves it
is sent one line: the FENs of the positions since the last capture or man's move, oldest first, separated by spaces.
The last is the one to move in. It answers with one line: its move, or the FEN after its move, then optionally
`nodes=N` and `seconds=S` for what it spent.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from checkers_core import CheckersError, Game, Move, Position
from checkers_core.rules.referee import find_move
from tools.arena import ArenaError
from tools.arena.program import running
from tools.arena.turn import Player, Turn


@contextmanager
def outside_player(command: str, patience: float) -> Iterator[Player]:
    """Run a command for the length of one game. It has `patience` seconds for each answer."""
    with running(command, patience) as program:

        def play(game: Game) -> Turn:
            fens = [position.fen for position in game.positions[-1 - game.quiet_plies :]]
            program.ask(" ".join(fens))
            answer = program.answer(fens[-1])
            try:
                return _parse_answer(answer, game, program.waited)
            except ValueError as error:
                raise ArenaError(f"`{command}` answered {answer!r} at {game.fen}: {error}") from None

        yield play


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
