"""The badges. Each sets a task, and teaches the idea behind it. The page has a picture for each id."""

from collections.abc import Callable, Iterable
from itertools import groupby
from typing import NamedTuple

from checkers_core.coach.lessons.course import OTHER_RULES
from checkers_core.coach.lessons.endings import ENDINGS
from checkers_core.coach.lessons.lesson import Lesson
from checkers_core.coach.lessons.rules import RULES
from checkers_core.coach.lessons.shots import SHOTS
from checkers_core.coach.progress.feats import Feat
from checkers_core.coach.progress.ladder import beaten
from checkers_core.coach.progress.log import GameResult, Log
from checkers_core.coach.progress.streak import longest_streak
from checkers_core.coach.puzzles import TOP_GRADE, Result
from checkers_core.engine.levels import LADDER
from checkers_core.engine.thinking import Thinking
from checkers_core.language import untranslated

Count = Callable[[Log], int]


class Badge(NamedTuple):
    """It is earned once its `count` has reached its `goal`."""

    name: str
    task: str
    tip: str
    count: Count
    goal: int = 1


def _feat(feat: Feat) -> Count:
    return lambda log: any(feat in game.feats for game in log.games)


def _lessons(group: Iterable[Lesson]) -> Count:
    return lambda log: sum(lesson.name in log.lessons for lesson in group)


def _wins_in_a_row(log: Log) -> int:
    runs = groupby(game.result for game in log.games)
    return max((len(list(run)) for result, run in runs if result is GameResult.WIN), default=0)


