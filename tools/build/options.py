"""The build's command line."""

import argparse
from pathlib import Path
from urllib.parse import urlsplit

from checkers_core.cli import serve
from tools.build import ROOT
from tools.build.policy import NAMEABLE_HOST


def parse(description: str | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="the folder to write into (default: dist)")
    parser.add_argument("--public-url", type=_web_address, metavar="URL", help="where shared links should point")
    parser.add_argument("--relay", type=_relay_address, metavar="URL", help="the ntfy server for live games")
    parser.add_argument("--serve", action="store_true", help="then serve it on this computer and open a browser")
    serve.add_options(parser)
    return parser.parse_args()


def _web_address(text: str) -> str:
    parts = urlsplit(text)
    if parts.scheme not in {"http", "https"} or not parts.hostname:
        raise argparse.ArgumentTypeError(f"{text!r} is not a full address such as https://example.org/checkers/")
    return text


def _relay_address(text: str) -> str:
    parts = urlsplit(text)
    if parts.scheme not in {"http", "https"} or not NAMEABLE_HOST.fullmatch(parts.netloc) or {"?", "#"} & set(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a server's plain address such as https://ntfy.sh")
    return text.rstrip("/")
