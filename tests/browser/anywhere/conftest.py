"""Which scenarios run in which browsers."""

import contextlib

import pytest

from tests.browser.anywhere.drivers import DRIVERS
from tools.browser import MissingBrowserError


def pytest_generate_tests(metafunc):
    if "driver" in metafunc.fixturenames:
        metafunc.parametrize("driver", DRIVERS, indirect=True)


def pytest_collection_modifyitems(config, items):
    """Without --all-browsers, only the smoke tests run, and only in Firefox: the other folders cover Chromium."""
    if config.getoption("all_browsers"):
        return

    def is_extra(item):
        engine = item.callspec.params.get("driver") if hasattr(item, "callspec") else None
        return engine in DRIVERS and not (engine == "firefox" and item.get_closest_marker("smoke"))

    config.hook.pytest_deselected(items=[item for item in items if is_extra(item)])
    items[:] = [item for item in items if not is_extra(item)]


@pytest.fixture
def driver(request, playwright):
    """A browser that has only just started, with nothing cached or stored."""
    with contextlib.ExitStack() as cleanup:
        try:
            started = cleanup.enter_context(DRIVERS[request.param](playwright))
        except MissingBrowserError as missing:
            is_required = request.config.getoption("all_browsers") or request.config.getoption("require_firefox")
            if not is_required:
                pytest.skip(str(missing))
            raise pytest.fail.Exception(str(missing), pytrace=False) from None
        print(f"{request.param} {started.version}")  # noqa: T201 - shown beside a failure, and by -rP
        yield started
