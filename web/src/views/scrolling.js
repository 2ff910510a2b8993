/** A key that finds nothing more to scroll in a frame scrolls the portal's page. So a `.body` is scrolled by hand. */

const LINE = 48;

/** @type {(event: KeyboardEvent, sheet: Element) => void} */
export function scrollByKey(event, sheet) {
  const body = sheet.querySelector(".body") ?? sheet;
  const page = body.clientHeight - LINE;
  /** @type {Record<string, number | undefined>} */
  const distances = {
    ArrowLeft: 0,
    ArrowRight: 0,
    ArrowUp: -LINE,
    ArrowDown: LINE,
    PageUp: -page,
    PageDown: page,
    " ": event.shiftKey ? -page : page,
    Home: -body.scrollHeight,
    End: body.scrollHeight,
  };
  const { key, target } = event;
  const distance = distances[key];
  if (distance === undefined || (target instanceof Element && target.matches(ownersOf(key)))) return;
  event.preventDefault();
  const movesRadio = key.startsWith("Arrow") && target instanceof HTMLInputElement && target.type === "radio";
  if (movesRadio) stepRadio(target, key === "ArrowUp" || key === "ArrowLeft" ? -1 : 1, sheet);
  else body.scrollTop += distance;
}

/** @type {(control: HTMLElement, sheet: Element) => void} It scrolls nothing but the sheet to show the control. */
export function focusInSheet(control, sheet) {
  const body = sheet.querySelector(".body") ?? sheet;
  control.focus({ preventScroll: true });
  if (!body.contains(control)) return;
  const [box, room] = [control.closest("label") ?? control, body].map((part) => part.getBoundingClientRect());
  body.scrollTop += Math.max(0, box.bottom - room.bottom) || Math.min(0, box.top - room.top);
}

/** @param {string} id A section under a sheet's `nav`. `scrollIntoView` would also scroll a portal's page. */
export function goToSection(id) {
  const section = document.getElementById(id);
  const body = section?.closest(".body");
  const nav = body?.querySelector("nav");
  if (!section || !body || !nav) return;
  const top = () => section.getBoundingClientRect().top;
  body.scrollTop += top() - body.getBoundingClientRect().top;
  // On a tall screen the buttons stick to the top, and would cover the heading.
  body.scrollTop -= Math.max(0, nav.getBoundingClientRect().bottom - top());
  section.focus({ preventScroll: true });
}

/** @type {(radio: HTMLInputElement, step: number, sheet: Element) => void} */
function stepRadio(radio, step, sheet) {
  const group = [...sheet.querySelectorAll("input")].filter(({ name }) => name === radio.name);
  const next = group[(group.indexOf(radio) + step + group.length) % group.length];
  focusInSheet(next, sheet);
  next.click();
}

/** @type {(key: string) => string} A selector for the controls that have their own use for a key. */
function ownersOf(key) {
  if (key === " ") return "button, summary, input, select, textarea";
  return key.startsWith("Page") ? "select, textarea" : "input:not([type]), select, textarea";
}
