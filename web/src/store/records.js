/** @import { Shelf } from "./shelf.js" */
import { like } from "./shape.js";

/** @typedef {"win" | "loss" | "draw"} Result */
/** @typedef {Record<Result, number>} Tally */

const PREFIX = "result:";
const isEntry = like({ level: "", result: /** @type {Result} */ ("win"), at: 0 });

/** A log of results with one key for each game, so that neither a reload nor a second tab can count one twice. */
export class Records {
  #shelf;
  /** @type {{level: string, result: Result}[] | null} */
  #entries = null;

  /** @param {Shelf} shelf */
  constructor(shelf) {
    this.#shelf = shelf;
  }

  /**
   * A game's first result stands.
   * @param {string} id
   * @param {string} level
   * @param {Result} result
   */
  add(id, level, result) {
    if (!this.#shelf.has(PREFIX + id)) this.#shelf.write(PREFIX + id, { level, result, at: Date.now() });
    this.refresh();
  }

  /** Makes the next tally read the log again, which another tab may have added to. */
  refresh() {
    this.#entries = null;
  }

  /**
   * @param {string} level
   * @returns {Tally}
   */
  tally(level) {
    this.#entries ??= this.#shelf.keys(PREFIX).flatMap((key) => this.#shelf.read(key, isEntry) ?? []);
    const tally = { win: 0, loss: 0, draw: 0 };
    for (const entry of this.#entries) if (entry.level === level) tally[entry.result] += 1;
    return tally;
  }
}
