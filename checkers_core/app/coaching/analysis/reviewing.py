"""Running the review, one move to an event, and writing what it finds into the study."""

from itertools import takewhile

from checkers_core.app import after_loss
from checkers_core.app.coaching.analysis.own_game import find_own_game
from checkers_core.app.coaching.analysis.review_panel import summary
from checkers_core.app.coaching.analysis.session import Session
from checkers_core.app.coaching.analysis.state import Review
from checkers_core.app.coaching.analysis.stepping import go_to
from checkers_core.app.fields import Json, nullable_field
from checkers_core.coach import mistakes
from checkers_core.coach.review.judge import why_not_reviewable
from checkers_core.coach.review.notes import fault_note, write_note
from checkers_core.coach.review.report import Finding, Report
from checkers_core.coach.study import Node, Tree
from checkers_core.engine.thinking import Thinking
from checkers_core.errors import CheckersError
from checkers_core.language import tr
from checkers_core.phrases import sentences
from checkers_core.rules.game import Game
from checkers_core.rules.options import Rules

_TAB_CACHE = "tab:review"


def toggle(session: Session) -> None:
    """Open the review, or close it."""
    if session.state.open_review:
        close(session)
    else:
        show(session)


def close(session: Session) -> None:
    """Close the review, which goes on unseen."""
    if review := session.state.review:
        review.is_open = review.leads = False


def show(session: Session) -> None:
    """Open the review in place of the engine's lines. A new one starts with what the tab has found before."""
    state, tree = session.state, session.tree
    start = Game(tree.first_position, tree.rules)
    if refusal := why_not_reviewable(start) if tree.study["line"] else tr("There are no moves to review yet."):
        session.answer["notice"] = refusal
        return
    if state.review is None:
        player = state.against["side"] if state.against else state.link_side
        subject = after_loss.subject_of(tree.first_position, state.draw_plies, tree.main_line, player)
        report = after_loss.cached_report(session.request.stored(after_loss.TAB_CACHE), subject)
        report.findings = _cached_findings(session)
        state.review = Review(report)
        for ply in report.faults:
            _write_fault(session.tree_to_change(), ply, report.judged[ply])
    state.review.is_open, state.shows_lines, state.is_drawing = True, False, False


def pause(session: Session) -> None:
    """Stop the review, or let it go on."""
    review = session.state.review
    if review and not review.is_done:
        review.is_running = not review.is_running


def advance(session: Session) -> Thinking[None]:
    """Judge one more move, or after the last one find the turning point."""
    review = session.state.review
    if not review or not review.is_running:
        return
    session.read_stored()
    report, moves = review.report, session.tree.main_line
    ply = len(report.findings) + 1
    game = Game(session.tree.first_position, Rules(draw_plies=session.state.draw_plies))
    try:
        for move in moves[:ply]:
            game.play(move)
    except CheckersError as refusal:  # The player may have played on past the game's automatic draw.
        review.is_running, session.answer["notice"] = False, str(refusal)
        return
    if ply > len(moves):
        yield from _conclude(session, review, game)
        return
    yield from report.judge_next(game)
    if ply in report.faults:
        _write_fault(session.tree_to_change(), ply, report.findings[-1])
    session.store(_TAB_CACHE, {"subject": _subject(session), "findings": report.findings})


def pick(session: Session) -> Thinking[None]:
    """Go to the event's `ply` of the main line, or move along it `by` so many."""
    review, tree = session.state.review, session.tree
    if not review:
        return
    by = nullable_field(session.event, "by", int)
    wanted = review.ply + by if by else nullable_field(session.event, "ply", int) or 0
    # A drag along the graph passes many moves, and cannot wait for each to be acted out.
    yield from go_to(session, tree.at_ply(max(0, min(wanted, len(tree.study["line"])))), acts_out=False)


def show_better(session: Session) -> Thinking[None]:
    """Enter the line that the review would play in place of the current step."""
    if advice := session.advice:
        yield from go_to(session, _variation(session.tree_to_change(), session.node, advice))


def _conclude(session: Session, review: Review, game: Game) -> Thinking[None]:
    report = review.report
    _keep_mistakes(session, report, game)
    if not report.conclusion:
        yield from report.conclude(game)
    review.is_running, review.is_done = False, True
    write_note(session.tree_to_change().study, report.conclusion, game.variant)
    session.say(sentences(tr("The review is done."), summary(report)))
    if review.leads and report.turning_ply and report.turning_ply != session.node.ply:
        yield from go_to(session, session.tree.at_ply(report.turning_ply))


def _keep_mistakes(session: Session, report: Report, game: Game) -> None:
    """Keep the player's mistakes as puzzles, if the main line is still the game that they played."""
    request = session.request
    own = find_own_game(request, {"own": session.state.id}) if session.state.against else None
    if own and own.level and own.saved.game.moves == game.moves:
        for name, mistake in mistakes.gather(game, report.judged, own.side, own.level, request.now).items():
            if not request.stored(f"mistake:{name}"):
                session.store(f"mistake:{name}", dict(mistake))


def _write_fault(tree: Tree, ply: int, finding: Finding) -> None:
    """Give a step its mark, its note and the better line. An author's own mark is kept."""
    node = tree.at_ply(ply)
    mark, sentence = fault_note(finding["verdict"], finding["reason"])
    node.step["mark"] = node.step.get("mark") or mark
    write_note(node.step, sentence, tree.variant)
    _variation(tree, node, finding["better"])


def _variation(tree: Tree, node: Node, moves: list[str]) -> Node:
    """Find the variation that begins as this line does, or add the line."""
    return (node.parent and tree.child(node.parent, moves[0])) or tree.add_variation(node, moves)


def _cached_findings(session: Session) -> list[Finding]:
    """Give the findings of the tab's latest review, for as far as its moves are this study's too."""
    cached = session.request.stored(_TAB_CACHE) or {}
    if cached.get("subject") != _subject(session):
        return []
    pairs = zip(cached["findings"], session.tree.main_line, strict=False)
    return [finding for finding, _ in takewhile(lambda pair: pair[0]["move"] == pair[1], pairs)]


def _subject(session: Session) -> Json:
    """Give all that findings depend on besides the moves."""
    return after_loss.subject_of(session.tree.first_position, session.state.draw_plies, [], None)
