"""What the card at the end of a lost game says of where it turned."""

from checkers_core.app.coaching.analysis.review_panel import unbroken
from checkers_core.app.fields import Json, RequestError, field, nullable_field
from checkers_core.app.saved_game import HUMAN, SavedGame
from checkers_core.coach import mistakes
from checkers_core.coach.review.judge import why_not_reviewable
from checkers_core.coach.review.report import Report
from checkers_core.coach.scale import leader
from checkers_core.engine.levels import LEVELS
from checkers_core.engine.thinking import Thinking
from checkers_core.errors import CheckersError
from checkers_core.language import tr
from checkers_core.rules.game import Game
from checkers_core.rules.side import Side

TAB_CACHE = "tab:turning-point"
"""The latest look at a lost game. Its review starts from there."""


def serve(request: Json) -> Thinking[Json]:
    """Give the `text` and the `fault` that it names, the `cache` to send next time, and `mistakes` to keep."""
    saved = SavedGame.from_json(field(request, "game", dict))
    game, player = saved.game, Side.RED if saved.players[Side.RED] == HUMAN else Side.WHITE
    level = saved.players[player.other]
    if level not in LEVELS or not game.moves:
        raise RequestError(tr("There are no moves to review yet."))
    if refusal := why_not_reviewable(game):
        raise CheckersError(refusal)
    subject = subject_of(game.positions[0].fen, game.rules.draw_plies, [*map(str, game.moves)], player)
    report = cached_report(nullable_field(request, "cache", dict), subject)
    is_new = report is None
    report = report or Report(player)
    text = report.conclusion or (yield from _look(game, player, report))
    found = mistakes.gather(game, report.judged, player, level, field(request, "now", int)) if is_new else {}
    return {
        "text": unbroken(text),
        "fault": report.turning_ply and report.judged[report.turning_ply]["verdict"],
        "cache": {"subject": subject, "report": vars(report)},
        "mistakes": found,
    }


def subject_of(start: str, draw_plies: int | None, moves: list[str], player: str | None) -> Json:
    """Give all that a look depends on. One of its sentences stands for the language."""
    return {"start": start, "drawPlies": draw_plies, "moves": moves, "player": player, "language": tr("Blunder.")}


def cached_report(cache: Json | None, subject: Json) -> Report | None:
    """Give what the latest look found, if it was at this game."""
    return Report(**cache["report"]) if cache and cache.get("subject") == subject else None


def _look(game: Game, player: Side, report: Report) -> Thinking[str]:
    ahead = leader((yield from report.finding_at(game, len(game.moves)))["after"])
    if ahead is player.other:
        yield from report.conclude(game)
        return report.conclusion
    if ahead:
        return tr("You were ahead when you resigned.")
    return tr("The game was still level when you resigned.")
