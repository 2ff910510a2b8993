"""What a screen reader would say, the notes that sound, and timers that ring when a test says so."""

# A modal dialog silences the live regions behind it.
LISTEN = """addEventListener("DOMContentLoaded", () => {
  window.heard = [];
  for (const region of document.querySelectorAll("#announcer, #status")) {
    new MutationObserver((changes) => {
      if (document.querySelector("dialog:modal")) return;
      const added = changes.flatMap((each) => (each.type === "characterData" ? [each.target] : [...each.addedNodes]));
      const isWhole = region.ariaAtomic === "true" && added.length > 0;
      for (const node of isWhole ? [region] : added) heard.push(node.textContent);
    }).observe(region, { childList: true, characterData: true, subtree: true });
  }
})"""
HOLD_TIMERS = """(delay) => {
  const later = window.setTimeout;
  (window.held ??= {})[delay] = [];
  window.setTimeout = (action, wait, ...rest) =>
    wait === delay ? -held[delay].push(action) : later(action, wait, ...rest);
}"""
HEAR_DECISIONS = """window.Worker = class extends Worker {
  constructor(url) {
    super(url);
    this.addEventListener("message", ({ data }) => { window.hasDecided ||= data.json?.includes('"event"'); });
  }
}"""
# A note is logged when it ends, which it only does if the audio really runs.
HEAR_NOTES = """{
  Object.assign(window, { begun: 0, pitches: [] });
  window.OscillatorNode = class extends OscillatorNode {
    start(time) {
      begun += 1;
      this.addEventListener("ended", () => pitches.push(this.frequency.value));
      super.start(time);
    }
  };
}"""

# The page's own delays, in milliseconds.
COMPUTERS_PAUSE = 450
ONLY_MOVE_PAUSE = 350
TURNING_PAUSE = 400
SOUND_RESTS = 8000


class Ear:
    """Hears the page's live regions, from the next load on."""

    def __init__(self, page):
        self.page = page
        page.add_init_script(LISTEN)

    def until(self, words):
        """Waits for these words, and gives all that has been said since the last call."""
        self.page.wait_for_function("(words) => heard.join(' ').includes(words)", arg=words, polling=10)
        return self.page.evaluate("heard.splice(0).join(' ')")


class Timer:
    """Holds back each of the page's timers that has this delay, from the next load on."""

    def __init__(self, page, delay):
        self.page, self.delay = page, delay
        page.add_init_script(f"({HOLD_TIMERS})({delay})")

    def ring(self):
        """Runs those that have been set."""
        self.page.evaluate("(delay) => held[delay].splice(0).forEach((action) => action())", self.delay)


def wait_for_decision(frame):
    """Waits until Python has chosen a move for the computer since the last call. It needs `HEAR_DECISIONS`."""
    frame.wait_for_function("() => window.hasDecided", polling=10)
    frame.evaluate("hasDecided = false")
