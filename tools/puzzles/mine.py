"""Finding shots: the engine plays itself carelessly, and the positions a move or two off each game are searched."""

from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random

from checkers_core import Game, Move, Position, Side
from checkers_core.coach.material import lead_of
from checkers_core.coach.puzzles import TOP_GRADE, Puzzle, id_of
from checkers_core.engine.patterns import MAN
from checkers_core.rules.position import position_of
from checkers_core.rules.variant import Variant
from checkers_core.rules.variants import ENGLISH
from tools import twin
from tools.puzzles.proof import falls_to_shot, holds
from tools.twin import player

FEWEST_CHOICES = 4
_FEWEST_PIECES = 8
_RANDOM_PLIES = 4
_PLAYERS_NODES = (20, 100, 400)
_GLANCE_NODES = 2_000
_JUDGES_NODES = 30_000
_DECIDED = MAN * 7 // 10
_WINNING = MAN * 7 // 10
_NOT_WINNING = MAN * 3 // 10
_PLIES_FOR_EACH_MAN = 6
_MOST_SHOTS = 200
_TRIES_AT_A_LENGTH = 12
_FEWEST_PLIES = {1: 3, 2: 5, 3: 5, 4: 7, TOP_GRADE: 9}


def quotas(variant: Variant) -> dict[int, int]:
    """Say how many puzzles there are of each grade. Long shots are rare where men take only forwards."""
    if variant is ENGLISH:
        return {1: 120, 2: 120, 3: 130, 4: 150, 5: 36}
    if variant.movement.men_take_backwards:
        return {1: 50, 2: 50, 3: 50, 4: 50, 5: 25}
    return {1: 50, 2: 50, 3: 50, 4: 50, 5: 12}


def grade_of(line: list[Move]) -> int:
    """Grade by length. Of the lines of three moves, those with a second sacrifice to find are the harder."""
    grades = _grades_for(len(line))
    return min(grades) if line[2].captures else max(grades)


def mine(variant: Variant, kept: list[Puzzle]) -> Iterator[Puzzle]:
    """Add puzzles until every grade is full. A game gives one of a grade at most, as its positions are so alike."""
    # Seeded by what is kept, so that a run can be repeated but does not go through the games of an earlier one.
    random = Random(" ".join([variant, *(puzzle.id for puzzle in kept)]))
    wanted = Counter(quotas(variant)) - Counter(puzzle.grade for puzzle in kept)
    seen: set[object] = set()
    for game in (puzzle.game(len(puzzle.line)) for puzzle in kept):
        seen |= fingerprints(game.positions[1], game.moves[1:])
    while open_grades := set(+wanted):
        fewest_plies = _FEWEST_PLIES[min(open_grades)]
        shots = [shot for position in _careless_game(variant, random) for shot in _shots_near(position, fewest_plies)]
        random.shuffle(shots)
        tries: Counter[int] = Counter()
        for shot in shots:
            tries[shot.plies] += 1
            is_worth_a_try = _grades_for(shot.plies) & open_grades and tries[shot.plies] <= _TRIES_AT_A_LENGTH
            if is_worth_a_try and (puzzle := _proved(variant, shot, open_grades, seen)):
                open_grades.remove(puzzle.grade)
                wanted[puzzle.grade] -= 1
                yield puzzle


def fingerprints(position: Position, line: list[Move]) -> set[object]:
    """Give what no two puzzles may share, whichever colour solves them: the pieces' squares, and the solution."""
    solver, beyond = position.turn, len(position.variant.board.squares) + 1

    def as_red(squares: Iterable[int]) -> tuple[int, ...]:
        return tuple(square if solver is Side.RED else beyond - square for square in squares)

    pieces = tuple(frozenset(as_red(position.squares(side))) for side in (solver, solver.other))
    return {pieces, tuple(as_red(move.path) for move in line)}


