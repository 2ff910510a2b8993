"""What a review has found in a game so far, and what it says at each move. Ply 1 is the first move, and 0 the start."""

from dataclasses import dataclass, field
from typing import TypedDict

from checkers_core.coach.review.judge import judge
from checkers_core.coach.review.turning_point import Swing, turning_point
from checkers_core.coach.scale import FAULTS, Verdict
from checkers_core.coach.study import with_squares
from checkers_core.engine.thinking import Thinking
from checkers_core.language import tr, untranslated
from checkers_core.phrases import sentences
from checkers_core.rules.game import Game
from checkers_core.rules.position import Side

_DIGITS = 3
_VERDICTS: dict[str, str] = {
    Verdict.FORCED: untranslated("{move} is forced."),
    Verdict.BOOK: untranslated("{move} is a book move."),
    Verdict.BEST: untranslated("{move} is best."),
    Verdict.GOOD: untranslated("{move} is good."),
    Verdict.INACCURACY: untranslated("{move} is an inaccuracy."),
    Verdict.MISTAKE: untranslated("{move} is a mistake."),
    Verdict.BLUNDER: untranslated("{move} is a blunder."),
}


class Finding(TypedDict):
    """A move and its `Judgement`, as JSON."""

    move: str
    side: str
    verdict: str
    before: float
    after: float
    reason: str
    better: list[str]


@dataclass
class Report:
    """It grows by one move at a time, so that a review can show its progress and be stopped."""

    player: str | None
    """The side whose moves are commented on; None for both."""
    findings: list[Finding] = field(default_factory=list)
    conclusion: str = ""
    """The sentence about the turning point, once every move is judged."""
    turning_ply: int | None = None

    @property
    def faults(self) -> dict[int, str]:
        """The verdict on each of the player's faults, by ply."""
        found = enumerate(self.findings, 1)
        return {ply: each["verdict"] for ply, each in found if each["verdict"] in FAULTS and self.is_players(ply)}

    def is_players(self, ply: int) -> bool:
        """Tell whether a move that has been judged is one of the player's."""
        return self.player in {None, self.findings[ply - 1]["side"]}

    def better(self, ply: int) -> list[str]:
        """Give the line to play instead of a move, if it is the player's fault or the turning point."""
        is_judged = 0 < ply <= len(self.findings)
        return (
            self.findings[ply - 1]["better"] if is_judged and (self.is_players(ply) or ply == self.turning_ply) else []
        )

    def comment(self, ply: int) -> str:
        """Say what there is to say at a move, which may be nothing."""
        is_judged = 0 < ply <= len(self.findings)
        if ply == self.turning_ply:
            return sentences(self.conclusion, self.findings[ply - 1]["reason"])
        if self.conclusion and ply in {0, len(self.findings)} and ply not in self.faults:
            return self.conclusion
        if not is_judged or not self.is_players(ply):
            return ""
        finding = self.findings[ply - 1]
        return sentences(tr(_VERDICTS[finding["verdict"]], move=with_squares(finding["move"])), finding["reason"])

    def judge_last(self, game: Game) -> Thinking[None]:
        """Add the last move of a game whose other moves are all judged. That move is taken back."""
        move = game.moves[-1]
        game.undo()
        found = yield from judge(game, move)
        self.findings.append(
            Finding(
                move=str(move),
                side=game.position.turn,
                verdict=found.verdict,
                before=round(found.before, _DIGITS),
                after=round(found.after, _DIGITS),
                reason=found.reason,
                better=[str(each) for each in found.better],
            )
        )

    def conclude(self, game: Game) -> None:
        """Find the turning point of a game whose moves are all judged."""
        swings = [Swing(Verdict(each["verdict"]), each["before"], each["after"]) for each in self.findings]
        index, self.conclusion = turning_point(game, swings, Side(self.player) if self.player else None)
        self.turning_ply = None if index is None else index + 1
