/** The studies that this device keeps, each under a key of its own, so that opening one never costs another. */
/** @import { Side } from "../../game/types.js" */
/** @import { Shelf } from "../../store/shelf.js" */
/** @import { Study } from "../study.js" */
import { like } from "../../kit.js";

/**
 * A study, and how the player left it.
 * @typedef {object} Page
 * @property {string} id
 * @property {Study} study
 * @property {number} place The current step, counted in the order of reading; 0 is the start.
 * @property {Side} bottom
 * @property {{side: Side, level: string} | null} against Set for the player's own game against the computer.
 * @property {number | null} drawPlies
 * @property {boolean} reviewing
 * @property {boolean} edited Whether the player has added or changed a move.
 * @property {number} at When it was last on the board.
 */

const KIND = "study:";
const MOST_EDITED = 30;
const MOST_UNTOUCHED = 5;
/** Of all studies together. The games and the records share the storage, and matter more. */
const MOST_CHARACTERS = 1_000_000;

const isLikePage = like({
  id: "",
  study: { tags: {}, start: "", mustCapture: true, result: "" },
  place: 0,
  against: null,
  drawPlies: null,
  at: 0,
});

/** @type {(line: any) => boolean} */
const isLine = (line) =>
  Array.isArray(line) && line.every((step) => typeof step?.move === "string" && (step.variations ?? []).every(isLine));

/** @type {(value: any) => value is Page} */
const isPage = /** @type {any} */ (
  (/** @type {any} */ page) => ["red", "white"].includes(page.bottom) && isLine(page.study?.line) && isLikePage(page)
);

/**
 * @param {Study} study
 * @returns {Page} Its id comes from its content, so that the same game finds its variations when it is opened again.
 */
export function pageOf(study) {
  let hash = 0n;
  for (const letter of JSON.stringify(study))
    hash = BigInt.asUintN(64, hash * 1_000_003n + BigInt(letter.charCodeAt(0)));
  const unread = { place: 0, against: null, drawPlies: null, reviewing: false, edited: false, at: 0 };
  return { id: hash.toString(36), study: structuredClone(study), bottom: "red", ...unread };
}

export class Notebook {
  #shelf;

  /** @param {Shelf} shelf */
  constructor(shelf) {
    this.#shelf = shelf;
  }

  /** @param {string} id */
  find(id) {
    return this.#shelf.read(KIND + id, isPage);
  }

  /** The newest first. */
  get pages() {
    const pages = this.#shelf.keys(KIND).flatMap((key) => this.#shelf.read(key, isPage) ?? []);
    return pages.sort((one, other) => other.at - one.at);
  }

  /** @param {Page} page */
  keep(page) {
    this.#shelf.write(KIND + page.id, { ...page, at: Date.now() });
  }

  /** Drops the oldest beyond the limits. A game that was only looked at never pushes out the player's own work. */
  tidy() {
    const { pages } = this;
    const edited = pages.filter((page) => page.edited).slice(0, MOST_EDITED);
    const untouched = pages.filter((page) => !page.edited).slice(0, MOST_UNTOUCHED);
    const kept = new Set(pages.slice(0, 1));
    let characters = 0;
    for (const page of [...edited, ...untouched]) {
      const size = JSON.stringify(page).length;
      if (characters + size > MOST_CHARACTERS) continue;
      characters += size;
      kept.add(page);
    }
    for (const page of pages) if (!kept.has(page)) this.#shelf.remove(KIND + page.id);
  }
}
