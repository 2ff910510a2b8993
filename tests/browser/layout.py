"""Finds what does not fit, on screens of every shape and in lettering of every width."""

PHONES = [(320, 568), (360, 640), (375, 553), (390, 844), (568, 320), (667, 375), (844, 390)]
LARGER = [(600, 600), (600, 700), (700, 600), (768, 1024), (1024, 768), (1366, 768)]
PORTAL_FRAMES = [(320, 480), (480, 320), (640, 360), (836, 470), (1031, 580)]
SCREENS = [*PHONES, *LARGER, *PORTAL_FRAMES]

# Spacing stands in for a wide font, so the test is as hard on a machine that has none.
LETTERINGS = {
    "plain": "",
    "wide": "* { letter-spacing: 0.08em }",
    "large": "* { letter-spacing: 0.08em } :root { font-size: 150% }",
}

FAULTS = """([selector, letterings, screens]) => {
  const name = (part) => part.id || part.className || part.textContent.trim();
  const overlap = (one, other) => ({
    left: Math.max(one.left, other.left), right: Math.min(one.right, other.right),
    top: Math.max(one.top, other.top), bottom: Math.min(one.bottom, other.bottom),
  });
  const hasArea = ({ left, top, right, bottom }) => right - left > 1 && bottom - top > 1;
  /** One line that is made to scroll sideways. */
  const isStrip = (part) => getComputedStyle(part).overflow === "auto hidden";

  /** The part's box, less what is scrolled out of view. */
  function visibleBox(part) {
    let box = part.getBoundingClientRect();
    for (let holder = part.parentElement; holder; holder = holder.parentElement) {
      const scrolls = getComputedStyle(holder).overflowY === "auto" || isStrip(holder);
      if (scrolls) box = overlap(box, holder.getBoundingClientRect());
    }
    return box;
  }

  function* faults(isLarge) {
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) yield "the page scrolls";
    const parts = [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
    if (parts.length === 0) yield "nothing is shown";
    const boxes = new Map(parts.map((part) => [part, visibleBox(part)]).filter(([, box]) => hasArea(box)));
    for (const part of parts) {
      const { textOverflow, clipPath } = getComputedStyle(part);
      const isOnlySpoken = clipPath === "inset(50%)";
      const mayBeCut = part.matches("input") || isStrip(part) || isOnlySpoken || textOverflow === "ellipsis";
      if (!mayBeCut && part.scrollWidth > part.clientWidth + 1) yield `${name(part)} is too narrow for its content`;
      const spills = getComputedStyle(part).overflowY === "visible" && part.scrollHeight > part.clientHeight + 8;
      if (spills) yield `${name(part)} is too low for its content`;
    }
    for (const [part, box] of boxes) {
      boxes.delete(part);
      if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight) {
        yield `${name(part)} is off the screen`;
      }
      for (const [other, otherBox] of boxes) {
        if (!part.contains(other) && hasArea(overlap(box, otherBox))) yield `${name(part)} overlaps ${name(other)}`;
      }
    }
    // With large text these may scroll, on a small screen.
    if (isLarge && Math.min(innerWidth, innerHeight) < 700) return;
    for (const part of document.querySelectorAll(".news, #end-card, #game:not([data-boardless]) #coach-panel")) {
      if (part.scrollHeight > part.clientHeight + 1) yield `${name(part)} scrolls`;
    }
  }

  const sheet = new CSSStyleSheet();
  document.adoptedStyleSheets.push(sheet);
  const found = [];
  for (const [lettering, rules] of Object.entries(letterings)) {
    sheet.replaceSync(rules);
    for (const [width, height] of screens) {
      Object.assign(frameElement, { width, height });
      for (const fault of faults(lettering === "large")) found.push(`${width}x${height}, ${lettering}: ${fault}`);
    }
  }
  document.adoptedStyleSheets.pop();
  Object.assign(frameElement, { width: 640, height: 480 });
  return found;
}"""


def resizable_frame(page):
    """A blank frame of the site's origin. Unlike a window it takes a new size at once, and nothing need be painted."""
    page.goto("notices.txt")
    page.set_content('<iframe width="640" height="480"></iframe>')
    return page.main_frame.child_frames[0]


def assert_fits(frame, selector):
    """No part that matches overlaps another, leaves the screen or is cut short, and the page does not scroll."""
    found = frame.evaluate(FAULTS, [selector, LETTERINGS, SCREENS])
    assert not found, "\n".join(found)
