/** @import { Shelf } from "../../store/shelf.js" */
/** @import { Puzzle } from "./types.js" */

/** @typedef {{result: "solved" | "helped" | "failed", grade: number, at: number}} PuzzleResult */

const PREFIX = "puzzle:";
const DAILY = "daily:";
const DAY_MS = 86_400_000;

/** The player's own date, in days since 1970. */
export function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

/** @type {(day: number) => string} */
const dailyKey = (day) => DAILY + day;

/** A log of results with one key for each puzzle, so that neither a reload nor a second tab can count one twice. */
export class Progress {
  #shelf;

  /** @param {Shelf} shelf */
  constructor(shelf) {
    this.#shelf = shelf;
  }

  /** Oldest first. Python derives the player's grade from it. */
  get log() {
    return this.#shelf
      .entries(PREFIX)
      .map(([key, entry]) => ({ ...entry, id: key.slice(PREFIX.length) }))
      .sort((one, other) => one.at - other.at || (one.id < other.id ? -1 : 1))
      .map(({ id, grade, result }) => ({ id, grade, result }));
  }

  /** @param {Puzzle} puzzle */
  has({ id }) {
    return this.#shelf.has(PREFIX + id);
  }

  /**
   * A puzzle's first result stands.
   * @param {Puzzle} puzzle
   * @param {PuzzleResult["result"]} result
   */
  add(puzzle, result) {
    if (!this.has(puzzle)) this.#shelf.write(PREFIX + puzzle.id, { result, grade: puzzle.grade, at: Date.now() });
    if (result === "solved") this.#shelf.persist();
  }

  get isDailyDone() {
    return this.#shelf.has(dailyKey(today()));
  }

  /** @param {number} day */
  finishDaily(day) {
    if (!this.#shelf.has(dailyKey(day))) this.#shelf.write(dailyKey(day), { at: Date.now() });
  }

  reset() {
    for (const key of [...this.#shelf.keys(DAILY), ...this.#shelf.keys(PREFIX)]) this.#shelf.remove(key);
  }
}
