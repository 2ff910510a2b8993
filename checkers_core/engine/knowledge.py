"""The engine's data files, a folder for each variant. `tools/` makes them. In a browser they are handed in late."""

from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from checkers_core.language import tr
from checkers_core.rules.variant import Variant

FOLDER = Path(__file__).with_name("data")
PATTERNS = "patterns.bin"
POLICY = "policy.bin"
ENDGAMES = "endgames.bin"
BOOK = "book.txt"
PUZZLES = "puzzles.txt"

_supplied: dict[str, ZipFile] = {}


class MissingKnowledgeError(RuntimeError):
    """A data file is not there. Playing on without it would pass a weaker level off as a stronger one."""

    def __init__(self, variant: Variant, name: str) -> None:
        """Name the file, and keep its variant for whoever can fetch it."""
        super().__init__(tr("The engine’s data file {name} is missing.", name=f"{variant}/{name}"))
        self.variant = variant


def path(variant: Variant, name: str) -> Path:
    """Give the place of a data file."""
    return FOLDER / variant / name


def supply(variant: str, archive: bytes) -> None:
    """Hand in a variant's folder as a zip, where it does not lie in `FOLDER`."""
    _supplied[variant] = ZipFile(BytesIO(archive))


def read(variant: Variant, name: str) -> bytes:
    """Give a data file's content. Each call reads it anew, and in a browser unpacks it."""
    try:
        return _supplied[variant].read(name) if variant in _supplied else path(variant, name).read_bytes()
    except (OSError, KeyError):
        raise MissingKnowledgeError(variant, name) from None
