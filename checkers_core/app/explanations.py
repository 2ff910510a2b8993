"""What the page says when the board refuses a piece or a square."""

from checkers_core.app.fields import Json, RequestError
from checkers_core.language import for_page, tr
from checkers_core.phrases import sentences
from checkers_core.rules.game import Game
from checkers_core.rules.move import no_such_square
from checkers_core.rules.refusals import broken_rule, offer, whose_turn
from checkers_core.rules.side import Piece
from checkers_core.rules.variant import Variant


def explain(game: Game, path: tuple[int, ...]) -> Json:
    """Say why the last square of `path` cannot be picked after the others, and name a rule set in which it could."""
    position, legal = game.position, game.legal_moves
    for square in path:
        if square not in game.variant.board.squares:
            raise RequestError(no_such_square(square, game.variant))
    is_refused = path and legal and not any(move.begins_with(path) for move in legal)
    if not is_refused or (len(path) > 1 and any(move.fits(path) for move in legal)):
        return {"text": None, "variant": None}
    if len(path) == 1:
        reason = why_stuck(game).get(path[0], "")
    elif path[0] in position.squares(game.turn):
        reason = broken_rule(position, path) or _why_jump(game, path)
    else:
        reason = ""
    text, variant = with_offer(game, path, reason)
    return {"text": for_page(text) or None, "variant": variant}


def with_offer(game: Game, tried: tuple[int, ...], reason: str) -> tuple[str, Variant | None]:
    """Follow a reason with a word of another rule set, if one allows what was tried, and give that rule set."""
    other = offer(game.position, tried) if tried else None
    return (sentences(reason, other.sentence), other.variant) if other else (reason, None)


def _why_jump(game: Game, path: tuple[int, ...]) -> str:
    if len(path) > 2:
        return tr("A jump must be played to its end.")
    return tr("When you can jump, you must.") if game.must_jump else ""


def why_stuck(game: Game) -> dict[int, str]:
    """Say, for each piece that cannot be picked, why not."""
    position, side = game.position, game.turn
    reasons = dict.fromkeys(position.squares(side.other), whose_turn(position))
    must_jump, movable = game.must_jump, {move.path[0] for move in game.legal_moves}
    outranked = {move.path[0] for move in position.moves(must_capture=False) if move.captures} if must_jump else ()
    for square in set(position.squares(side)) - movable:
        if square in outranked:
            reasons[square] = sentences(broken_rule(position, (square,)), tr("Jump with a marked piece."))
        elif must_jump:
            reasons[square] = sentences(tr("When you can jump, you must."), tr("Jump with a marked piece."))
        elif position.piece_at(square) == Piece(side, king=True):
            reasons[square] = tr("That piece is blocked: it has no free square to go to.")
        elif game.variant.movement.men_take_backwards:
            reasons[square] = tr("That man is blocked, and a man goes backwards only to jump.")
        else:
            reasons[square] = tr("That man is blocked, and only kings move backwards.")
    return reasons
