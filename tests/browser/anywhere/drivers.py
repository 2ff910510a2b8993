"""Three browser engines behind the few calls that a scenario needs: open, enter_frame, evaluate and click."""

import contextlib
import os
import subprocess

from selenium import webdriver
from selenium.webdriver.common.by import By

from tools import browser as browsers

WIDTH, HEIGHT = 1000, 760


class PlaywrightDriver:
    def __init__(self, browser):
        self._page = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT})
        self._frame = self._page.main_frame
        self.version = browser.version

    def close(self):
        self._page.close()

    def open(self, url):
        self._page.goto(url)
        self._frame = self._page.main_frame

    def enter_frame(self):
        self._frame = self._frame.query_selector("iframe").content_frame()

    def evaluate(self, expression):
        return self._frame.evaluate(expression)

    def click(self, selector):
        self._frame.click(selector)


class SeleniumDriver:
    def __init__(self, program, display):
        service = webdriver.WebKitGTKService(program, env={**os.environ, "DISPLAY": display})
        self._session = webdriver.WebKitGTK(service=service)
        self._session.set_window_size(WIDTH, HEIGHT)
        self.version = self._session.capabilities["browserVersion"]

    def close(self):
        self._session.quit()

    def open(self, url):
        self._session.get(url)

    def enter_frame(self):
        self._session.switch_to.frame(0)

    def evaluate(self, expression):
        return self._session.execute_script(f"return {expression}")

    def click(self, selector):
        self._session.find_element(By.CSS_SELECTOR, selector).click()


@contextlib.contextmanager
def chromium(playwright):
    with browsers.launch(playwright) as browser:
        yield lambda: PlaywrightDriver(browser)


@contextlib.contextmanager
def firefox(playwright):
    with browsers.launch_firefox(playwright) as browser:
        yield lambda: PlaywrightDriver(browser)


@contextlib.contextmanager
def webkit(_playwright):
    program = browsers.find_webkit_driver()
    with virtual_display() as display:
        yield lambda: SeleniumDriver(program, display)


@contextlib.contextmanager
def virtual_display():
    """WebKitGTK has no headless mode. Xvfb picks a free display, and prints its number once it is ready."""
    command = [browsers.find_xvfb(), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


# Each starts an engine, and gives a function that makes a driver with a cache and a storage of its own.
DRIVERS = {"chromium": chromium, "firefox": firefox, "webkit": webkit}
