"""Results of slow steps, cached under a hash of all their inputs, so that none is ever stale."""

import hashlib
import uuid
from collections.abc import Callable, Iterable
from pathlib import Path

from tools.build import ROOT

FOLDER = ROOT / ".cache" / "build"


def digest(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()


def cached(step: str, inputs: Iterable[bytes], make: Callable[[], bytes]) -> bytes:
    entry = FOLDER / f"{step}-{digest(*inputs)}"
    if not entry.exists():
        write_whole(entry, make())
    return entry.read_bytes()


def write_whole(path: Path, content: bytes) -> None:
    """Write atomically, so that an interrupted or parallel build never reads half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex}")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
