/** @import { Room } from "../room.js" */
/** @import { Notebook, Page } from "./notebook.js" */
import { buildInfo, confirm, fill, find, make } from "../../kit.js";
import { BIN } from "../drawings.js";
import { askSheet, button, icon } from "../widgets.js";
import { counted, words } from "../words.js";
import { playersOf } from "./notation.js";

const say = words.analysis.earlier;

/**
 * Lists the other studies that are kept, to open one or to delete some.
 * @param {Room} room
 * @param {Notebook} notebook
 * @param {Page} shown
 */
export async function chooseEarlier(room, notebook, shown) {
  const { signal } = room;
  const pages = notebook.pages.filter((page) => page.id !== shown.id && hasContent(page));
  const note = make("p", { class: "quiet", "aria-live": "polite" }, pages.length > 0 ? say.note : say.none);

  /** @type {(page: Page, row: Element) => Promise<void>} */
  const discard = async (page, row) => {
    if (!(await confirm(words.analysis.discarding)) || signal.aborted) return;
    notebook.remove(page.id);
    const neighbour = row.nextElementSibling ?? row.previousElementSibling ?? find("#earlier-studies");
    find("button", neighbour).focus({ preventScroll: true });
    row.remove();
    note.replaceChildren(words.analysis.discarded);
  };
  const saved = await askSheet(
    { id: "earlier-studies", title: words.analysis.actions.earlier },
    make("ul", {}, ...pages.map((page) => rowFor(page, discard))),
    note,
  );
  if (saved && !signal.aborted) room.enter("analysis", { saved });
}

/**
 * @param {Page} page
 * @param {(page: Page, row: Element) => unknown} discard
 */
function rowFor(page, discard) {
  const { id, study, edited, at } = page;
  const name = playersOf(study) || say.position;
  const when = new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const moves = Math.ceil(study.line.length / 2);
  const size = moves > 0 ? counted(words.files.moves, moves) : words.files.noMoves;
  const details = make("small", { class: "quiet" }, fill(edited ? say.edited : say.details, { when, size }));
  const row = make("li", {}, make("button", { type: "button", "data-close": id }, make("span", {}, name), details));
  const label = fill(say.discard, { name, when });
  row.append(button({ class: "close", "aria-label": label, title: label }, () => discard(page, row), icon(BIN)));
  return row;
}

/** @param {Page} page The opening position with no moves is nothing to list or delete. */
export function hasContent({ study }) {
  return study.line.length > 0 || study.start !== buildInfo.opening.view.fen;
}
