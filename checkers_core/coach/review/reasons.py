"""Why a move is a fault. Every fact is read off the board, by playing out the two lines that the engine compared.

In the sentences, “it” is a move that has just been named.
"""

from collections.abc import Iterator
from typing import NamedTuple

from checkers_core.coach.review.comparison import Prospect
from checkers_core.coach.scale import BETTER, LEVEL, LOST, WON, WORSE, chances_of, standing
from checkers_core.engine.endgames import probe
from checkers_core.engine.scores import DECIDED
from checkers_core.language import square, tr, trn, untranslated
from checkers_core.phrases import sentences, side_name
from checkers_core.rules.game import Game
from checkers_core.rules.move import Move
from checkers_core.rules.position import Position
from checkers_core.rules.side import Side

# In plies. The far end of a line is searched too lightly to be quoted.
_TRUSTED = 12
_LONGEST_QUOTED = 6
_DECLINES = {
    (WON, BETTER): untranslated("It turns a won game into one that is only better."),
    (WON, LEVEL): untranslated("It turns a won game into a level one."),
    (WON, WORSE): untranslated("It turns a won game into the worse one."),
    (WON, LOST): untranslated("It turns a won game into a lost one."),
    (BETTER, LEVEL): untranslated("It turns the better game into a level one."),
    (BETTER, WORSE): untranslated("It turns the better game into the worse one."),
    (BETTER, LOST): untranslated("It turns the better game into a lost one."),
    (LEVEL, WORSE): untranslated("It turns a level game into the worse one."),
    (LEVEL, LOST): untranslated("It turns a level game into a lost one."),
    (WORSE, LOST): untranslated("It turns the worse game into a lost one."),
}


class Tally(NamedTuple):
    """What a line wins for the side that begins it, and the part of the line after which that no longer changes."""

    gain: int
    line: list[Move]


def tally(position: Position, line: list[Move]) -> Tally:
    """Count the pieces won, less those lost. They are never counted in the middle of an exchange."""
    return [Tally(0, []), *_changes(position, line)][-1]


def first_loss(position: Position, line: list[Move]) -> Tally:
    """Count only as far as the first exchange that leaves the side with a loss, if there is one."""
    return next((change for change in _changes(position, line) if change.gain < 0), Tally(0, []))


def _changes(position: Position, line: list[Move]) -> Iterator[Tally]:
    """Give the tally after each exchange that changes it."""
    counted = gain = 0
    for plies, move in enumerate(line, 1):
        gain += len(move.captures) if plies % 2 else -len(move.captures)
        position = position.after(move)
        if not any(reply.captures for reply in position.moves()):
            if gain != counted:
                counted = gain
                yield Tally(gain, line[:plies])
            if plies >= _TRUSTED:
                return


def reason(game: Game, played: Prospect, best: Prospect) -> str:
    """Say what a move lost or missed: the result if that is proved, and the pieces if the lines show any."""
    side = game.position.turn
    material, is_quoted_whole = _material(game.position, played.line, best.line)
    if proof := _proof(game, played, best):
        return sentences(proof, material) if is_quoted_whole else proof
    return material or _kings(side, played.line, best.line) or _decline(side, played, best)


def reason_for_gift(game: Game, played: Prospect, best: Prospect) -> str:
    """Say how a gift loses its piece, and the result too if it changes a proved one."""
    loss = first_loss(game.position, played.line)
    pieces = _pieces_lost(game.position.turn.other, played.line[0], loss.line[1:], -loss.gain)
    keeps_result = played.score > DECIDED or best.score < -DECIDED
    return pieces if keeps_result else sentences(_proof(game, played, best), pieces)


def written(line: list[Move]) -> str:
    """Write moves for a sentence, with squares that the page will name."""
    return ", ".join(move.written(square) for move in line)


def _proof(game: Game, played: Prospect, best: Prospect) -> str:
    position, move = game.position, played.line[0]
    in_tables = probe(position) is not None
    if played.score < -DECIDED:
        return _proved_loss(position.turn, best, in_tables=in_tables)
    if game.plies_to_draw == 1 and position.is_quiet(move):
        return tr("It lets the game end in a draw by the 40-move rule.")
    if in_tables and probe(position.after(move)) == "loss":
        return tr("It is too slow: the win no longer fits inside the 40-move rule.")
    if in_tables:
        return tr("It turns a win into a draw.")
    return tr("It misses a forced win.") if best.score > DECIDED else ""


