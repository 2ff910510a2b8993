/** Speech for screen readers. A modal dialog silences the page behind it, so what is said meanwhile is kept. */
import { find, isCovered, make } from "../dom.js";

/** Enough that no sentence is taken away before it has been said. */
const KEPT = 4;

/** @type {string[]} */
let unsaid = [];
let missedStatus = "";

// Not at once, since one dialog may lead to another.
document.addEventListener("close", () => setTimeout(speak), true);

/** @param {string} sentence */
export function announce(sentence) {
  unsaid.push(sentence);
  speak();
}

/** @param {string} line What the status line has just changed to. It speaks for itself, unless it is covered. */
export function followStatus(line) {
  missedStatus = isCovered() ? line : "";
}

function speak() {
  const text = [...unsaid, missedStatus].join(" ").trim();
  if (text === "" || isCovered()) return;
  unsaid = [];
  missedStatus = "";
  // A new element is read even if it repeats the last.
  const log = find("#announcer");
  log.append(make("p", {}, text));
  if (log.childElementCount > KEPT) log.firstElementChild?.remove();
}
