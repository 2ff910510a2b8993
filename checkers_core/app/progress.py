"""The player's ratings, streak and badges, from the values that the page has stored. See docs/progress.md."""

from checkers_core.app import past_games
from checkers_core.app.fields import Json, choice_field, field, list_field
from checkers_core.app.saved_game import HUMAN
from checkers_core.coach.lessons.course import LESSONS
from checkers_core.coach.progress import badges, ladder
from checkers_core.coach.progress.feats import Feat, feats_of
from checkers_core.coach.progress.log import GameResult, Log, PlayedGame
from checkers_core.coach.progress.puzzle_rating import puzzle_rating
from checkers_core.coach.progress.streak import longest_streak, streak
from checkers_core.coach.puzzles import Result
from checkers_core.engine.thinking import Thinking
from checkers_core.language import tr
from checkers_core.rules.side import Side
from checkers_core.rules.variants import ENGLISH, VARIANTS, variant_named

_GAMES_IN_GRAPH = 100


def serve(request: Json) -> Thinking[Json]:
    """Give the `progress`, and the `feats` of each game in `past`.

    Replaying a game is the slow part, so the page keeps each one's feats, and sends them with its entry in `results`.
    """
    feats: dict[str, int] = {}
    for game_id, value in field(request, "past", dict).items():
        saved = past_games.replayed(value, game_id)
        yield
        is_played = saved and HUMAN in saved.players.values()
        feats[game_id] = feats_of(saved.game, saved.human_side(Side.RED)) if saved and is_played else Feat.NONE
    games = []
    for entry in list_field(request, "results", dict):
        if field(entry, "variant", str) in VARIANTS:  # A later release may have more.
            games.append(_played_game(entry, feats))
        yield
    puzzles = list_field(request, "puzzles", dict)
    log = Log(games, _results(puzzles), set(list_field(request, "days", int)), list_field(request, "lessons", str))
    progress = yield from _progress(log, field(request, "today", int))
    progress["puzzles"] = {variant: _puzzle_standing(puzzles, variant) for variant in VARIANTS}
    return {"progress": progress, "feats": feats}


def _played_game(entry: Json, feats: dict[str, int]) -> PlayedGame:
    game_id = field(entry, "id", str)
    found = Feat(feats[game_id] if game_id in feats else abs(field(entry, "feats", int)))
    result = choice_field(entry, "result", GameResult)
    variant = variant_named(field(entry, "variant", str))
    return PlayedGame(game_id, field(entry, "level", str), result, field(entry, "helped", bool), found, variant)


def _results(puzzles: list[Json]) -> list[tuple[int, Result]]:
    return [(field(entry, "grade", int), choice_field(entry, "result", Result)) for entry in puzzles]


def _puzzle_standing(puzzles: list[Json], variant: str) -> Json:
    results = _results([entry for entry in puzzles if entry.get("variant", ENGLISH) == variant])
    return {
        "rating": round(puzzle_rating(results).value) if results else None,
        "solved": sum(result is Result.SOLVED for _, result in results),
    }


def _standing(games: list[PlayedGame]) -> Thinking[tuple[Json, int | None]]:
    """Give a `Standing` from the games of one rule set, and what the last of them did to the rating."""
    ratings, last_rated = [ladder.START], None
    for game, rating in ladder.ratings(games):
        ratings.append(rating)
        last_rated = game
        yield
    history = [round(rating.value) for rating in ratings]
    standing = {
        "rating": history[-1] if last_rated else None,
        "isSettled": ratings[-1].deviation <= ladder.SETTLED_DEVIATION,
        "best": max(history[1:], default=None),
        "history": history[-_GAMES_IN_GRAPH - 1 :],
        "winStreaks": ladder.win_streaks(games),
    }
    return standing, history[-1] - history[-2] if games and last_rated is games[-1] else None


def _progress(log: Log, today: int) -> Thinking[Json]:
    """`Progress` in web/src/game/progress.js describes each field."""
    standings, changes = {}, {}
    for variant in VARIANTS:
        games = [game for game in log.games if game.variant is variant]
        standings[variant], changes[variant] = yield from _standing(games)
    counts = yield from badges.counts(log)
    latest = None
    if log.games:
        before = yield from badges.counts(log._replace(games=log.games[:-1]))
        latest = {
            "id": log.games[-1].id,
            "change": changes[log.games[-1].variant],
            "badges": [key for key, badge in badges.BADGES.items() if before[key] < counts[key] == badge.goal],
            "easier": ladder.easier_rung(log.games),
        }
    return {
        "standings": standings,
        "latest": latest,
        "day": today,
        "isDailySolved": today in log.days,
        "streak": streak(log.days, today),
        "longestStreak": longest_streak(log.days),
        "lessons": _lessons(log),
        "badges": [
            {
                "id": key,
                "name": tr(badge.name),
                "task": tr(badge.task),
                "tip": tr(badge.tip),
                "count": counts[key],
                "goal": badge.goal,
            }
            for key, badge in badges.BADGES.items()
        ],
    }


def _lessons(log: Log) -> list[Json]:
    return [
        {"id": key, "variant": lesson.variant, "title": tr(lesson.title), "isDone": key in log.lessons}
        for key, lesson in LESSONS.items()
    ]
