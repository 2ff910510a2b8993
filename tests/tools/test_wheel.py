"""The package as its users get it."""

import os
import re
import subprocess
import sys
import tarfile
import urllib.request
import venv
import zipfile

from hatchling.builders.sdist import SdistBuilder

from tools.build import ROOT, knowledge, packages
from tools.build.files import zipped


def pip(*arguments):
    command = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments, "--no-index"]
    subprocess.run(command, check=True)


def get(url):
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url) as response:
        return response.headers.get_content_type(), response.read()


def test_the_installed_wheel_serves_and_exports_without_node(tmp_path):
    pip("wheel", "--no-build-isolation", "--no-deps", "--wheel-dir", tmp_path, ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert "checkers_core/py.typed" in archive.namelist()
        assert {f"checkers_core/engine/data/english/{name}" for name in knowledge.NAMES} <= set(archive.namelist())
        metadata = next(name for name in archive.namelist() if name.endswith("/METADATA"))
        assert re.findall(r"Requires-Dist: ([\w-]+)", archive.read(metadata).decode()) == ["charset-normalizer"]

    venv.create(tmp_path / "venv", symlinks=os.name != "nt")
    scripts = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    pip("--python", tmp_path / "venv", "install", "--no-deps", wheel)
    library = tmp_path / "library.zip"  # The dependency, which pip would fetch from the network.
    library.write_bytes(zipped(packages.sources(packages.distribution("charset-normalizer"))))
    elsewhere = {"cwd": tmp_path, "env": os.environ | {"PATH": str(scripts), "PYTHONPATH": str(library)}}

    command = [scripts / "checkers", "pdn", "-"]
    assert "Иванов".encode() in subprocess.check_output(command, input='[Black "Иванов"]'.encode("cp1251"), **elsewhere)

    for _ in range(2):  # The second reads the record that the first left.
        subprocess.run([scripts / "checkers", "export", "out"], check=True, **elsewhere)
    page = (tmp_path / "out" / "index.html").read_text(encoding="utf-8")
    assets = set(re.findall(r"assets/[\w.-]+", page))
    assert any(name.endswith(".wasm.xz") for name in assets)
    assert sum(name.startswith("assets/knowledge-") for name in assets) == len(knowledge.NAMES)

    command = [scripts / "checkers", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **elsewhere) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            assert get(url) == ("text/html", page.encode())
            assert get(url + "manifest.webmanifest")[0] == "application/manifest+json"
            for name in {"sw.js", "checkers.html", *assets}:
                assert get(url + name)[1] == (tmp_path / "out" / name).read_bytes()
        finally:
            server.terminate()


def test_the_sdist_holds_what_the_build_reads_and_not_what_it_installs(tmp_path):
    (sdist,) = SdistBuilder(str(ROOT)).build(directory=str(tmp_path))
    with tarfile.open(sdist) as archive:
        names = {name.partition("/")[2] for name in archive.getnames()}
    assert names >= {"LICENSE", "build.py", "tools/wheel_hook.py", "tools/build/in_pyodide.mjs"}
    assert names >= {"checkers_core/py.typed", "web/index.html", "web/package-lock.json", "web/.npmrc"}
    assert "locales/messages.pot" in names
    assert not any("node_modules" in name for name in names)
