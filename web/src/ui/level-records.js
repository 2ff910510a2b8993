/** Each level's record, in words and as a bar. */
/** @import { Records, Tally } from "../store/records.js" */
import { buildInfo } from "../build-info.js";
import { find, make } from "../dom.js";
import { fill, levelWords, words } from "../words.js";

/** @param {Records} records */
export function showLevelRecords(records) {
  find("#level-records").replaceChildren(...buildInfo.opening.levels.map((level) => rowFor(level, records)));
}

/**
 * @param {string} level
 * @param {Records} records
 */
function rowFor(level, records) {
  const [alone, helped] = [records.tally(level), records.tally(level, true)];
  const lack = hasGames(helped) ? words.records.onlyHelped : words.records.unplayed;
  const row = make(
    "li",
    { "data-level": level },
    make("strong", {}, levelWords(level).name),
    hasGames(alone) ? make("span", {}, fill(words.record, alone)) : make("span", { class: "quiet" }, lack),
  );
  const note = (/** @type {string} */ text) => make("p", { class: "quiet" }, text);
  if (hasGames(alone)) row.append(barOf(alone), note(fill(words.records.streaks, records.streaks(level))));
  if (hasGames(helped)) row.append(note(fill(words.records.helped, { record: fill(words.record, helped) })));
  return row;
}

/** @param {Tally} tally */
function hasGames({ win, loss, draw }) {
  return win + loss + draw > 0;
}

/** @param {Tally} tally The row's text says the same, so a screen reader skips the bar. */
function barOf(tally) {
  const shares = Object.entries(tally).flatMap(([result, count]) => {
    const share = make("i", { class: "swatch", "data-result": result });
    share.style.flexGrow = String(count);
    return count > 0 ? share : [];
  });
  return make("div", { class: "result-bar", "aria-hidden": "true" }, ...shares);
}
