"""What a player's event does to a game. A person, the computer and a far friend all send the same ones."""

from checkers_core.app import takebacks
from checkers_core.app.fields import Json, RequestError, choice_field, field, nullable_field, unknown_request
from checkers_core.app.saved_game import FRIEND, SavedGame
from checkers_core.errors import IllegalMoveError
from checkers_core.language import tr
from checkers_core.rules.game import no_repetition_to_claim
from checkers_core.rules.outcome import Outcome, Reason
from checkers_core.rules.side import Side


def apply(saved: SavedGame, event: Json) -> str | None:
    """Change the game, and give a remark for the player if there is one.

    An event may have waited while the game went on, so one that no longer applies changes nothing. Only a move that
    cannot be played is an error.
    """
    side = saved.game.position.turn if event.get("side") is None else choice_field(event, "side", Side)
    match field(event, "type", str):
        case "move":
            _move(saved, field(event, "move", str), _thinking_time(event))
        case "undo":
            takebacks.undo(saved)
        case "redo":
            takebacks.redo(saved)
        case "resign" | "flag" | "offerDraw" | "declineDraw" | "claimDraw" if saved.game.outcome:
            pass
        case "resign":
            saved.game.resign(side)
        case "flag":
            _lose_on_time(saved, side)
        case "offerDraw":
            return _offer_draw(saved, side)
        case "declineDraw":
            return _decline_draw(saved, nullable_field(event, "remark", str))
        case "claimDraw":
            return _claim_draw(saved, side, _thinking_time(event))
        case unknown:
            raise unknown_request(unknown)
    return None


def _thinking_time(event: Json) -> int:
    ms = nullable_field(event, "ms", int) or 0
    if ms < 0:
        raise RequestError(tr("A move cannot take less than no time."))
    return ms


def _lose_on_time(saved: SavedGame, side: Side) -> None:
    saved.game.declare(Outcome(side.other, Reason.TIME))


def _move(saved: SavedGame, move: str, ms: int) -> None:
    if saved.game.outcome:
        raise IllegalMoveError(tr("The game is over."))
    if saved.clock and saved.clock.is_exceeded(saved.game, ms):
        _lose_on_time(saved, saved.game.turn)
        return
    saved.advance(move, ms)
    saved.undone = ()


def _offer_draw(saved: SavedGame, side: Side) -> str | None:
    """Offer a draw, or agree to the one that the other side has offered."""
    if saved.draw_offer is side.other:
        saved.game.agree_draw()
        return None
    saved.draw_offer = side
    goes_by_link = saved.players[side.other] == FRIEND
    return tr("Your offer of a draw goes with the next link that you send.") if goes_by_link else None


def _decline_draw(saved: SavedGame, remark: str | None) -> str | None:
    if saved.draw_offer is None:
        return None
    saved.draw_offer = None
    return remark


def _claim_draw(saved: SavedGame, side: Side, ms: int) -> str | None:
    game = saved.game
    if not game.is_repeated_enough:
        # The claim plays the move that repeats the position, which only the side to move may do.
        if side is not game.position.turn or not game.can_claim_repetition:
            return no_repetition_to_claim(game.variant)
        saved.undone = ()
    game.claim_repetition()
    if saved.clock:
        saved.clock.follow(game, min(ms, saved.clock.left(game, side)))
    return None
