"""What makes the site an app that installs and plays offline: its manifest and its service worker."""

import gzip
import json

from checkers_core.language import untranslated
from tools.build import WEB, bundle
from tools.build.files import Files
from tools.build.policy import fingerprint

MANIFEST = "manifest.webmanifest"
NAME = untranslated("Checkers")
DESCRIPTION = untranslated(
    "Play checkers (English draughts) against the computer, by touch, mouse or keys. "
    "Free, with no adverts and no account."
)
BACKGROUND = "#f4ead9"
PAGE_EDGE = "#e6d5bb"


def add_manifest(files: Files) -> tuple[str, ...]:
    """Add the manifest and its icons, and return the page's links to them."""

    def icon(name: str) -> str:
        return files.add_hashed(name, (WEB / "icons" / name).read_bytes())

    manifest = {
        "name": NAME,
        "short_name": NAME,
        "description": DESCRIPTION,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": BACKGROUND,
        "theme_color": PAGE_EDGE,
        "categories": ["games"],
        "icons": [
            {"src": icon("icon-192.png"), "sizes": "192x192", "type": "image/png"},
            {"src": icon("icon-512.png"), "sizes": "512x512", "type": "image/png"},
            {"src": icon("maskable-512.png"), "sizes": "512x512", "type": "image/png", "purpose": "maskable"},
        ],
    }
    files[MANIFEST] = json.dumps(manifest, indent=1).encode()
    return f'<link rel="manifest" href="{MANIFEST}">', f'<link rel="apple-touch-icon" href="{icon("apple-180.png")}">'


def service_worker(files: Files, release: str) -> bytes:
    """A worker that holds `files`, and knows each by its fingerprint."""

    def integrity(url: str, content: bytes) -> str:
        # Some hosts have the browser unpack a .gz file on the way, so either form is right.
        forms = [content, gzip.decompress(content)] if url.endswith(".gz") else [content]
        return " ".join(map(fingerprint, forms))

    checked = {url: integrity(url, content) for url, content in files.items() if url != "index.html"}
    return bundle.service_worker({"id": release, "files": checked})
