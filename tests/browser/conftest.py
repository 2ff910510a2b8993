"""The real site, built once per run, in a real browser."""

import contextlib
import re
import threading
from urllib.parse import urlsplit

import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from build import build
from tools import browser as browsers
from tools.build import serve

SUB_PATH = "any/sub/path"

# Patience costs nothing while tests pass, and Python starts slowly on a busy machine.
expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def host_folder(tmp_path_factory, worker_id):
    """The root of a static host that has the site deep inside it."""
    own_folder = tmp_path_factory.getbasetemp()
    run_folder = own_folder if worker_id == "master" else own_folder.parent
    root = run_folder / "host"
    with FileLock(run_folder / "host.lock"):
        if not (root / SUB_PATH / "site" / "index.html").exists():
            build(root / SUB_PATH)
    return root


@pytest.fixture(scope="session")
def host(host_folder):
    """`with host(handler) as url` serves the site through a subclass of `serve.Handler`."""

    @contextlib.contextmanager
    def serving(handler=serve.Handler):
        with serve.listen(host_folder, handler=handler) as server:
            threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
            try:
                yield f"{server.url}{SUB_PATH}/site/"
            finally:
                server.shutdown()

    return serving


@pytest.fixture(scope="session")
def site_url(host):
    with host() as url:
        yield url


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield browsers.launch(playwright)


@pytest.fixture
def new_page(browser, site_url):
    """Opens a blank page in a context of its own; the options are those of Playwright's `new_context`.

    The test fails on an uncaught error, on a request to any origin but that of `base_url` (by default the site's),
    and on a console error that matches none of the regular expressions in `allow_errors`.
    """
    contexts, problems = [], []

    def open_page(*, allow_errors=(), base_url=site_url, **options):
        def check_message(message):
            if message.type == "error" and not any(re.search(allowed, message.text) for allowed in allow_errors):
                problems.append(f"console error: {message.text} ({message.location.get('url')})")

        def check_request(request):
            url = urlsplit(request.url)
            if url.scheme not in {"blob", "data"} and url[:2] != urlsplit(base_url)[:2]:
                problems.append(f"request to another origin: {request.url}")

        context = browser.new_context(base_url=base_url, **options)
        contexts.append(context)
        context.on("console", check_message)
        context.on("request", check_request)
        context.on("weberror", lambda event: problems.append(f"uncaught error: {event.error.stack or event.error}"))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not problems, "\n".join(problems)
