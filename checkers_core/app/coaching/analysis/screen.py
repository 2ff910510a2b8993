"""The screen of the analysis board, and the rest of the answer that goes with it."""

from dataclasses import asdict

from checkers_core.app import narration
from checkers_core.app.coaching.analysis import controls, drawing, engine_lines, review_panel
from checkers_core.app.coaching.analysis.move_list import move_list, places_to_list, written_move
from checkers_core.app.coaching.analysis.session import Session
from checkers_core.app.coaching.protocol import Answer, Screen
from checkers_core.app.coaching.study_names import results_of
from checkers_core.app.fields import Json
from checkers_core.app.view import board_of
from checkers_core.engine.thinking import Thinking
from checkers_core.language import Text, for_page, square, tr, trc
from checkers_core.rules.game import Game
from checkers_core.rules.move import parse_path
from checkers_core.rules.side import Side


def answer_of(session: Session) -> Thinking[Answer]:
    """Save what an event has done, and show how things now stand, unless it has led elsewhere."""
    state, answer = session.state, session.answer
    if answer.keys() & {"open", "practise", "leave"}:
        return answer
    if state.review and not session.node.replaced:
        state.review.ply = session.node.ply
    game = yield from session.tree.game_at(session.shown)
    session.save()
    if session.advice and session.has_moved:
        path = parse_path(session.advice[0], game.variant)
        start, end = square(path[0]), square(path[-1])
        session.say(
            tr("The board shows the position before that move. Better was {start} to {end}.", start=start, end=end)
        )
    answer["screen"] = _screen(session, game)
    answer["address"] = {"study": state.id, **state.back}
    answer["state"] = asdict(state)
    return answer


def _screen(session: Session, game: Game) -> Screen:
    state, board = session.state, board_of(game)
    screen = Screen(
        title=trc("a title", "Review") if state.open_review else tr("Analysis"),
        status=_status(session, game),
        game=board["game"],
        view=board["view"],
        board="edit" if state.is_drawing else "play",
        bottom=Side(state.first_bottom),
        arrows=_arrows(session, game),
        namesSquares=state.names_squares,
        tools=controls.tools(session),
        menu=controls.menu(session),
        keys=controls.keys(session),
        panel=_panel(session, game),
    )
    if state.back:
        screen["back"] = {"type": "back"}
    if "number" in state.back:
        screen["onward"] = controls.next_game()
    if state.review and state.review.is_running:
        screen["next"] = {"event": {"type": "judge"}}
    elif engine_lines.wants_round(session, game):
        screen["next"] = {"event": {"type": "deepen"}, "onlyIfVisible": True}
    return screen


def _panel(session: Session, game: Game) -> Json:
    state = session.state
    panel = {
        "bottom": state.bottom,
        "place": state.place,
        "drawing": {"start": state.arrow_start} if state.is_drawing else None,
        "arrows": [] if session.advice else session.drawn_arrows,
        "lines": engine_lines.panel_of(session, game),
        "review": review_panel.panel_of(session),
        "actions": controls.actions(session),
    }
    places = places_to_list(session.tree, state.place)
    if (listed := f"{state.revision} from {places.start}") != state.listed:
        state.listed, panel["moves"] = listed, move_list(session.tree, places)
    return panel


def _arrows(session: Session, game: Game) -> list[list[int]]:
    if session.advice:
        return [list(parse_path(session.advice[0], game.variant))]
    # The engine's arrow gives way, since it would pass for one of the player's.
    if session.drawn_arrows or session.state.is_drawing:
        return []
    lines = engine_lines.lines_for(session, game)
    return [lines["arrow"]] if lines else []


def _status(session: Session, game: Game) -> Text:
    """Say what the review makes of the current step, or else how the game stands after it."""
    if session.state.is_drawing:
        return for_page(drawing.instruction(session))
    node, review = session.node, session.state.open_review
    last_ply = len(session.tree.study["line"])
    if review and not node.replaced and (comment := review.report.comment(node.ply, last_ply, game.variant)):
        return for_page(comment)
    side = game.position.side_name(game.position.turn)
    results = results_of(game.variant)
    if game.outcome:
        standing = narration.ending(game, game.outcome)
    elif not node.replaced and 0 < node.ply == last_ply and session.tree.study["result"] in results:
        standing = results[session.tree.study["result"]]
    else:
        standing = tr("{side} must jump.", side=side) if game.must_jump else tr("{side} to move.", side=side)
    if node.parent is None:
        return for_page(standing)
    move = written_move(session.tree, node)
    if node.replaced:
        return for_page(tr("Variation {move}: {sentence}", move=move, sentence=standing))
    return for_page(tr("After {move}: {sentence}", move=move, sentence=standing))
