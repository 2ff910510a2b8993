"""Hatchling's build hook: builds the site into a wheel or an sdist, so that playing needs no Node.

The library needs no site, so without one the install goes on, and `checkers` gives the reason when it is asked to play.
`CHECKERS_SITE=required` makes that an error, and `CHECKERS_SITE=skip` does not try.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SITE = "checkers_core/cli/site"
WHY_NO_SITE = "checkers_core/cli/why-no-site.txt"
_LAST_LINES = 20


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]  # Left bare, so that any hatchling can load it.
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        wanted = os.environ.get("CHECKERS_SITE", "")
        if wanted not in {"", "required", "skip"}:
            sys.exit(f"CHECKERS_SITE is {wanted!r}. Set it to required or skip, or leave it unset.")
        self._scratch = tempfile.TemporaryDirectory()
        # An editable install is read from the checkout, which never holds the site. An sdist may bring its own.
        if version == "editable" or Path(self.root, SITE).is_dir():
            return
        out = Path(self._scratch.name)
        failure = "CHECKERS_SITE was set to skip." if wanted == "skip" else self._build(out)
        if not failure:
            build_data["force_include"][str(out / "site")] = SITE
        elif wanted == "required":
            self._scratch.cleanup()
            sys.exit(f"The site could not be built:\n{failure}")
        else:
            self.app.display_warning(f"This package will have the library, but no site:\n{failure}")
            if self.target_name == "wheel":  # A wheel that is made from this sdist tries again.
                (out / "why.txt").write_text(failure, encoding="utf-8")
                build_data["force_include"][str(out / "why.txt")] = WHY_NO_SITE

    def _build(self, out: Path) -> str:
        """Run the build, and give the end of what it said if it failed."""
        command = [sys.executable, "build.py", "--out", str(out)]
        done = subprocess.run(command, cwd=self.root, stderr=subprocess.PIPE, text=True, errors="replace", check=False)
        said = "\n".join(done.stderr.strip().splitlines()[-_LAST_LINES:])
        return (said or f"The build stopped with status {done.returncode}.") if done.returncode else ""

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:  # noqa: ARG002
        self._scratch.cleanup()
