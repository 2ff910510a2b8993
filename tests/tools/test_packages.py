"""How the build comes by the Python packages that it needs."""

import tomllib

import pytest

from tools.build import ROOT, BuildError, packages, python_payload


def test_a_wheel_is_built_with_the_decoder_that_the_tests_use():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    version = packages.distribution(python_payload.DECODER).version
    assert f"{python_payload.DECODER}=={version}" in project["build-system"]["requires"]


def test_with_no_way_to_fetch_a_package_the_build_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setattr(packages, "FOLDER", tmp_path)
    monkeypatch.setattr(packages, "distributions", lambda **_: [])
    monkeypatch.setattr(packages, "find_spec", lambda _: None)
    with pytest.raises(BuildError, match=r"^pip is needed to fetch charset-normalizer==.*apt install python3-pip$"):
        packages.distribution(python_payload.DECODER)
