"""Runs of days on which the daily puzzle was solved. A day is counted from 1970."""

from collections.abc import Collection


def streak(days: Collection[int], today: int) -> int:
    """Count the days in a row up to today. Until today's puzzle is solved, a run that ended yesterday still stands."""
    last = today if today in days else today - 1
    count = 0
    while last - count in days:
        count += 1
    return count


def longest_streak(days: Collection[int]) -> int:
    """Count the days of the longest run."""
    return max((streak(days, day) for day in days if day + 1 not in days), default=0)
