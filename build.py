#!/usr/bin/env python3
"""Build the game into a folder that any static host can serve."""

import sys
from pathlib import Path

from tools.build import BuildError, bundle, node, notices, options, page, python_payload, serve
from tools.build.site import Site


def build(out: Path, public_url: str | None = None) -> Path:
    """Write the site to `out/site` and return that folder."""
    node.install_packages()
    site = Site()

    stdlib = python_payload.standard_library()
    files = {
        "worker": site.add_packed("worker.js", bundle.worker()),
        "wasm": site.add_packed("python.wasm", python_payload.interpreter()),
        "stdlib": site.add_packed("stdlib.zip", stdlib),
        "core": site.add_packed("core.zip", python_payload.core(stdlib)),
    }
    head = page.head(
        stylesheet=site.add_hashed("main.css", bundle.stylesheet()),
        icon=site.add_hashed("icon.svg", page.icon()),
        script=site.add_hashed("main.js", bundle.script()),
        build_info={"files": files, "publicUrl": public_url, "opening": page.opening()},
    )
    site.add("notices.txt", notices.text())
    site.add("index.html", page.render(head))
    return site.write(out / "site")


def main() -> None:
    chosen = options.parse(__doc__)
    try:
        folder = build(chosen.out, chosen.public_url)
    except (BuildError, OSError) as error:
        sys.exit(str(error))
    print(f"Built {folder}", flush=True)
    if chosen.serve:
        serve.until_interrupted(folder, chosen.port, open_browser=not chosen.no_browser)


if __name__ == "__main__":
    main()
