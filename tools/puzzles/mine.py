"""Finding shots: the engine plays itself carelessly, and the positions a move or two off each game are searched."""

from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random

from checkers_core import Game, Move, Position, Side
from checkers_core.coach.material import lead_of
from checkers_core.coach.puzzles import TOP_GRADE, Puzzle, id_of
from checkers_core.rules.ballots import BALLOTS
from checkers_core.rules.position import position_of
from checkers_core.rules.variants import ENGLISH
from tools import twin
from tools.puzzles.proof import MINE, SKETCH, best, holds, solution

QUOTAS = {1: 120, 2: 120, 3: 130, 4: 150, 5: 36}
"""How many puzzles of each grade. The longest shots are rare, and take most of the time."""
FEWEST_CHOICES = 4
_FEWEST_PIECES = 8
_PLAYERS_NODES = (20, 100, 400)
_DECIDED = 700
_LONGEST_GAME = 70
_MOVES_OFF_THE_PATH = 2
_MOST_SHOTS = 200


def grade_of(line: list[Move]) -> int:
    """Grade by length. Of the lines of three moves, those with a second sacrifice to find are the harder."""
    grades = _grades_for(len(line))
    return min(grades) if line[2].captures else max(grades)


def mine(kept: list[Puzzle]) -> Iterator[Puzzle]:
    """Add puzzles until every grade is full. A game gives one of a grade at most, as its positions are so alike."""
    # Seeded by what is kept, so that a run can be repeated but does not go through the games of an earlier one.
    random = Random(" ".join(puzzle.id for puzzle in kept))
    wanted = Counter(QUOTAS) - Counter(puzzle.grade for puzzle in kept)
    seen: set[object] = set()
    for game in (puzzle.game(len(puzzle.line)) for puzzle in kept):
        seen |= fingerprints(game.positions[1], game.moves[1:])
    while open_grades := set(+wanted):
        shots = [shot for position in _careless_game(random) for shot in _shots_near(position)]
        random.shuffle(shots)
        for shot in shots:
            if _grades_for(shot.plies) & open_grades and (puzzle := _proved(shot, open_grades, seen)):
                open_grades.remove(puzzle.grade)
                wanted[puzzle.grade] -= 1
                yield puzzle


def fingerprints(position: Position, line: list[Move]) -> set[object]:
    """Give what no two puzzles may share, whichever colour solves them: the pieces' squares, and the solution."""
    solver = position.turn

    def as_red(squares: Iterable[int]) -> tuple[int, ...]:
        return tuple(square if solver is Side.RED else 33 - square for square in squares)

    pieces = tuple(frozenset(as_red(position.squares(side))) for side in (solver, solver.other))
    return {pieces, tuple(as_red(move.path) for move in line)}


def _grades_for(plies: int) -> set[int]:
    return {3: {1}, 5: {2, 3}, 7: {4}}.get(plies, {TOP_GRADE})


def _careless_game(random: Random) -> Iterator[Position]:
    """Play from a ballot, and give the positions in which the game is even."""
    game = Game()
    for text in random.choice([*BALLOTS.values()]):
        game.play(text)
    for _ in range(_LONGEST_GAME):
        position, moves = game.position, game.legal_moves
        if not moves or (position.red | position.white).bit_count() < _FEWEST_PIECES:
            return
        random.shuffle(moves)
        move, score = best(game, moves, random.choice(_PLAYERS_NODES))
        if abs(score) < _DECIDED and not lead_of(position):
            yield position
        elif lead_of(position) and not move.captures:
            return
        game.play(move)


def _shots_near(position: Position) -> list[twin.Shot]:
    shots = (twin.Shot * _MOST_SHOTS)()
    return shots[
        : twin.library(position.variant).find_shots(twin.board(position), _MOVES_OFF_THE_PATH, shots, len(shots))
    ]


def _proved(shot: twin.Shot, grades: set[int], seen: set[object]) -> Puzzle | None:
    """Make a puzzle of a shot that is new, and that each of three searches, ever deeper, finds to be the only win."""
    before, position = _position(shot.before), _position(shot.after)
    line = solution(position, SKETCH) if len(position.moves()) >= FEWEST_CHOICES else None
    if not line or not line[1].captures or grade_of(line) not in grades & _grades_for(shot.plies):
        return None
    if seen & fingerprints(position, line) or solution(position, MINE) != line:
        return None
    seen |= fingerprints(position, line)
    slip = next(move for move in before.moves() if before.after(move) == position)
    puzzle = Puzzle(id_of(position), grade_of(line), before.fen, str(slip), tuple(map(str, line)))
    return puzzle if holds(puzzle) else None


def _position(board: twin.Board) -> Position:
    return position_of(board.red, board.own, board.other, board.kings, ENGLISH)
