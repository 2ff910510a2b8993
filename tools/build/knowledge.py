"""The engine's data, in one file for each rule set, which the page fetches when that rule set is on the board."""

from functools import partial
from zipfile import ZIP_DEFLATED

from checkers_core.engine import knowledge
from checkers_core.rules.variants import VARIANTS
from tools.build.cache import cached
from tools.build.files import Files, PackedFile, zipped


def add_to(files: Files) -> dict[str, PackedFile]:
    """Add each rule set's folder as a zip, which stays packed in the worker.

    The gzip around it saves nothing, but lets the page find damage before Python reads a file.
    """
    added = {}
    for variant in VARIANTS:
        contents = {path.name: path.read_bytes() for path in sorted((knowledge.FOLDER / variant).glob("[!.]*"))}
        inputs = [*map(str.encode, contents), *contents.values()]
        archive = cached("knowledge", inputs, partial(zipped, contents, ZIP_DEFLATED))
        added[variant.name] = files.add_packed(f"knowledge-{variant}.zip", archive)
    return added
