"""The package as its users get it."""

import os
import re
import subprocess
import sys
import tarfile
import urllib.request
import venv
import zipfile

import pytest
from hatchling.builders.sdist import SdistBuilder
from hatchling.builders.wheel import WheelBuilder

from checkers_core import VARIANTS, __version__
from checkers_core.engine import knowledge
from tools.build import ROOT, packages
from tools.build.files import zipped


def pip(*arguments):
    command = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments, "--no-index"]
    subprocess.run(command, check=True)


def get(url):
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url) as response:
        return response.headers.get_content_type(), response.read()


def wheel_of(source, folder):
    pip("wheel", "--no-build-isolation", "--no-deps", "--no-cache-dir", "--wheel-dir", folder, source)
    (wheel,) = folder.glob("*.whl")
    return wheel


def test_an_sdist_gives_a_wheel_that_serves_and_exports_without_node(tmp_path, monkeypatch):
    monkeypatch.setenv("CHECKERS_SITE", "required")
    (sdist,) = SdistBuilder(str(ROOT)).build(directory=str(tmp_path))
    with tarfile.open(sdist) as archive:
        names = {name.partition("/")[2] for name in archive.getnames()}
    assert names >= {"LICENSE", "build.py", "tools/wheel_hook.py", "tools/build/in_pyodide.mjs"}
    assert names >= {"checkers_core/py.typed", "web/index.html", "web/package-lock.json", "web/.npmrc"}
    assert "locales/messages.pot" in names
    assert not any("node_modules" in name for name in names)

    monkeypatch.setenv("PATH", str(tmp_path))
    wheel = wheel_of(sdist, tmp_path)
    assert wheel.name == f"checkers-{__version__}-py3-none-any.whl"
    with zipfile.ZipFile(wheel) as archive:
        assert "checkers_core/py.typed" in archive.namelist()
        assert {path.relative_to(ROOT).as_posix() for path in knowledge.FOLDER.glob("*/*")} <= set(archive.namelist())
        metadata = next(name for name in archive.namelist() if name.endswith("/METADATA"))
        assert re.findall(r"Requires-Dist: ([\w-]+)", archive.read(metadata).decode()) == ["charset-normalizer", "tqdm"]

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
    assert sum(name.startswith("assets/knowledge-") for name in assets) == len(VARIANTS)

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


def test_a_checkout_installs_without_node_and_says_how_to_get_the_site(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    pip("install", "--no-build-isolation", "--no-deps", "--no-compile", "--target", tmp_path, ROOT)
    command = [sys.executable, "-m", "checkers_core", "export", "out"]
    said = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False).stderr
    assert "Node 20 or newer is needed, but it is not on the PATH" in said
    assert f'pip install --force-reinstall --no-cache-dir "{ROOT.as_uri()}"' in said

    monkeypatch.setenv("CHECKERS_SITE", "required")
    with pytest.raises(SystemExit, match="Node 20 or newer"):
        next(WheelBuilder(str(ROOT)).build(directory=str(tmp_path)))
