"""The content security policy. It stands in the page, because GitHub Pages sends no headers of ours."""

from base64 import b64encode
from hashlib import sha256


def for_hosted_page(guard: bytes) -> str:
    return _tag(
        f"script-src 'self' 'wasm-unsafe-eval' '{fingerprint(guard)}'",
        "worker-src 'self' blob:",
        *(f"{kind}-src 'self'" for kind in ("style", "img", "connect", "manifest")),
    )


def for_single_file(stylesheet: bytes, *scripts: bytes) -> str:
    allowed = " ".join(f"'{fingerprint(script)}'" for script in scripts)
    return _tag(
        f"script-src 'wasm-unsafe-eval' {allowed}",
        "worker-src blob:",
        f"style-src '{fingerprint(stylesheet)}'",
        "img-src data:",
    )


def fingerprint(content: bytes) -> str:
    """A digest in the form that both policies and integrity checks take."""
    return f"sha256-{b64encode(sha256(content).digest()).decode()}"


def _tag(*allowances: str) -> str:
    rules = "; ".join(("default-src 'none'", *allowances, "base-uri 'none'", "form-action 'none'"))
    return f'<meta http-equiv="Content-Security-Policy" content="{rules}">'
