"""Matches between any two players, ours or an outside command: `python -m tools.arena --help`."""


class ArenaError(Exception):
    """The match cannot go on; the message says why."""
