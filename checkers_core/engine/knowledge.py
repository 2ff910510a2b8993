"""The engine's data files, which `tools/` generates. In a browser they arrive late, and are handed in."""

from pathlib import Path

from checkers_core.language import tr
from checkers_core.rules.variant import Variant
from checkers_core.rules.variants import ENGLISH

FOLDER = Path(__file__).with_name("data")
PATTERNS = "patterns.bin"
ENDGAMES = "endgames.bin"
BOOK = "book.txt"
PUZZLES = "puzzles.txt"

_supplied: dict[str, bytes] = {}


class MissingKnowledgeError(RuntimeError):
    """A data file is not there. Playing on without it would pass a weaker level off as a stronger one."""


def is_trained(variant: Variant) -> bool:
    """Tell whether the engine has weights, a book and tables for a variant. The review and the puzzles need them."""
    return variant is ENGLISH


def supply(name: str, content: bytes) -> None:
    """Hand in a file that does not lie in `FOLDER`."""
    _supplied[name] = content


def read(name: str) -> bytes:
    """Give a data file's content."""
    try:
        return _supplied[name] if name in _supplied else (FOLDER / name).read_bytes()
    except OSError:
        raise MissingKnowledgeError(tr("The engine’s data file {name} is missing.", name=name)) from None
