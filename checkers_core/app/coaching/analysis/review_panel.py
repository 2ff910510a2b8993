"""The review as the page draws it: the graph, the progress, the counts and the advice."""

from collections import Counter

from checkers_core.app.coaching.analysis.session import Session
from checkers_core.app.fields import Json
from checkers_core.coach.review.report import Report
from checkers_core.coach.review.turning_point import move_number
from checkers_core.coach.scale import BETTER, WORSE, Verdict, for_side, leader, standing
from checkers_core.coach.study import Tree, with_squares
from checkers_core.language import for_page, tr, trn, untranslated
from checkers_core.rules.side import Side

_FAULTY_MOVES: dict[str, str] = {
    Verdict.INACCURACY: untranslated("Move {number}, {side}, {move}, inaccuracy. {outlook}"),
    Verdict.MISTAKE: untranslated("Move {number}, {side}, {move}, mistake. {outlook}"),
    Verdict.BLUNDER: untranslated("Move {number}, {side}, {move}, blunder. {outlook}"),
}


def panel_of(session: Session) -> Json | None:
    """Describe the review for the page, or give None while it is closed."""
    review = session.state.open_review
    if review is None:
        return None
    report, total = review.report, len(session.tree.study["line"])
    findings, faults = report.findings, report.faults
    side = Side(report.player or session.tree.variant.first)
    chances = [findings[0]["before"], *(finding["after"] for finding in findings)] if findings else []
    counts = Counter(faults.values())
    return {
        "stage": "running" if review.is_running else "done" if review.is_done else "stopped",
        "done": len(findings),
        "total": total,
        "side": side,
        "chances": [for_side(side, each) for each in chances],
        "faults": [{"ply": ply, "fault": fault} for ply, fault in faults.items() if ply <= len(findings)],
        "ply": review.ply,
        "description": for_page(_describe(session.tree, report, review.ply)),
        "previous": max((ply for ply in faults if ply < review.ply), default=None),
        "next": min((ply for ply in faults if ply > review.ply), default=None),
        "turningPly": report.turning_ply,
        "conclusion": for_page(report.conclusion),
        "whose": _whose(report, is_done=review.is_done),
        "counts": [
            {"fault": fault, "count": counts[fault], "name": name}
            for fault, name in _fault_names(counts).items()
            if counts[fault]
        ],
        "better": for_page(", ".join(with_squares(move, session.tree.variant) for move in session.advice)),
        "canRetry": session.can_retry,
    }


def summary(report: Report) -> str:
    """Count the faults in a sentence."""
    counts = Counter(report.faults.values())
    listed = {
        "inaccuracies": trn("{count} inaccuracy", "{count} inaccuracies", counts[Verdict.INACCURACY]),
        "mistakes": trn("{count} mistake", "{count} mistakes", counts[Verdict.MISTAKE]),
        "blunders": trn("{count} blunder", "{count} blunders", counts[Verdict.BLUNDER]),
    }
    if report.player:
        return tr("Your faults: {inaccuracies}, {mistakes}, {blunders}.", **listed)
    return tr("Both sides’ faults: {inaccuracies}, {mistakes}, {blunders}.", **listed)


def _whose(report: Report, *, is_done: bool) -> str:
    """Give the label before the counts."""
    if report.faults:
        return tr("Your faults:") if report.player else tr("Both sides’ faults:")
    if is_done:
        return tr("No faults found in your moves") if report.player else tr("No faults found on either side")
    return ""


def _fault_names(counts: Counter[str]) -> dict[str, str]:
    """Name each fault in the form that follows its count."""
    return {
        Verdict.INACCURACY: trn("inaccuracy", "inaccuracies", counts[Verdict.INACCURACY]),
        Verdict.MISTAKE: trn("mistake", "mistakes", counts[Verdict.MISTAKE]),
        Verdict.BLUNDER: trn("blunder", "blunders", counts[Verdict.BLUNDER]),
    }


def _describe(tree: Tree, report: Report, ply: int) -> str:
    """Say where the graph's cursor stands."""
    if ply == 0:
        return tr("The start")
    move = with_squares(tree.at_ply(ply).step["move"], tree.variant)
    if ply not in report.judged:
        return tr("{move}, not yet reviewed", move=move)
    finding, fault = report.judged[ply], report.faults.get(ply)
    return tr(
        _FAULTY_MOVES[fault] if fault else untranslated("Move {number}, {side}, {move}. {outlook}"),
        number=move_number(tree.first_position, ply),
        side=tree.first_position.side_name(Side(finding["side"])),
        move=move,
        outlook=_outlook(tree, finding["after"]),
    )


def _outlook(tree: Tree, chances: float) -> str:
    if (ahead := leader(chances)) is None:
        return tr("The game is level")
    side = tree.first_position.side_name(ahead)
    if standing(chances) in {WORSE, BETTER}:
        return tr("{side} is better", side=side)
    return tr("{side} is winning", side=side)
