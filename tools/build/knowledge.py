"""The engine's data files, which the page fetches once Python is running."""

from checkers_core.engine import knowledge
from checkers_core.rules.variants import ENGLISH
from tools.build.files import Files, PackedFile

NAMES = (knowledge.PATTERNS, knowledge.ENDGAMES, knowledge.BOOK, knowledge.PUZZLES)


def add_to(files: Files) -> dict[str, PackedFile]:
    """Pack each apart, so that a new book does not make players download the rest again."""
    return {name: files.add_packed(f"knowledge-{name}", knowledge.path(ENGLISH, name).read_bytes()) for name in NAMES}
