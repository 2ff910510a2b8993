/** The ways onto the analysis board. */
/** @import { Game } from "../../game/types.js" */
/** @import { Activity, Room } from "../room.js" */
/** @import { Study } from "../study.js" */
/** @import { Page } from "./notebook.js" */
import { buildInfo, fill, make, Refusal } from "../../kit.js";
import { words } from "../words.js";
import { Desk } from "./desk.js";
import { Notebook, pageOf } from "./notebook.js";
import { pageOfGame } from "./own-game.js";
import { SetUp } from "./set-up.js";
import { UNFINISHED } from "./tree.js";

/**
 * With none of these, it opens the study that was last on the board.
 * @typedef {object} Options
 * @property {Game} [ownGame]
 * @property {boolean} [review] Starts the review at once.
 * @property {Study} [study]
 * @property {string} [warning]
 * @property {boolean} [fromFile] Back leads to the file's games.
 * @property {string} [puzzle] Back leads to the puzzle of this id.
 * @property {string} [daily] Or to this day's.
 * @property {number} [place] With `study`, the step to open at.
 * @property {string} [fen]
 * @property {string} [bottom] The side at the bottom, with `study`, `fen` or `setUp`.
 * @property {string} [setUp] A scene's board, whose pieces are to be placed by hand.
 * @property {string} [saved] The id of a stored study.
 */

/**
 * @param {Room} room
 * @param {Options} options
 * @returns {Activity} For a study, a stand-in until it is found.
 */
export function openAnalysis(room, options) {
  if (options.setUp !== undefined) return new SetUp(room, options);
  open(room, options);
  return { title: words.analysis.title, panel: make("div", {}), tools: [] };
}

/**
 * @param {Room} room
 * @param {Options} options
 */
async function open(room, options) {
  const { signal } = room;
  const notebook = new Notebook(room.app.shelf, (saved) => {
    room.remember({ saved });
    room.app.notify(words.analysis.copied);
  });
  // An address can hold any text, and none of it is to be shown as our own.
  let warning = typeof options.study === "object" ? options.warning : undefined;
  // A reload before Python is there must not lose the link.
  if (options.fen !== undefined) room.remember({ fen: options.fen });
  const page = await choosePage(room, notebook, options).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    warning = fill(words.analysis.cannotOpen, { reason: error.message });
    return pageAt(notebook, buildInfo.opening.view.fen);
  });
  if (signal.aborted) return;
  if (!page) return room.app.returnToGame();

  const { fromFile, puzzle, daily } = options;
  room.remember({
    saved: page.id,
    ...(fromFile && { fromFile: "1" }),
    ...(puzzle && { puzzle }),
    ...(daily && { daily }),
  });
  const desk = new Desk(room, notebook, page);
  if (fromFile) desk.back = () => room.enter("files");
  if (puzzle) desk.back = () => room.enter("puzzles", { id: puzzle, daily });
  room.activity = desk;
  desk.open(!options.ownGame);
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
  const side = bottom === "red" || bottom === "white" ? bottom : null;
  if (typeof ownGame === "object") return pageOfGame(room, notebook, ownGame, review === true);
  if (typeof study === "object") {
    const page = pageOf(study);
    const found = notebook.find(page.id) ?? { ...page, bottom: study.start.startsWith("W") ? "white" : "red" };
    return { ...found, place: place ?? found.place, bottom: side ?? found.bottom };
  }
  if (fen !== undefined) {
    const { view } = await room.look(fen, []);
    return { ...pageAt(notebook, view.fen), bottom: side ?? view.turn };
  }
  if (saved === undefined) return notebook.pages[0] ?? pageAt(notebook, buildInfo.opening.view.fen);
  const page = notebook.find(saved);
  if (!page) throw new Refusal("gone", words.analysis.notKept);
  return page;
}

/**
 * @param {Notebook} notebook
 * @param {string} start
 * @returns {Page}
 */
function pageAt(notebook, start) {
  const page = pageOf({ tags: {}, start, mustCapture: true, result: UNFINISHED, line: [] });
  return { ...(notebook.find(page.id) ?? page), place: 0, reviewing: false };
}
