"""Portable Draughts Notation: `read` gives a `Record` for each game of a file, and `write` gives a game's text."""

from checkers_core.notation.pdn.files import read
from checkers_core.notation.pdn.record import PdnError, Record, Step, Tree
from checkers_core.notation.pdn.writing import write

__all__ = ["PdnError", "Record", "Step", "Tree", "read", "write"]
