/** @import { Room } from "../room.js" */
/** @import { Notebook, Page } from "./notebook.js" */
import { fill, make } from "../../kit.js";
import { askSheet } from "../widgets.js";
import { words } from "../words.js";
import { playersOf } from "./notation.js";

const say = words.analysis.earlier;

/**
 * Lists the other studies that are kept, and opens the one that is chosen.
 * @param {Room} room
 * @param {Notebook} notebook
 * @param {Page} shown
 */
export async function chooseEarlier(room, notebook, shown) {
  const { signal } = room;
  const rows = notebook.pages.filter(({ id, study }) => id !== shown.id && study.line.length > 0).map(rowFor);
  const saved = await askSheet(
    { id: "earlier-studies", title: words.analysis.actions.earlier },
    ...rows,
    make("p", { class: "quiet" }, rows.length > 0 ? say.note : say.none),
  );
  if (saved && !signal.aborted) room.enter("analysis", { saved });
}

/** @param {Page} page */
function rowFor({ id, study, edited, at }) {
  const name = playersOf(study) || say.position;
  const when = new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const count = study.line.length;
  const size = fill(say.moves[count === 1 ? "one" : "other"], { count });
  const details = make("small", { class: "quiet" }, fill(edited ? say.edited : say.details, { when, size }));
  return make("button", { type: "button", "data-close": id }, make("span", {}, name), details);
}
