"""Writing the coach's review into a game of a file, as the page does into a study."""

from collections.abc import Callable

from checkers_core.coach.review.judge import why_not_reviewable
from checkers_core.coach.review.notes import fault_note, with_note
from checkers_core.coach.review.report import Report
from checkers_core.engine.thinking import finish
from checkers_core.errors import CheckersError
from checkers_core.notation.pdn.record import Record
from checkers_core.rules.legal_moves import named_by


def annotate(record: Record, on_judged: Callable[[], object]) -> None:
    """Give each fault a mark, a note and the better line, and the game its turning point. The author's own stay."""
    game, tree, report = record.game, record.tree, Report(player=None)
    if not tree.line:
        return
    if refusal := why_not_reviewable(game):
        raise CheckersError(refusal)
    for _ in tree.line:
        finish(report.judge_next(game))
        on_judged()
    for ply in report.faults:
        step, finding = tree.line[ply - 1], report.findings[ply - 1]
        mark, sentence = fault_note(finding["verdict"], finding["reason"])
        step.mark, step.comment = step.mark or mark, with_note(step.comment, sentence, game.variant)
        better, tried = finding["better"], [line[0].move for line in step.variations if line]
        if better and not named_by(tried, better[0]):
            record.add_variation(step, better)
    if not record.error:  # A game that was not read to its end may have turned later.
        finish(report.conclude(game))
        tree.comment = with_note(tree.comment, report.conclusion, game.variant)
