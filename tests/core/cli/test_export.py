import errno
import json
import os
import stat
from pathlib import Path

import pytest

from checkers_core import CheckersError
from checkers_core.cli import record
from checkers_core.cli.export import export

OLD = {"index.html": "old page", "assets/main.1.js": "old script", "assets/python.gz": "runtime"}
NEW = {"index.html": "new page", "assets/main.2.js": "new script", "assets/python.gz": "runtime"}
needs_posix = pytest.mark.skipif(os.name == "nt", reason="needs symbolic links or file modes")


def fill(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def texts(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != record.NAME)
    return {path.relative_to(folder).as_posix(): path.read_text() for path in paths}


def snapshot(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.fixture
def new(tmp_path):
    return fill(tmp_path / "new", NEW)


@pytest.fixture
def out(tmp_path):
    """A folder that holds an export of the old release."""
    export(fill(tmp_path / "old", OLD), tmp_path / "www" / "out")
    return tmp_path / "www" / "out"


@pytest.fixture
def refused(tmp_path, new):
    def check(folder, message):
        before = snapshot(tmp_path)
        with pytest.raises(CheckersError, match=message):
            export(new, folder)
        assert snapshot(tmp_path) == before

    return check


def test_an_export_is_the_site_and_its_record(out):
    assert texts(out) == OLD
    assert {path.name for path in out.iterdir()} == {record.NAME, "assets", "index.html"}


def test_an_upgrade_replaces_and_removes_only_its_own_files(new, out):
    theirs = {"CNAME": "example.org", "assets/main.3.js": "theirs"}
    export(new, fill(out, theirs))
    assert texts(out) == NEW | theirs


def test_an_edited_file_that_the_release_drops_is_kept(new, out):
    edited = {"assets/main.1.js": "edited"}
    export(new, fill(out, edited))
    assert texts(out) == NEW | edited


def test_a_deleted_file_is_no_obstacle(new, out):
    for name in OLD:
        (out / name).unlink()
    export(new, out)
    assert texts(out) == NEW


def test_an_export_that_was_cut_short_can_be_run_again(new, out):
    export(new, fill(out, {"index.html": NEW["index.html"]}))
    assert texts(out) == NEW


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("index.html", "index.html is not from an earlier export"),
        ("index.html/inside", "index.html is not from an earlier export"),
        ("assets", "assets is not a folder"),
    ],
)
def test_something_in_the_way_stops_it(tmp_path, refused, name, message):
    refused(fill(tmp_path / "theirs", {name: "theirs"}), message)


def test_an_edited_file_in_the_way_stops_it(out, refused):
    refused(fill(out, {"index.html": "edited"}), "index.html has changed")


@pytest.mark.parametrize("name", ["file", "file/below"])
def test_a_file_is_not_a_folder(tmp_path, refused, name):
    (tmp_path / "file").touch()
    refused(tmp_path / name, "file is not a folder")


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        pytest.param("[" * 100_000, id="deep"),
        '{"version": 1, "files": []}',
        '{"version": 2, "files": {}}',
        *(
            json.dumps({"version": 1, "files": {name: record.digest(b"theirs")}})
            for name in ("../file", "assets/../../file", "/file", "..\\file", "")
        ),
    ],
)
def test_a_damaged_record_stops_it(out, refused, text):
    fill(out.parent, {"file": "theirs"})
    refused(fill(out, {record.NAME: text}), "is damaged")


@needs_posix
@pytest.mark.parametrize("name", ["index.html", "assets", record.NAME])
@pytest.mark.parametrize("target", ["moved", "missing"])
def test_no_link_inside_the_folder_is_followed(tmp_path, out, refused, name, target):
    (out / name).rename(tmp_path / "moved")
    (out / name).symlink_to(tmp_path / target)
    refused(out, f"{name} is (a symbolic link|damaged)")


@needs_posix
def test_a_link_in_place_of_a_dropped_file_is_kept(tmp_path, new, out):
    link = out / "assets/main.1.js"
    link.symlink_to(link.rename(tmp_path / "moved"))
    export(new, out)
    assert link.read_text() == "old script"


@needs_posix
def test_the_folder_itself_may_be_a_link(tmp_path, new, out):
    (tmp_path / "link").symlink_to(out)
    export(new, tmp_path / "link")
    assert texts(out) == NEW


@needs_posix
@pytest.mark.parametrize("name", [".", "assets"])
def test_a_read_only_folder_stops_it(out, refused, monkeypatch, name):
    if os.geteuid() == 0:  # Root may write anywhere.
        monkeypatch.setattr(os, "access", lambda path, _: path.stat().st_mode & stat.S_IWUSR)
    (out / name).chmod(0o555)
    refused(out, "you may not write in")


def test_a_full_disk_leaves_the_earlier_export_whole(new, out, monkeypatch):
    write_bytes = Path.write_bytes

    def fail_on_the_last_file(path, content):
        if path.name == record.NAME:
            raise OSError(errno.ENOSPC, "No space left on device")
        write_bytes(path, content)

    before = snapshot(out)
    monkeypatch.setattr(Path, "write_bytes", fail_on_the_last_file)
    with pytest.raises(OSError, match="No space"):
        export(new, out)
    assert snapshot(out) == before
