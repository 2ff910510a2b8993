"""Which scenarios run in which browsers."""

import contextlib

import pytest

from tests.browser.anywhere.drivers import DRIVERS
from tools.browser import MissingBrowserError


def pytest_generate_tests(metafunc):
    if "new_driver" in metafunc.fixturenames:
        metafunc.parametrize("new_driver", DRIVERS, indirect=True, scope="module")


def pytest_collection_modifyitems(config, items):
    """Without --all-browsers, only the smoke tests run, and only in Firefox: the other folders cover Chromium."""
    if config.getoption("all_browsers"):
        return

    def is_extra(item):
        engine = item.callspec.params.get("new_driver") if hasattr(item, "callspec") else None
        return engine in DRIVERS and not (engine == "firefox" and item.get_closest_marker("smoke"))

    config.hook.pytest_deselected(items=[item for item in items if is_extra(item)])
    items[:] = [item for item in items if not is_extra(item)]


@pytest.fixture(scope="module")
def new_driver(request, playwright):
    with contextlib.ExitStack() as cleanup:
        try:
            started = cleanup.enter_context(DRIVERS[request.param](playwright))
        except MissingBrowserError as missing:
            is_required = request.config.getoption("all_browsers") or request.config.getoption("require_firefox")
            if not is_required:
                pytest.skip(str(missing))
            raise pytest.fail.Exception(str(missing), pytrace=False) from None
        yield started


@pytest.fixture
def driver(new_driver):
    """A window with nothing cached or stored."""
    with contextlib.closing(new_driver()) as window:
        print(f"Version {window.version}")  # noqa: T201 - shown beside a failure, and by -rP
        yield window
