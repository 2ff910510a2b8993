/** The ways onto the analysis board. */
/** @import { Game, Side } from "../../game/types.js" */
/** @import { Activity } from "../activity.js" */
/** @import { Room } from "../room.js" */
/** @import { Study } from "../study.js" */
/** @import { Page } from "./notebook.js" */
import { buildInfo, fill, make, Refusal } from "../../kit.js";
import { readCache, writeCache } from "../tab-cache.js";
import { words } from "../words.js";
import { Desk } from "./desk.js";
import { Notebook, pageOf } from "./notebook.js";
import { pageOfGame } from "./own-game.js";

/**
 * With none of these, it opens the study that was last on the board.
 * @typedef {object} Options
 * @property {Game} [ownGame]
 * @property {boolean} [review] Starts the review at once.
 * @property {Study} [study]
 * @property {string} [warning] What is wrong with `study`.
 * @property {"files" | "puzzles"} [from] Where Back leads, if not to the game.
 * @property {string} [puzzle] The id of the puzzle that Back leads to.
 * @property {string} [daily] Or its date.
 * @property {number} [place] With `study`, the step to open at.
 * @property {string} [fen]
 * @property {Side} [bottom] The side at the bottom, with `study` or `fen`.
 * @property {string} [saved] The id of a stored study.
 */

/**
 * @param {Room} room
 * @param {Options} options
 * @returns {Activity} A stand-in, until the study is found.
 */
export function openAnalysis(room, options) {
  // Set up and a practice game lead back with the study's id alone, and the tab knows how that was opened.
  const latest = readCache("analysis");
  const isResumed = options.saved && options.saved === latest.saved && !options.from;
  open(room, isResumed ? latest : options);
  return { title: words.analysis.title, panel: make("div", {}), tools: [] };
}

/**
 * @param {Room} room
 * @param {Options} options
 */
async function open(room, options) {
  const { signal } = room;
  const { from, puzzle, daily, ownGame, review } = options;
  const wayBack = from && { from, puzzle, daily };
  /** @type {(id: string, rest: Options | undefined) => void} */
  const remember = (id, rest) => {
    room.remember({ study: id, ...wayBack });
    writeCache("analysis", { saved: id, ...rest });
  };
  const notebook = new Notebook(room.app.shelf, (id) => {
    remember(id, wayBack);
    room.app.notify(words.analysis.copied);
  });
  let { warning } = options;
  // A reload before Python is there must not lose the game or the link.
  if (ownGame) remember(ownGame.id, { ownGame, review });
  else room.remember({ fen: options.fen, ...wayBack });
  const page = await choosePage(room, notebook, options).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    warning = fill(words.analysis.cannotOpen, { reason: error.message });
    return notebook.pageAt(buildInfo.opening.view.fen);
  });
  if (signal.aborted) return;
  if (!page) return room.app.returnToGame();

  remember(page.id, wayBack);
  const desk = new Desk(room, notebook, page);
  if (from) desk.back = () => room.enter(from, { puzzle, daily });
  room.activity = desk;
  desk.open(!ownGame);
  notebook.tidy();
  if (warning) room.app.notify(warning);
}

/**
 * @param {Room} room
 * @param {Notebook} notebook
 * @param {Options} options
 * @returns {Promise<Page | null>}
 */
async function choosePage(room, notebook, { ownGame, review, study, place, fen, bottom, saved }) {
  if (ownGame) return pageOfGame(room, notebook, ownGame, review === true);
  if (study) {
    const page = pageOf(study);
    const found = notebook.find(page.id) ?? { ...page, bottom: study.start.startsWith("W") ? "white" : "red" };
    return { ...found, place: place ?? found.place, bottom: bottom ?? found.bottom };
  }
  if (fen !== undefined) {
    const { view } = await room.look(fen, []);
    return { ...notebook.pageAt(view.fen), bottom: bottom ?? view.turn };
  }
  if (saved === undefined) return notebook.pages[0] ?? notebook.pageAt(buildInfo.opening.view.fen);
  const page = notebook.find(saved);
  if (!page) throw new Refusal("gone", words.analysis.notKept);
  return page;
}
