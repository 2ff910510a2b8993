"""The Records dialog, values for it to show, and a storage with no room for them."""

import json
from pathlib import Path

SAMPLE = (Path(__file__).parent / "samples" / "two-results.json").read_text(encoding="utf-8")
VALUES = json.loads(SAMPLE)["values"]
FILL_STORAGE = """(room) => {
  localStorage.filler = "x".repeat(room);
  for (let size = 1 << 22; size > 8; size >>= 1) {
    try { localStorage[`filler${size}`] = "x".repeat(size); } catch {}
  }
  delete localStorage.filler;
}"""


def export_of(values, **envelope):
    return json.dumps({"format": "checkers-export", "version": 1, "values": values, **envelope})


def finished(number, result="win", **details):
    entry = {"level": "easy", "result": result, "at": number * 1000, "helped": False, "plies": 2, **details}
    return {f"result:n{number}": entry, f"past:n{number}": VALUES["past:first"]}


def open_records(player, tab="Ladder"):
    return show_tab(player.from_menu("Records"), tab)


def show_tab(player, name):
    player.frame.get_by_role("tab", name=name).click()
    return player


def put(player, values):
    """Stores values behind the page's back."""
    texts = {f"checkers:{key}": json.dumps({"version": 1, **value}) for key, value in values.items()}
    player.frame.evaluate("(texts) => void Object.assign(localStorage, texts)", texts)
