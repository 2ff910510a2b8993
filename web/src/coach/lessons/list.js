/** @import { Activity } from "../activity.js" */
/** @import { Room } from "../room.js" */
import { fill, make } from "../../kit.js";
import { button, icon } from "../widgets.js";
import { words } from "../words.js";
import { isDone } from "./progress.js";

/** @typedef {{name: string, title: string, blurb: string}} Entry */

const TICK = "M5 12.5l4.5 4.5L19 7.5";

/**
 * The lessons in their groups. Those that are done are ticked, and the first that is not stands out.
 * @param {Room} room
 * @returns {Activity}
 */
export function lessonList(room) {
  const panel = make("div", { id: "lesson-list", class: "body" });

  /** @param {{groups: {title: string, lessons: Entry[]}[]}} answer */
  function show({ groups }) {
    const all = groups.flatMap(({ lessons }) => lessons);
    const left = all.filter(({ name }) => !isDone(room.app.shelf, name));

    /** @param {Entry} entry */
    function item(entry) {
      const mark = left.includes(entry)
        ? make("span", { class: "mark", "aria-hidden": "true" }, String(all.indexOf(entry) + 1))
        : make("span", { class: "mark", role: "img", "aria-label": words.lessons.done }, icon(TICK));
      const label = make("span", {}, make("strong", {}, entry.title), " ", make("small", {}, entry.blurb));
      const open = () => room.enter("lessons", { lesson: entry.name });
      return make("li", {}, button(entry === left[0] ? { class: "due" } : {}, open, mark, label));
    }

    for (const { title, lessons } of groups) panel.append(make("h3", {}, title), make("ul", {}, ...lessons.map(item)));
    room.status = fill(words.lessons.tally, { done: all.length - left.length, count: all.length });
    room.redraw();
  }

  room.ask({ type: "lesson.list" }).then(show);
  return { title: words.lessons.title, panel, tools: [], hidesBoard: true };
}
