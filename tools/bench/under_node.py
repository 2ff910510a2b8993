"""The Python end of a benchmark that runs under Node. `under_node.mjs` is the other end."""

import json
import sys
from pathlib import Path
from typing import Any

from tools.build import BuildError, node


def run_script(name: str, *arguments: object) -> dict[str, Any]:
    """Run a script of this folder, and read the JSON that it prints."""
    try:
        node.install_packages()
        figures: dict[str, Any] = json.loads(node.run("node", Path(__file__).with_name(name), *map(str, arguments)))
    except BuildError as error:
        sys.exit(str(error))
    return figures
