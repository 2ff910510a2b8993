"""The content security policy. It is a <meta> tag, because GitHub Pages cannot send custom headers."""

import re
from base64 import b64encode
from hashlib import sha256
from urllib.parse import urlsplit

# A policy can name no other kind of host, and any other character might end the rule or its attribute.
NAMEABLE_HOST = re.compile(r"[A-Za-z0-9.-]+(:[0-9]+)?")


def for_site(guard: bytes, public_url: str, relay_url: str) -> str:
    # In a sandboxed frame WebKit takes 'self' to allow nothing, so the origin is also named if it is known.
    own = " ".join(["'self'", *_origin(public_url)])
    return _tag(
        f"script-src {own} 'wasm-unsafe-eval' '{fingerprint(guard)}'",
        f"worker-src {own} blob:",
        *(f"{kind}-src {own}" for kind in ("style", "img", "manifest")),
        " ".join(["connect-src", own, *_origin(relay_url)]),
    )


def for_portal(stylesheet: bytes, *scripts: bytes) -> str:
    """A portal's address is unknown, and in a sandbox 'self' may match nothing, so fetching needs a wildcard."""
    return _tag(*_inline_allowances(stylesheet, scripts), "connect-src *")


def for_single_file(stylesheet: bytes, *scripts: bytes, relay_url: str) -> str:
    return _tag(*_inline_allowances(stylesheet, scripts), *(f"connect-src {each}" for each in _origin(relay_url)))


def fingerprint(content: bytes) -> str:
    """A digest in the form that both policies and integrity checks take."""
    return f"sha256-{b64encode(sha256(content).digest()).decode()}"


def _origin(url: str) -> list[str]:
    """The address's origin, if it has one that a policy can name."""
    parts = urlsplit(url)
    return [f"{parts.scheme}://{parts.netloc}"] if NAMEABLE_HOST.fullmatch(parts.netloc) else []


def _inline_allowances(stylesheet: bytes, scripts: tuple[bytes, ...]) -> tuple[str, ...]:
    allowed = " ".join(f"'{fingerprint(script)}'" for script in scripts)
    return (
        f"script-src 'wasm-unsafe-eval' {allowed}",
        "worker-src blob:",
        f"style-src '{fingerprint(stylesheet)}'",
        "img-src data:",
    )


def _tag(*allowances: str) -> str:
    rules = "; ".join(("default-src 'none'", *allowances, "base-uri 'none'", "form-action 'none'"))
    return f'<meta http-equiv="Content-Security-Policy" content="{rules}">'
