"""Hatchling's build hook: builds the site into the wheel, so that playing needs no Node."""

import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SITE_IN_WHEEL = "checkers_core/cli/site"


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]  # Left bare, so that any hatchling can load it.
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._out = tempfile.TemporaryDirectory()
        if version == "editable":  # The package is then read from the checkout, which never holds the site.
            return
        if subprocess.run([sys.executable, "build.py", "--out", self._out.name], cwd=self.root, check=False).returncode:
            self._out.cleanup()
            sys.exit("The site could not be built, so there is no wheel.")
        build_data["force_include"][str(Path(self._out.name, "site"))] = SITE_IN_WHEEL

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:  # noqa: ARG002
        self._out.cleanup()
