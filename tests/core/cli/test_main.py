import queue
import webbrowser

import pytest

from checkers_core.cli import built_site, main, serve


@pytest.fixture
def site(tmp_path, monkeypatch):
    folder = tmp_path / "site"
    folder.mkdir()
    (folder / "index.html").write_text("page")
    monkeypatch.setattr(built_site, "SITE", folder)
    return folder


def failure(*arguments):
    with pytest.raises(SystemExit) as stop:
        main.main(arguments)
    return stop.value.code


@pytest.mark.parametrize("arguments", [(), ("export", "out")])
def test_a_bare_checkout_says_what_to_do(arguments):
    assert "python3 build.py --serve" in failure(*arguments)


def test_a_refusal_is_one_line(site):
    page = site / "index.html"
    assert failure("export", str(page)) == f"Nothing was written: {page} is not a folder."


@pytest.mark.usefixtures("site")
def test_an_error_of_the_system_is_one_line_with_the_path(tmp_path):
    too_long = str(tmp_path / ("x" * 300))
    (line,) = failure("export", too_long).splitlines()
    assert line.startswith(too_long)


def test_a_busy_port_is_named_and_the_browser_gets_the_other(site, monkeypatch, capsys):
    def interrupt(_):
        raise KeyboardInterrupt

    opened = queue.Queue()
    monkeypatch.setattr(webbrowser, "open", opened.put)
    monkeypatch.setattr(serve.Server, "serve_forever", interrupt)
    with serve.listen(site) as busy:
        main.main(["--port", str(busy.server_port)])
    url = opened.get(timeout=60)
    assert url != busy.url
    assert capsys.readouterr().out.splitlines() == [
        f"Port {busy.server_port} is not free, so another is used.",
        f"Serving {url} (Ctrl+C stops)",
    ]