def _proved_loss(side: Side, best: Prospect, *, in_tables: bool) -> str:
    if best.score > DECIDED:
        return tr("It turns a win into a loss.")
    if in_tables:
        return tr("It turns a draw into a loss.")
    return tr("It lets White force a win.") if side is Side.RED else tr("It lets Red force a win.")


def _material(position: Position, played: list[Move], best: list[Move]) -> tuple[str, bool]:
    """Say what pieces a move costs, if any, and whether that shows soon enough for the line to be quoted whole."""
    got, could = tally(position, played), tally(position, best)
    if got.gain >= could.gain:
        return "", False
    if got.gain < 0:
        reply = got.line[1:]
        return _pieces_lost(position.turn.other, played[0], reply, -got.gain), len(reply) <= _LONGEST_QUOTED
    if got.gain > 0:
        # A capture that only takes back a piece wins nothing, so the two lines are set against each other.
        sentence = trn(
            "It takes too little: {move} should come out a piece better.",
            "It takes too little: {move} should come out {count} pieces better.",
            could.gain - got.gain,
            move=written(best[:1]),
        )
    else:
        sentence = _pieces_missed(could.line, could.gain)
    return sentence, len(could.line) <= _LONGEST_QUOTED


def _pieces_lost(opponent: Side, move: Move, reply: list[Move], count: int) -> str:
    names = {"side": side_name(opponent), "line": written(reply), "move": written(reply[:1])}
    if len(reply) > _LONGEST_QUOTED:
        return trn(
            "{side} can answer {move}, and should win a piece later.",
            "{side} can answer {move}, and should win {count} pieces later.",
            count,
            **names,
        )
    if len(reply) == 1 and not move.captures:
        return trn(
            "It gives away a piece: {side} jumps {move}.",
            "It gives away {count} pieces: {side} jumps {move}.",
            count,
            **names,
        )
    if _is_shot(reply):
        return trn(
            "It walks into a shot: after {line}, {side} has won a piece.",
            "It walks into a shot: after {line}, {side} has won {count} pieces.",
            count,
            **names,
        )
    return trn("It loses a piece to {line}.", "It loses {count} pieces to {line}.", count, **names)


def _pieces_missed(line: list[Move], count: int) -> str:
    names = {"move": written(line[:1]), "line": written(line[1:])}
    if len(line) > _LONGEST_QUOTED:
        gain = trn("{move} should win a piece later.", "{move} should win {count} pieces later.", count, **names)
    elif len(line) > 1:
        gain = trn("{move} wins a piece: then {line}.", "{move} wins {count} pieces: then {line}.", count, **names)
    else:
        gain = trn("{move} wins a piece.", "{move} wins {count} pieces.", count, **names)
    is_shot = len(line) <= _LONGEST_QUOTED and _is_shot(line)
    return sentences(tr("It misses a shot.") if is_shot else tr("It misses a chance."), gain)


def _is_shot(line: list[Move]) -> bool:
    """Tell whether a line that wins pieces begins by giving one up."""
    return len(line) > 2 and not line[0].captures and bool(line[1].captures)


def _kings(side: Side, played: list[Move], best: list[Move]) -> str:
    """Name a king that only one of the lines leads to, if the other is long enough to show that it does not."""

    def crowning(line: list[Move], start: int) -> Move | None:
        return next((move for move in line[start:_TRUSTED:2] if move.crowns), None)

    if (theirs := crowning(played[:-2], 1)) and not crowning(best, 1) and len(best) >= played.index(theirs) + 2:
        return tr(
            "{side} can answer {move}, and should get a king on {square}.",
            side=side_name(side.other),
            move=written(played[1:2]),
            square=square(theirs.path[-1]),
        )
    if (ours := crowning(best[:-2], 0)) and not crowning(played, 0) and len(played) >= best.index(ours) + 2:
        return tr(
            "It passes up a king: {move} should get one on {square}.",
            move=written(best[:1]),
            square=square(ours.path[-1]),
        )
    return ""


def _decline(side: Side, played: Prospect, best: Prospect) -> str:
    """Say how much worse the side stands, where the lines show no piece or king to blame."""
    before, after = (standing(chances_of(prospect.score)) for prospect in (best, played))
    reply = written(played.line[1:2])
    if side is Side.RED:
        weakens, best_reply = tr("It weakens Red’s position."), tr("White’s best reply is {move}.", move=reply)
    else:
        weakens, best_reply = tr("It weakens White’s position."), tr("Red’s best reply is {move}.", move=reply)
    return sentences(tr(_DECLINES[before, after]) if after < before else weakens, best_reply if reply else "")
