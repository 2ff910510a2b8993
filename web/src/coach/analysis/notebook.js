/** The studies that this device keeps, each under a key of its own, so that opening one never costs another. */
/** @import { Side } from "../../game/types.js" */
/** @import { Shelf } from "../../store/shelf.js" */
/** @import { Study } from "../study.js" */
import { UNFINISHED } from "./tree.js";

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
const MOST_UNTOUCHED = 5;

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

/**
 * @param {string} start
 * @param {boolean} mustCapture
 */
export function blankPage(start, mustCapture) {
  return pageOf({ tags: {}, start, mustCapture, result: UNFINISHED, line: [] });
}

/** Serves one visit to the analysis board. */
export class Notebook {
  #shelf;
  #onCopy;
  /** @type {string | null} The study on the board, as this tab last stored it. */
  #kept = null;

  /**
   * @param {Shelf} shelf
   * @param {(id: string) => void} [onCopy] Two tabs have changed one study, and this tab's goes on under a new id.
   */
  constructor(shelf, onCopy) {
    this.#shelf = shelf;
    this.#onCopy = onCopy;
  }

  /**
   * @param {string} id
   * @returns {Page | null}
   */
  find(id) {
    return this.#shelf.read(KIND + id);
  }

  /**
   * @param {string} start
   * @returns {Page} At that position, with whatever has been tried from it before.
   */
  pageAt(start, mustCapture = true) {
    const blank = blankPage(start, mustCapture);
    return { ...(this.find(blank.id) ?? blank), place: 0, reviewing: false };
  }

  /** @returns {Page[]} The newest first. */
  get pages() {
    const pages = this.#shelf.entries(KIND).map(([, page]) => page);
    return pages.sort((one, other) => other.at - one.at);
  }

  /** @param {Page} page It never takes the place of what the player has done to it in another tab. */
  keep(page) {
    const at = Date.now();
    const ours = JSON.stringify(page.study);
    const stored = this.find(page.id);
    const isOvertaken = this.#kept && stored?.edited && ![this.#kept, ours].includes(JSON.stringify(stored.study));
    if (isOvertaken) {
      if (ours === this.#kept || !page.edited) return;
      page.id = `${page.id}-${at.toString(36)}`;
      queueMicrotask(() => this.#onCopy?.(page.id));
    }
    this.#kept = ours;
    page.edited ||= stored?.edited ?? false;
    const value = { ...page, at };
    this.#shelf.write(KIND + page.id, value, page.edited ? value : null);
  }

  /** @param {string} id */
  remove(id) {
    this.#shelf.remove(KIND + id);
  }

  /** Drops the oldest of those that were only looked at, or have no move left. The player's own work always stays. */
  tidy() {
    const untouched = this.pages.filter(({ edited, study }) => !edited || study.line.length === 0);
    for (const { id } of untouched.slice(MOST_UNTOUCHED)) this.remove(id);
  }
}
