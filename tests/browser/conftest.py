"""The real site, built once per run, in a real browser."""

import contextlib
import re
from urllib.parse import urlsplit

import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from build import build
from checkers_core.cli import serve
from tests.browser.network import WITHOUT_RETRIES, new_network
from tools import browser as browsers
from tools import relay as ntfy
from tools.preview import served

SUB_PATH = "any/sub/path"
# The public server's cache, and no limit on how fast a test may go.
RELAY_OPTIONS = ("--cache-batch-size=100", "--cache-batch-timeout=1500ms", "--visitor-request-limit-burst=100000")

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
def dist(host_folder):
    """The folder that the build wrote its three editions into."""
    return host_folder / SUB_PATH


@pytest.fixture(scope="session")
def host(host_folder):
    """`with host(handler) as url` serves the site through a subclass of `serve.Handler`."""

    @contextlib.contextmanager
    def serving_site(handler=serve.Handler):
        with served(host_folder, handler) as url:
            yield f"{url}{SUB_PATH}/site/"

    return serving_site


@pytest.fixture(scope="session")
def site_url(host):
    with host() as url:
        yield url


@pytest.fixture
def network(host):
    """The site at `network.url`, on a host that misbehaves to order."""
    handler = new_network()
    with host(handler) as handler.url:
        yield handler
        handler.proceed.release(100)


def require_relay(config):
    if not ntfy.program():
        (pytest.fail if config.getoption("require_relay") else pytest.skip)("ntfy is not installed")


@pytest.fixture(scope="session")
def live_site(request, tmp_path_factory):
    """The address of a site that was built with a relay, and that relay, which `relay` starts."""
    require_relay(request.config)
    relay = ntfy.Relay(*RELAY_OPTIONS)
    with served(build(tmp_path_factory.mktemp("live"), relay_url=relay.url)) as url:
        yield url, relay


@pytest.fixture
def relay(live_site):
    live_site[1].start()
    yield live_site[1]
    live_site[1].stop()


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def browser(playwright):
    return browsers.launch_for_tests(playwright)


@pytest.fixture
def new_page(browser, site_url, request):
    """Opens a blank page in a context of its own; the options are those of Playwright's `new_context`.

    The test fails on a request to any origin but those of `base_url` (by default the site's) and `parent_url`, and on
    an uncaught error or a console error that matches none of the regular expressions in `allow_errors`.
    Service workers are blocked unless asked for, since one would answer in place of a test's server. So are the
    page's own `retries` of a failed download, which would take a failure away while a test looks at it.
    """
    # Set up first, the host stops last, and so cuts off no download.
    if "network" in request.fixturenames:
        request.getfixturevalue("network")
    contexts, problems = [], []

    def open_page(
        *, allow_errors=(), base_url=site_url, parent_url=None, service_workers="block", retries=False, **options
    ):
        origins = {urlsplit(url)[:2] for url in (base_url, parent_url) if url}

        def check_error(text):
            if not any(re.search(allowed, text) for allowed in allow_errors):
                problems.append(text)

        def check_message(message):
            if message.type == "error":
                check_error(f"console error: {message.text} ({message.location.get('url')})")

        def check_request(fetch):
            url = urlsplit(fetch.url)
            if url.scheme not in {"blob", "data"} and url[:2] not in origins:
                problems.append(f"request to another origin: {fetch.url}")

        context = browser.new_context(base_url=base_url, service_workers=service_workers, **options)
        contexts.append(context)
        if not retries:
            context.add_init_script(WITHOUT_RETRIES)
        context.on("console", check_message)
        context.on("request", check_request)
        context.on("weberror", lambda event: check_error(f"uncaught error: {event.error.stack or event.error}"))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not problems, "\n".join(problems)
