"""The puzzles' requests. The page holds the log of results and its place in a puzzle, and sends what each needs."""

from checkers_core import words
from checkers_core.app.fields import Json, RequestError, choice_field, field, nullable_field
from checkers_core.coach import puzzles
from checkers_core.coach.material import lead_of
from checkers_core.coach.puzzles import STEPS_A_GRADE, TOP_GRADE, Puzzle, Result
from checkers_core.engine.thinking import Thinking
from checkers_core.rules.game import Game
from checkers_core.words import puzzles as phrases


def _standing(request: Json) -> Json:
    """Given the `log`, give the player's grade, the steps climbed within it, and the count solved."""
    log = _log(request)
    steps = puzzles.rating((grade, result) for _, grade, result in log)
    grade = puzzles.grade_at(steps)
    return {
        "grade": grade,
        "topGrade": TOP_GRADE,
        "steps": steps - (grade - 1) * STEPS_A_GRADE,
        "stepsAGrade": STEPS_A_GRADE,
        "solved": sum(result is Result.SOLVED for *_, result in log),
    }


def _next(request: Json) -> Json:
    """Given the `log`, give the puzzle to come `after` the one named, if any."""
    tried = {name for name, *_ in _log(request)}
    return _describe(puzzles.following(nullable_field(request, "after", str) or "", _standing(request)["grade"], tried))


def _daily(request: Json) -> Json:
    return _describe(puzzles.daily(field(request, "day", int)))


def _open(request: Json) -> Json:
    return _describe(_puzzle(request))


def _try(request: Json) -> Thinking[Json]:
    """Judge the `move` made after `plies` of the line. Give the moves that answer it, and why if it is wrong."""
    puzzle, plies, game = _turn(request)
    if str(game.play(field(request, "move", str))) == puzzle.line[plies]:
        return {"right": True, "replies": puzzle.line[plies + 1 : plies + 2], "text": ""}
    line, text = yield from puzzles.refute(game)
    return {"right": False, "replies": [*map(str, line)], "text": text}


def _hint(request: Json) -> Json:
    """Give the move after `plies` of the line, with a sentence that names its piece and one that names it all."""
    puzzle, plies, game = _turn(request)
    path = game.play(puzzle.line[plies]).path
    return {
        "move": puzzle.line[plies],
        "nudge": phrases.HINT_PIECE.format(square=words.square(path[0])),
        "text": phrases.HINT_MOVE.format(move=words.path(path)),
    }


def _describe(puzzle: Puzzle) -> Json:
    end = puzzle.game(len(puzzle.line))
    solver = end.position.turn.other
    gain = phrases.SOLVED_OUTRIGHT if end.outcome else phrases.SOLVED
    return {
        **puzzle._asdict(),
        "solver": solver,
        "goal": phrases.GOAL.format(side=words.SIDES[solver]),
        "gain": gain.format(side=words.SIDES[solver], pieces=words.pieces(-lead_of(end.position))),
    }


def _puzzle(request: Json) -> Puzzle:
    return puzzles.named(field(request, "puzzle", str))


def _turn(request: Json) -> tuple[Puzzle, int, Game]:
    puzzle, plies = _puzzle(request), field(request, "plies", int)
    if plies not in range(0, len(puzzle.line), 2):
        raise RequestError(phrases.NOT_SOLVERS_TURN.format(plies=plies))
    return puzzle, plies, puzzle.game(plies)


def _log(request: Json) -> list[tuple[str, int, Result]]:
    return [
        (field(entry, "id", str), field(entry, "grade", int), choice_field(entry, "result", Result))
        for entry in field(request, "log", list)
    ]


REQUESTS = {"standing": _standing, "next": _next, "daily": _daily, "open": _open, "try": _try, "hint": _hint}