def _engine_agrees(puzzle: Puzzle, nodes: int) -> bool:
    """Tell whether the shot is worth playing, which it is not if it costs a king, and no other try wins more slowly."""
    line = puzzle.game(len(puzzle.line)).moves[1:]
    for ply in range(0, len(line), 2):
        game = puzzle.game(ply)
        others = [move for move in game.legal_moves if not puzzle.accepts(ply, game.position, move, line[ply])]
        if others and (_best(game, [line[ply]], nodes)[1] < _WINNING or _best(game, others, nodes)[1] > _NOT_WINNING):
            return False
    return True


def _best(game: Game, moves: list[Move], nodes: int) -> tuple[Move, int]:
    found = player.opinion(game, moves, nodes, tables=False)
    return moves[found.move], found.score


def _grades_for(plies: int) -> set[int]:
    return {3: {1}, 5: {2, 3}, 7: {4}}.get(plies, {TOP_GRADE})


def _careless_game(variant: Variant, random: Random) -> Iterator[Position]:
    """Play from a random opening, and give the positions in which the game is even."""
    game = Game(variant=variant)
    for ply in range(_PLIES_FOR_EACH_MAN * variant.pieces_a_side):
        position, moves = game.position, game.legal_moves
        if not moves or (position.red | position.white).bit_count() < _FEWEST_PIECES:
            return
        random.shuffle(moves)
        move, score = _best(game, moves[:2] if ply < _RANDOM_PLIES else moves, random.choice(_PLAYERS_NODES))
        if abs(score) < _DECIDED and not lead_of(position):
            yield position
        elif lead_of(position) and not move.captures:
            return
        game.play(move)


def _shots_near(position: Position, fewest_plies: int) -> list[twin.Shot]:
    """Look further off the game's path for the long shots, which are rare. A large board has enough close by."""
    is_large = position.variant.pieces_a_side > ENGLISH.pieces_a_side
    moves_ahead = 2 if is_large or fewest_plies < _FEWEST_PLIES[4] else 3
    most_plies = _FEWEST_PLIES[TOP_GRADE] + (0 if is_large else 4)
    shots, library = (twin.Shot * _MOST_SHOTS)(), twin.library(position.variant)
    return shots[: library.find_shots(twin.board(position), moves_ahead, fewest_plies, most_plies, shots, len(shots))]


def _proved(variant: Variant, shot: twin.Shot, grades: set[int], seen: set[object]) -> Puzzle | None:
    """Make a puzzle of a shot that is new, and passes each test. The cheapest come first."""
    before, position = (position_of(at.red, at.own, at.other, at.kings, variant) for at in (shot.before, shot.after))
    line = _solution(position, shot.plies) if len(position.moves()) >= FEWEST_CHOICES else None
    if not line or grade_of(line) not in grades or seen & fingerprints(position, line):
        return None
    slip = next(move for move in before.moves() if before.after(move) == position)
    moves = tuple(move.numbered for move in line)
    puzzle = Puzzle(id_of(position), grade_of(line), before.fen, slip.numbered, moves, variant)
    if not (_engine_agrees(puzzle, _GLANCE_NODES) and holds(puzzle) and _engine_agrees(puzzle, _JUDGES_NODES)):
        return None
    seen |= fingerprints(position, line)
    return puzzle


def _solution(position: Position, plies: int) -> list[Move] | None:
    """Play a shot against the engine's defence. None unless it takes just so long, and ends with a capture."""
    game = Game(position)
    while len(game.moves) < plies:
        winners = [move for move in game.legal_moves if falls_to_shot(game.position.after(move))]
        if not winners:
            return None
        game.play(_best(game, winners, _GLANCE_NODES)[0] if len(winners) > 1 else winners[0])
        if not game.must_jump:
            return game.moves if len(game.moves) == plies and game.moves[-1].captures else None
        replies = game.legal_moves
        game.play(_best(game, replies, _GLANCE_NODES)[0] if len(replies) > 1 else replies[0])
    return None
