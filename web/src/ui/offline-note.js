import { find } from "../dom.js";
import { words } from "../words.js";

/** @typedef {"held" | "justHeld" | "updated" | "notHeld"} OfflineState */

/** @param {OfflineState} state News goes under the status line; how things stand goes in the help. */
export function showOfflineState(state) {
  find("#game").dataset.offline = state === "notHeld" ? "no" : "ready";
  find("#offline-help").hidden = false;
  find("#offline-help").textContent = state === "notHeld" ? words.offline.notHeld : words.offline.held;
  if (state === "justHeld" || state === "updated") find("#offline").textContent = words.offline[state];
}

export function clearOfflineNews() {
  find("#offline").textContent = "";
}
