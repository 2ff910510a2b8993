"""The record that an export leaves in its folder: the name and digest of each file that it wrote."""

import hashlib
import json
import os
import re
from collections.abc import Mapping
from pathlib import Path

from checkers_core.errors import CheckersError

NAME = ".checkers-export.json"
VERSION = 1
# No part starts with a dot, and none is empty, so a name can never lead out of the folder.
_FILE_NAME = re.compile(r"\w[\w.-]*(/\w[\w.-]*)*")


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def describe(files: Mapping[str, bytes]) -> bytes:
    digests = {name: digest(content) for name, content in files.items()}
    return json.dumps({"version": VERSION, "files": digests}, indent=1, sort_keys=True).encode() + b"\n"


def read(folder: Path) -> dict[str, str]:
    """The digests by name; none if nothing was ever exported here."""
    path = folder / NAME
    if not os.path.lexists(path):
        return {}
    match _parsed(path):
        case {"version": version, "files": dict(files)} if version == VERSION and all(map(_FILE_NAME.fullmatch, files)):
            return files
    raise CheckersError(
        f"Nothing was written: {path} is damaged or from a newer release. Move it away, or choose another folder."
    )


def _parsed(path: Path) -> object:
    if path.is_symlink() or not path.is_file():
        return None
    try:
        return json.loads(path.read_bytes())
    except (ValueError, RecursionError):
        return None
