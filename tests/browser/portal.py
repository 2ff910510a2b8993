"""A games portal: the example host page of the docs, with the game in its frame."""

import json

from playwright.sync_api import expect

from tests.browser.player import Player

ENVELOPE = {"channel": "checkers", "version": 1}
# Messages between two windows keep their order, so all before the marker have been dealt with.
HEAR_MARKER = """() => {
  window.markerHeard = false;
  addEventListener("message", ({ data }) => { markerHeard ||= data === "marker"; });
}"""


class Portal:
    def __init__(self, page):
        self.page = page
        self.player = Player(page.locator("iframe").element_handle().content_frame())

    def click(self, name):
        self.page.get_by_role("button", name=name).click()

    def events(self, *types):
        """The events so far, without their envelopes: all, or those of these types."""
        self._flush(self.player.frame, self.page, "parent")
        messages = map(json.loads, self.page.locator("#events li").all_text_contents())
        events = [{key: message[key] for key in message.keys() - ENVELOPE.keys()} for message in messages]
        return [event for event in events if not types or event["type"] in types]

    def wait_for(self, event_type):
        expect(self.page.locator("#events")).to_contain_text(f'"type":"{event_type}"')
        return self.events(event_type)[-1]

    def post(self, *messages, sender=None):
        """Sends messages as they are, from the host page or another frame, and waits until they have been heard."""
        sender = sender or self.page
        sender.evaluate("(all) => all.forEach((message) => top[0].postMessage(message, '*'))", list(messages))
        self._flush(sender, self.player.frame, "top[0]")

    def command(self, command_type, **details):
        self.post({**ENVELOPE, "type": command_type, **details})

    @staticmethod
    def _flush(sender, receiver, window):
        receiver.evaluate(HEAR_MARKER)
        sender.evaluate(f"{window}.postMessage('marker', '*')")
        receiver.wait_for_function("() => markerHeard", polling=10)
