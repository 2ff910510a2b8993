/** A scrolling key that finds nothing more to scroll in a frame scrolls the portal's page. So dialogs scroll by hand. */

const LINE = 48;

/**
 * @param {KeyboardEvent} event
 * @param {Element} sheet
 */
export function scrollSheet(event, sheet) {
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
  const distance = distances[event.key];
  const ownsKey = event.key === " " ? "button, summary, input, select, textarea" : "input, select, textarea";
  if (distance === undefined || (event.target instanceof Element && event.target.matches(ownsKey))) return;
  event.preventDefault();
  body.scrollTop += distance;
}
