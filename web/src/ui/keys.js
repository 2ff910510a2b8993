/** @import { Grid } from "../board/grid.js" */
import { SIZE } from "../board/geometry.js";
import { find } from "../dom.js";
import { endCardHasFocus, endCardIsShown } from "./end-card.js";
import { scrollSheet } from "./scrolling.js";

/** @type {Record<string, [right: number, down: number] | undefined>} */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-SIZE, 0],
  End: [SIZE, 0],
  PageUp: [0, -SIZE],
  PageDown: [0, SIZE],
};

/**
 * @typedef {object} Listener
 * @property {(square: number | null) => void} pick
 * @property {() => void} escape
 * @property {(key: string) => (() => unknown) | undefined} shortcut By the key's name in lower case.
 */

/**
 * The game's keys work wherever the focus is, except in a dialog or a text field. Each one that is ours is kept from
 * the browser, which would scroll this page or the portal's.
 * @param {Grid} grid
 * @param {Listener} listener
 */
export function listenToKeys(grid, listener) {
  // A click leaves the focus on the board too, but only a player who came by keys wants the arrows for its cursor.
  let cameByPointer = false;
  window.addEventListener("pointerdown", () => {
    cameByPointer = true;
  });
  // The end card would hide the cursor.
  window.addEventListener("keyup", ({ key }) => {
    if ((key === "Tab" || STEPS[key]) && grid.hasFocus && endCardIsShown()) listener.escape();
  });
  window.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const sheet = document.querySelector("dialog:modal");
    if (sheet) return scrollSheet(event, sheet);
    if (document.activeElement?.matches("input, textarea, select")) {
      if (event.key.startsWith("Page")) event.preventDefault();
      if (event.key === "Escape") grid.focus();
      return;
    }
    const step = STEPS[event.key];
    if (["Tab", "Enter", " "].includes(event.key)) cameByPointer = false;
    const wanted = step && grid.hasFocus && !cameByPointer ? undefined : listener.shortcut(event.key.toLowerCase());
    const shortcut = event.key === "Escape" ? listener.escape : wanted;
    if (!shortcut && document.querySelector("[data-boardless]")) return scrollSheet(event, find("#room-panel"));
    const picks = [" ", "Enter"].includes(event.key) && !document.activeElement?.matches("button, a, summary");
    if (!step && !shortcut && !picks) return;

    event.preventDefault();
    if (document.querySelector("[data-paused]")) return;
    if (shortcut) {
      // Or the key would light up a cursor that it does not move.
      if (step && grid.hasFocus) find(":focus").blur();
      if (step || !event.repeat) shortcut();
    } else if (picks && endCardHasFocus()) {
      find("#rematch").focus({ preventScroll: true });
    } else if (!grid.hasFocus) {
      // The first key only shows where the cursor is.
      grid.focus();
    } else if (step) {
      grid.step(...step);
    } else if (!event.repeat) {
      listener.pick(grid.square);
    }
  });
}
