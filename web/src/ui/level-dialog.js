/** @import { Records } from "../store/records.js" */
import { buildInfo } from "../build-info.js";
import { find, make } from "../dom.js";
import { fill, levelWords, words } from "../words.js";
import { Dialog } from "./dialog.js";

const dialog = new Dialog("#level-dialog");

/**
 * @param {string} current
 * @param {Records} records
 * @returns {Promise<string>} The level chosen, or "" if none was.
 */
export function askForLevel(current, records) {
  const choices = buildInfo.opening.levels.map((level) => {
    const { name, blurb } = levelWords(level);
    return make(
      "button",
      { type: "button", class: "level", "data-close": level, "aria-current": String(level === current) },
      make("span", {}, name),
      make("span", { class: "tally quiet" }, fill(words.record, records.tally(level))),
      make("span", { class: "blurb quiet" }, blurb),
    );
  });
  find("#levels").replaceChildren(...choices);
  return dialog.ask();
}