BADGES = {
    "first-king": Badge(
        untranslated("First king"),
        untranslated("Crown a man."),
        untranslated("A king moves backwards too, so it can get behind men, which only step forwards."),
        _feat(Feat.KING),
    ),
    "double-jump": Badge(
        untranslated("Double jump"),
        untranslated("Take two pieces in one move."),
        untranslated("Look for pieces with an empty square between them: one jump lands where the next begins."),
        _feat(Feat.DOUBLE_JUMP),
    ),
    "triple-jump": Badge(
        untranslated("Triple jump"),
        untranslated("Take three pieces in one move."),
        untranslated("A chain of jumps can turn corners. Follow each branch to its end before you choose."),
        _feat(Feat.TRIPLE_JUMP),
    ),
    "two-for-one": Badge(
        untranslated("Two for one"),
        untranslated("Give up a piece, and take more back at once."),
        untranslated("Jumps are compulsory, so a gift lets you choose where an enemy piece will stand."),
        _feat(Feat.SHOT),
    ),
    "king-hunter": Badge(
        untranslated("King hunter"),
        untranslated("Capture a king."),
        untranslated("A king can be jumped too. On the edge it has few ways out, so trap it there."),
        _feat(Feat.KING_TAKEN),
    ),
    "back-row": Badge(
        untranslated("Back row"),
        untranslated("Win without letting the other side crown."),
        untranslated("A man that stays on your back row cannot be jumped, and keeps the other side from a crown."),
        _feat(Feat.BACK_ROW),
    ),
    "trade-down": Badge(
        untranslated("Trade down"),
        untranslated("Offer an even exchange while you are ahead, and win."),
        untranslated("Each exchange makes your extra piece count for more: two against one beats nine against eight."),
        _feat(Feat.TRADE),
    ),
    "comeback": Badge(
        untranslated("Comeback"),
        untranslated("Win after being two pieces down."),
        untranslated("When you are behind, avoid exchanges and set traps. One shot can bring it all back."),
        _feat(Feat.COMEBACK),
    ),
    "ending": Badge(
        untranslated("Close ending"),
        untranslated("Win from seven pieces or fewer on the board, at most one ahead."),
        untranslated("Crown your men first. Then bring your kings to the centre together, and push the others out."),
        _feat(Feat.ENDING),
    ),
    "blockade": Badge(
        untranslated("Blockade"),
        untranslated("Win by leaving the other side no move."),
        untranslated("You need not take every piece. A side that cannot move has lost."),
        _feat(Feat.BLOCKADE),
    ),
    "clean-sweep": Badge(
        untranslated("Clean sweep"),
        untranslated("Win with at least two thirds of your pieces left."),
        untranslated("Advance your men together. One with a friend right behind it cannot be jumped from the front."),
        _feat(Feat.SWEEP),
    ),
    "held-draw": Badge(
        untranslated("Great escape"),
        untranslated("Draw a game in which you are a piece down."),
        untranslated("A king that steps is safest in a double corner, and one that flies, on the long diagonal."),
        _feat(Feat.HELD_DRAW),
    ),
    "first-win": Badge(
        untranslated("First win"),
        untranslated("Beat the computer."),
        untranslated("Before each move, ask what the other side could jump after it. That alone wins many games."),
        _wins_in_a_row,
    ),
    "second-player": Badge(
        untranslated("Other side"),
        untranslated("Win with the side that moves second."),
        untranslated("Moving second is no handicap: with perfect play, English checkers is a draw."),
        _feat(Feat.SECOND_PLAYER),
    ),
    "hat-trick": Badge(
        untranslated("Hat trick"),
        untranslated("Win three games in a row."),
        untranslated("When wins come easily, move up a rung. You learn most where you win about half the time."),
        _wins_in_a_row,
        goal=3,
    ),
    "five-rungs": Badge(
        untranslated("Climber"),
        untranslated("Beat five different opponents on the ladder."),
        untranslated("Each opponent has a habit. Read its description, and play against that."),
        lambda log: len(beaten(log.games)),
        goal=5,
    ),
    "ten-rungs": Badge(
        untranslated("Mountaineer"),
        untranslated("Beat ten different opponents on the ladder."),
        untranslated("Strong players give nothing away. Hold the centre, and keep a safe move in reserve."),
        lambda log: len(beaten(log.games)),
        goal=10,
    ),
    "top-rung": Badge(
        untranslated("Top of the ladder"),
        untranslated("Hold the strongest opponent to a draw, or beat it."),
        untranslated("Between masters most games are drawn. Learn one opening well, and review every loss."),
        lambda log: any(game.level == LADDER[-1] and game.result is not GameResult.LOSS for game in log.games),
    ),
    "rules": Badge(
        untranslated("Knows the rules"),
        untranslated("Finish the lesson on how to play."),
        untranslated("One rule matters most: if you can jump, you must. Every shot is built on it."),
        _lessons((*RULES, *OTHER_RULES)),
    ),
    "shots": Badge(
        untranslated("Shot maker"),
        untranslated("Finish every lesson on shots, under English rules."),
        untranslated("The same few patterns come up in game after game. Once you can name one, you will see it."),
        _lessons(SHOTS),
        goal=len(SHOTS),
    ),
    "endings": Badge(
        untranslated("Finisher"),
        untranslated("Finish every lesson on endings, under English rules."),
        untranslated("If you know which endings are won, you know which exchanges to make."),
        _lessons(ENDINGS),
        goal=len(ENDINGS),
    ),
    "ten-puzzles": Badge(
        untranslated("Puzzler"),
        untranslated("Solve ten puzzles at the first try."),
        untranslated("Try the moves that give a piece away first: they force the reply, so they are easy to follow."),
        lambda log: sum(result is Result.SOLVED for _, result in log.puzzles),
        goal=10,
    ),
    "hard-puzzle": Badge(
        untranslated("Deep sight"),
        untranslated("Solve a puzzle of the top grade at the first try."),
        untranslated("Work backwards: find the jump that you would like, then the gifts that set it up."),
        lambda log: (TOP_GRADE, Result.SOLVED) in log.puzzles,
    ),
    "week": Badge(
        untranslated("Full week"),
        untranslated("Solve the daily puzzle seven days in a row."),
        untranslated("A few minutes each day teach more than an hour once a week."),
        lambda log: longest_streak(log.days),
        goal=7,
    ),
}


def counts(log: Log) -> Thinking[dict[str, int]]:
    """Tell how far the player has come towards each badge's goal. Games with help count for nothing."""
    log = log._replace(games=[game for game in log.games if not game.helped])
    found = {}
    for key, badge in BADGES.items():
        found[key] = min(int(badge.count(log)), badge.goal)
        yield
    return found
