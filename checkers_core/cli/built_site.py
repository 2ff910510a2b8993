"""The site that an install carries, and what to do if it carries none."""

import json
from importlib.metadata import distributions
from pathlib import Path

from checkers_core.errors import CheckersError

# tools/wheel_hook.py puts one or the other in a wheel. A checkout has neither.
SITE = Path(__file__).parent / "site"
WHY_NO_SITE = Path(__file__).parent / "why-no-site.txt"


def folder() -> Path:
    """Give the site's folder, or say why there is none and how to get it."""
    if (SITE / "index.html").is_file():
        return SITE
    if not WHY_NO_SITE.is_file():
        raise CheckersError(
            "This copy holds no built site. In a checkout, run python3 build.py --serve, or pip install . (without -e)."
        )
    raise CheckersError(
        "The game's web page was not built when this package was installed:\n\n"
        f"{WHY_NO_SITE.read_text(encoding='utf-8').strip()}\n\n"
        "The library and the other commands work without it. To get it, put that right and install again:\n\n"
        f"pip install --force-reinstall --no-cache-dir {_source()}"
    )


def _source() -> str:
    """Name the folder or the repository that this copy came from, as its installer recorded it."""
    for package in distributions(name="checkers", path=[str(Path(__file__).parents[2])]):
        match json.loads(package.read_text("direct_url.json") or "{}"):
            case {"url": url, "vcs_info": {"vcs": system, "commit_id": commit}}:
                return f'"{system}+{url}@{commit}"'
            case {"url": str(url)} if not url.endswith(".whl"):
                return f'"{url}"'
    return "<the project's folder or git URL>"
