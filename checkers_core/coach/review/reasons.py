"""Why a move is a fault. Every fact is read off the board, by playing out the two lines that the engine compared."""

from typing import NamedTuple

from checkers_core.coach.review.comparison import Prospect
from checkers_core.coach.scale import chances_of, standing
from checkers_core.engine.endgames import probe
from checkers_core.engine.scores import DECIDED
from checkers_core.rules.game import Game
from checkers_core.rules.move import Move
from checkers_core.rules.position import Position
from checkers_core.words import SIDES, square
from checkers_core.words import review as words

# In plies. The far end of a line is searched too lightly to be quoted.
_TRUSTED = 12
_LONGEST_QUOTED = 6


class Tally(NamedTuple):
    """What a line wins for the side that begins it, and the part of the line after which that no longer changes."""

    gain: int
    line: list[Move]


def tally(position: Position, line: list[Move]) -> Tally:
    """Count the pieces won, less those lost. They are never counted in the middle of an exchange."""
    settled, gain = Tally(0, []), 0
    for plies, move in enumerate(line, 1):
        gain += len(move.captures) if plies % 2 else -len(move.captures)
        position = position.after(move)
        if not any(reply.captures for reply in position.moves()):
            if gain != settled.gain:
                settled = Tally(gain, line[:plies])
            if plies >= _TRUSTED:
                break
    return settled


def reason(game: Game, played: Prospect, best: Prospect) -> str:
    """Say what a move lost or missed: the result if that is proved, and the pieces if the lines show any."""
    position = game.position
    names = {"side": SIDES[position.turn], "other": SIDES[position.turn.other]}
    proof = _proof(game, played, best).format(**names)
    material, is_quick = _material(position, played.line, best.line, names)
    if proof:
        return f"{proof} {material}" if is_quick else proof
    return material or _kings(played.line, best.line, names) or _judgement(played, best, names)


def written(line: list[Move]) -> str:
    """Write moves for a sentence, with squares that the page will name."""
    return ", ".join(move.written(square) for move in line)


def _proof(game: Game, played: Prospect, best: Prospect) -> str:
    move, in_tables = played.line[0], probe(game.position) is not None
    if played.score < -DECIDED:
        return words.WIN_TO_LOSS if best.score > DECIDED else words.DRAW_TO_LOSS if in_tables else words.ALLOWS_WIN
    if game.plies_to_draw == 1 and game.position.is_quiet(move):
        return words.ENDS_IN_DRAW
    if in_tables:
        return words.TOO_SLOW if probe(game.position.after(move)) == "loss" else words.WIN_TO_DRAW
    return words.MISSES_WIN if best.score > DECIDED else ""


def _material(position: Position, played: list[Move], best: list[Move], names: dict[str, str]) -> tuple[str, bool]:
    """Say what pieces a move costs, if any, and whether that shows soon enough for the line to be quoted whole."""
    got, could = tally(position, played), tally(position, best)
    if got.gain >= could.gain:
        return "", False
    if got.gain < 0:
        line, count = got.line[1:], -got.gain
        if len(line) > _LONGEST_QUOTED:
            sentence = words.LOSES_PIECES_LATER
        elif len(line) == 1 and not played[0].captures:
            sentence = words.HANGS
        else:
            sentence = words.WALKS_INTO_SHOT if _is_shot(line) else words.LOSES_PIECES
    elif got.gain > 0:
        # A capture that only takes back a piece wins nothing, so the two lines are set against each other.
        line, count, sentence = could.line, could.gain - got.gain, words.TAKES_FEWER
    else:
        line, count = could.line, could.gain
        if len(line) > _LONGEST_QUOTED:
            sentence = words.MISSES_PIECES_LATER
        else:
            sentence = words.MISSES_SHOT if _is_shot(line) else words.MISSES_PIECES
    is_quick = len(line) <= _LONGEST_QUOTED
    quoted = written(line if is_quick else line[:1])
    then = words.THEN.format(line=written(line[1:])) if line[1:] else ""
    return sentence.format(
        line=quoted, first=written(best[:1]), then=then, pieces=words.pieces(count), **names
    ), is_quick


def _is_shot(line: list[Move]) -> bool:
    """Tell whether a line that wins pieces begins by giving one up."""
    return len(line) > 2 and not line[0].captures and bool(line[1].captures)


def _kings(played: list[Move], best: list[Move], names: dict[str, str]) -> str:
    def crowning(line: list[Move], start: int) -> Move | None:
        return next((move for move in line[start:_TRUSTED:2] if move.crowns), None)

    if (theirs := crowning(played[:-2], 1)) and not crowning(best, 1) and len(best) >= played.index(theirs) + 2:
        return words.ALLOWS_KING.format(square=square(theirs.path[-1]), line=written(played[1:2]), **names)
    if (ours := crowning(best[:-2], 0)) and not crowning(played, 0) and len(played) >= best.index(ours) + 2:
        return words.MISSES_KING.format(square=square(ours.path[-1]), line=written(best[:1]))
    return ""


def _judgement(played: Prospect, best: Prospect, names: dict[str, str]) -> str:
    before, after = (words.STANDINGS[standing(chances_of(prospect.score))] for prospect in (best, played))
    sentence = (words.WEAKENS if before == after else words.WORSENS).format(before=before, after=after, **names)
    replies = played.line[1:2]
    return f"{sentence} {words.BEST_REPLY.format(line=written(replies), **names)}" if replies else sentence
