"""Gives the page input, and takes snapshots of it."""

import json
from pathlib import Path
from random import Random
from typing import Any

from playwright.sync_api import ConsoleMessage, Page

from tools.monkey.snapshot import Snapshot

PROBE = Path(__file__).with_name("probe.js")
PHONE = (320, 568)
SCREEN: dict[str, Any] = {"has_touch": True, "device_scale_factor": 0.5}
"""The options for its page. Coarse pixels are cheap to paint."""


class Monkey:
    def __init__(self, page: Page, url: str, seed: int) -> None:
        self.page = page
        self.random = Random(seed)
        self.errors: list[str] = []
        self.touched: list[str] = []
        """The controls and keys of the step under way."""
        self.speedup = 1
        self.is_real = False
        """Whether input comes through the browser. If not, the probe imitates it, which is far quicker."""
        self._plan: list[tuple[object, ...]] = []
        self._devtools = page.context.new_cdp_session(page)
        page.context.on("console", self._note_error)
        page.context.on("weberror", lambda event: self.errors.append(event.error.stack or event.error.message))
        page.add_init_script(path=PROBE)
        self.resize(*PHONE)
        page.goto(url)
        self.snapshot = self.take_snapshot(None)

    def take_snapshot(self, last: Snapshot | None) -> Snapshot:
        plan, self._plan = self._plan, []
        question = {"expression": f"monkey.snapshot({json.dumps(plan)}, {self.speedup})", "awaitPromise": True}
        answer = self._devtools.send("Runtime.evaluate", question)["result"]
        if "value" not in answer:
            raise RuntimeError(answer["description"])
        snapshot = Snapshot.read(answer["value"], last)
        self.touched += snapshot.pressed
        return snapshot

    def tap(self, x: float, y: float) -> None:
        if not self.is_real:
            self._plan.append(("tap", (x, y)))
        elif self.random.random() < 0.5:
            self.page.touchscreen.tap(x, y)
        else:
            self.page.mouse.click(x, y)

    def drag(self, squares: list[int]) -> None:
        first, *rest = (self.snapshot.cells[square].centre for square in squares)
        if not self.is_real:
            self._plan.append(("drag", first, *rest))
            return
        self.page.mouse.move(*first)
        self.page.mouse.down()
        for point in rest:
            self.page.mouse.move(*point)
        self.page.mouse.up()

    def key(self, *keys: str) -> None:
        self.touched += keys
        for key in keys:
            if self.is_real:
                self.page.keyboard.press(key)
            else:
                self._plan.append(("key", key))

    def press(self, *selectors: str) -> None:
        """Press a control that matches each, if one is in reach. An empty selector matches them all."""
        for selector in selectors:
            self._press(selector, "")

    def press_in_menu(self, menu: str, label: str) -> None:
        self.press(f"#open-{menu}")
        self._press(f"#{menu}-dialog button", label)

    def resize(self, width: int, height: int) -> None:
        self.page.set_viewport_size({"width": width, "height": height})

    def _press(self, selector: str, label: str) -> None:
        choice = (selector, label, self.random.random())
        if not self.is_real:
            self._plan.append(("press", *choice))
        elif located := self.page.evaluate("(choice) => monkey.locate(...choice)", choice):
            point, name = located
            self.touched.append(name)
            if point:
                self.tap(*point)

    def _note_error(self, message: ConsoleMessage) -> None:
        if message.type == "error":
            self.errors.append(message.text)
