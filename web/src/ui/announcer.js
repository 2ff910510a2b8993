import { find, make } from "../dom.js";

/** Enough that no sentence is taken away before it has been said. */
const KEPT = 4;

/** @param {string} sentence For screen readers alone. A new element is read even if it repeats the last. */
export function announce(sentence) {
  const log = find("#announcer");
  log.append(make("p", {}, sentence));
  if (log.childElementCount > KEPT) log.firstElementChild?.remove();
}
