"""What the card at the end of a lost game says of where it turned."""

from checkers_core.app.fields import Json, RequestError, field, nullable_field
from checkers_core.app.saved_game import HUMAN, SavedGame
from checkers_core.coach import mistakes
from checkers_core.coach.review.judge import why_not_reviewable
from checkers_core.coach.review.notes import FAULTS
from checkers_core.coach.review.report import Report
from checkers_core.coach.scale import leader
from checkers_core.engine.levels import LEVELS
from checkers_core.engine.thinking import Thinking
from checkers_core.errors import CheckersError
from checkers_core.language import for_page, tr
from checkers_core.rules.game import Game
from checkers_core.rules.outcome import Reason
from checkers_core.rules.position import Position
from checkers_core.rules.side import Side

TAB_CACHE = "tab:turning-point"
"""The latest look at a lost game. Its review starts from there."""


def serve(request: Json) -> Thinking[Json]:
    """Give the `text` the `fault` that it names and its `mark`, the `cache` to send next time, and `mistakes`.

    A look that `isEarly`, while the game goes on, gives only the cache, which saves the last look most of its work.
    """
    saved = SavedGame.from_json(field(request, "game", dict))
    game, player = saved.game, Side.RED if saved.players[Side.RED] == HUMAN else Side.WHITE
    level = saved.players[player.other]
    if level not in LEVELS or not game.moves:
        raise RequestError(tr("There are no moves to review yet."))
    if refusal := why_not_reviewable(game):
        raise CheckersError(refusal)
    subject = subject_of(game.positions[0], game.rules.draw_plies, [move.numbered for move in game.moves], player)
    report = cached_report(nullable_field(request, "cache", dict), subject)
    is_new = not report.conclusion
    text = report.conclusion or (yield from _look(game, player, report))
    if request.get("isEarly"):
        return {"cache": {"subject": subject, "report": vars(Report(player, later=report.later))}}
    found = mistakes.gather(game, report.judged, player, level, field(request, "now", int)) if is_new else {}
    fault = report.judged[report.turning_ply]["verdict"] if report.turning_ply else None
    return {
        "text": for_page(text),
        "fault": fault,
        "mark": fault and FAULTS[fault][0],
        "cache": {"subject": subject, "report": vars(report)},
        "mistakes": found,
    }


def subject_of(start: Position, draw_plies: int | None, moves: list[str], player: str | None) -> Json:
    """Give all that a look depends on. One of its sentences stands for the language."""
    game = {"variant": start.variant.name, "start": start.fen, "drawPlies": draw_plies, "moves": moves}
    return game | {"player": player, "language": tr("Blunder.")}


def cached_report(cache: Json | None, subject: Json) -> Report:
    """Give what the latest look found, for as far as its moves are this game's too."""
    if not cache or cache["subject"] | {"moves": subject["moves"]} != subject:
        return Report(subject["player"])
    report, moves = Report(**cache["report"]), cache["subject"]["moves"]
    if moves == subject["moves"]:
        return report
    return Report(
        report.player, later=[each for each in report.later if moves[: each[0]] == subject["moves"][: each[0]]]
    )


def _look(game: Game, player: Side, report: Report) -> Thinking[str]:
    ahead = leader((yield from report.finding_at(game, len(game.moves)))["after"])
    if ahead is player.other:
        yield from report.conclude(game)
        return report.conclusion
    if game.declared and game.declared.reason is Reason.TIME:
        if ahead:
            return tr("You were ahead when your time ran out.")
        return tr("The game was still level when your time ran out.")
    if ahead:
        return tr("You were ahead when you resigned.")
    return tr("The game was still level when you resigned.")
