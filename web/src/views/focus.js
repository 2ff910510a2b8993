/** Where the focus goes. It never scrolls a portal's page, and is never taken from one. */
/** @import { State } from "../state/state.js" */
import { isFramed } from "../address.js";
import { isCovered } from "../state/selectors.js";

/** @type {State["focus"]} The latest request that has been met. */
let met = null;
/** @type {Element | null} A pause makes the game inert, which takes the focus from it. */
let beforePause = null;
let wasPaused = false;

/** A frame that the player is not using must leave the focus with the page around it. */
export const mayTakeFocus = () => !isFramed || document.hasFocus();

/** @type {(name: string) => boolean} An element's id; or "cursor"; "board", which is the end card or else the cursor; or "move-entry". */
function focus(name) {
  // On a touch screen, the keyboard would cover the board.
  if (name === "move-entry") return (matchMedia("(pointer: fine)").matches && focus("typed")) || focus("board");
  if (name === "board") return focus("end-card") || focus("cursor");
  return tryToFocus(name === "cursor" ? document.querySelector("#grid [tabindex='0']") : document.getElementById(name));
}

/** @param {Element | null} element */
function tryToFocus(element) {
  if (element instanceof HTMLElement || element instanceof SVGElement) element.focus({ preventScroll: true });
  return element !== null && document.activeElement === element;
}

/** @type {(state: State, draw: () => void) => void} Meets the state's request, and leaves no focus on what is gone. */
export function keepingFocus(state, draw) {
  const before = document.activeElement === document.body ? null : document.activeElement;
  draw();
  if (state.paused && !wasPaused) beforePause = before;
  wasPaused = state.paused;
  if (state.paused || !mayTakeFocus()) return;
  restoreAfterPause();

  // The coach's frame may come later than the request for it.
  if (state.focus && state.focus !== met && (state.laterViews || !state.coach)) {
    met = state.focus;
    if (focus(met.on)) return;
  }
  // In a new game the cursor goes to a piece that can move.
  if (state.cursor === null && document.activeElement?.matches("#grid [tabindex='-1']")) focus("cursor");
  if (isCovered(state) && document.activeElement === document.body)
    tryToFocus(document.querySelector("dialog:modal button"));
  if (!before || before.isConnected || isCovered(state)) return;
  const isLost = document.activeElement === document.body;
  if (isLost && state.coach && focus("coach-title")) return;
  if (isLost || document.activeElement?.matches("#grid *")) focus("board");
}

function restoreAfterPause() {
  if (beforePause && !wasPaused && !tryToFocus(beforePause)) focus("board");
  if (!wasPaused) beforePause = null;
}

// After a pause for a hidden tab, the frame may get the focus back only once the pause has ended.
window.addEventListener("focus", restoreAfterPause);
