"""The engine's best lines, which deepen round by round for as long as they are watched."""

from dataclasses import replace
from itertools import accumulate

from checkers_core.app.coaching.analysis.move_list import numbered
from checkers_core.app.coaching.analysis.session import Session
from checkers_core.app.coaching.analysis.state import Lines
from checkers_core.app.fields import Json
from checkers_core.app.narration import listed
from checkers_core.coach.scale import BETTER, LEVEL, chances_of, standing
from checkers_core.engine.analysis import Limit, can_analyse
from checkers_core.engine.lines import Line, search_lines
from checkers_core.engine.scores import DECIDED, in_hundredths
from checkers_core.engine.thinking import Thinking
from checkers_core.language import for_page, tr, trn, untranslated
from checkers_core.rules.game import Game, replayed
from checkers_core.rules.position import Position
from checkers_core.rules.side import Side

NODES_BY_ROUND = (3_000, 15_000, 60_000, 250_000, 1_000_000)
_WRITTEN_MOVES = 12
_SPOKEN_MOVES = 4
_LAST_NOTES = {
    "red": untranslated("Depth {depth}. +1.00 is a man up for Red."),
    "black": untranslated("Depth {depth}. +1.00 is a man up for Black."),
    "white": untranslated("Depth {depth}. +1.00 is a man up for White."),
}


def toggle(session: Session) -> None:
    """Turn the engine on or off, for later studies too."""
    state = session.state
    state.shows_lines = not state.shows_lines
    session.store("setting:lines", {"value": state.shows_lines})
    session.say(tr("The engine is on.") if state.shows_lines else tr("The engine is off."))


def deepen(session: Session) -> Thinking[None]:
    """Search the next round."""
    game = yield from session.tree.game_at(session.shown)
    if not wants_round(session, game):
        return
    earlier = lines_for(session, game)
    number = earlier["round"] + 1 if earlier else 0
    found = yield from search_lines(_with_draw_rule(session, game), Limit(nodes=NODES_BY_ROUND[number]))
    session.state.lines = Lines(
        ply=session.shown.ply,
        fen=game.fen,
        round=number,
        isLast=found.is_final or number == len(NODES_BY_ROUND) - 1,
        depth=found.depth,
        rows=[_row(session, line, game.position, is_exact=found.depth is None) for line in found.lines],
        arrow=list(found.lines[0].moves[0].path),
    )


def _with_draw_rule(session: Session, game: Game) -> Game:
    """Give the player's own game its automatic draws, unless the board has been played on past one."""
    ruled = replayed(game.positions[0], replace(game.rules, draw_plies=session.state.draw_plies), game.moves)
    return ruled if (ruled.plies_to_draw or 0) > 0 else game


def read_out(session: Session) -> Thinking[None]:
    """Say the lines. They change too often to speak unasked."""
    if not session.state.shows_lines:
        session.say(tr("The engine is off."))
        return
    game = yield from session.tree.game_at(session.shown)
    lines = lines_for(session, game)
    session.answer["say"] = [part for row in (lines["rows"] if lines else ()) for part in (*row["spoken"], " ")]
    session.answer["say"].append(_note(session, game))


def lines_for(session: Session, game: Game) -> Lines | None:
    """Give the lines to show for the position on the board, if there are any yet."""
    state = session.state
    is_current = state.lines and (state.lines["ply"], state.lines["fen"]) == (session.shown.ply, game.fen)
    return state.lines if state.shows_lines and is_current else None


def wants_round(session: Session, game: Game) -> bool:
    """Tell whether the engine has more to do for the position on the board."""
    lines = lines_for(session, game)
    return session.state.shows_lines and not _obstacle(session, game) and not (lines and lines["isLast"])


def panel_of(session: Session, game: Game) -> Json | None:
    """Describe the lines for the page, or give None while the engine is off."""
    if not session.state.shows_lines:
        return None
    lines = lines_for(session, game)
    return {
        "rows": lines["rows"] if lines else [],
        "note": _note(session, game),
        "isExact": bool(lines and lines["depth"] is None),
    }


def _obstacle(session: Session, game: Game) -> str:
    """Say why the engine cannot search now, if it cannot."""
    if game.outcome:
        return tr("The game is over.")
    if not can_analyse(game):
        return tr("The engine plays by compulsory jumps, so it has no lines for a game with the house rule.")
    if session.state.review and session.state.review.is_running:
        return tr("The engine’s lines wait for the review.")
    return ""


def _note(session: Session, game: Game) -> str:
    if obstacle := _obstacle(session, game):
        return obstacle
    lines = lines_for(session, game)
    if lines is None:
        return tr("Thinking…")
    if lines["depth"] is None:
        return trn("From the endgame tables.", "All {count} moves, from the endgame tables.", len(lines["rows"]))
    if lines["isLast"]:
        return tr(_LAST_NOTES[game.variant.colour(game.variant.first)], depth=lines["depth"])
    return tr("Depth {depth}, going deeper…", depth=lines["depth"])


def _row(session: Session, line: Line, position: Position, *, is_exact: bool) -> Json:
    """Describe a line. Its `score` is in men for the side that begins a game, or None where the result is proved."""
    for_red = line.score if position.turn is Side.RED else -line.score
    ahead = Side.RED if for_red > 0 else Side.WHITE
    shown = line.moves[:_WRITTEN_MOVES]
    positions = accumulate(shown, Position.after, initial=position)
    moves = [listed(move, before, session.tree.rules) for move, before in zip(shown, positions, strict=False)]
    names = {"move": moves[0], "line": ", ".join(moves[1:_SPOKEN_MOVES])}
    if is_exact or abs(for_red) > DECIDED:
        # A result takes the room that the moves' numbers would need.
        score, leader, outlook = None, ahead if for_red else None, _result(line, position.side_name(ahead))
    else:
        lead = standing(chances_of(abs(for_red)))
        score = in_hundredths(for_red if position.variant.first is Side.RED else -for_red, position.variant) / 100
        leader, outlook = None if lead == LEVEL else ahead, _outlook(lead, position.side_name(ahead))
        first = session.shown.ply + 1
        moves = [numbered(session.tree, move, ply, opens_line=ply == first) for ply, move in enumerate(moves, first)]
    names["outlook"] = outlook
    spoken = tr("{move}: {outlook}. Then {line}.", **names) if line.moves[1:] else tr("{move}: {outlook}.", **names)
    return {
        "move": line.moves[0].numbered,
        "score": score,
        "chances": round(chances_of(for_red), 2),
        "leader": leader,
        "outlook": outlook,
        "text": for_page(" ".join(moves)),
        "spoken": for_page(spoken),
    }


def _outlook(lead: int, side: str) -> str:
    if lead == LEVEL:
        return tr("About level")
    return tr("{side} is better", side=side) if lead == BETTER else tr("{side} is winning", side=side)


def _result(line: Line, side: str) -> str:
    if line.plies_to_win is None:
        return tr("{side} wins", side=side) if line.score else tr("Draw")
    count = (line.plies_to_win + 1) // 2
    if line.is_estimate:
        return trn("{side} wins in about {count} move", "{side} wins in about {count} moves", count, side=side)
    return trn("{side} wins in {count} move", "{side} wins in {count} moves", count, side=side)
