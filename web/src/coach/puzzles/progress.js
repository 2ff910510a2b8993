/** @import { Shelf } from "../../store/shelf.js" */
/** @import { Puzzle } from "./types.js" */
import { dayOf, today } from "../days.js";

/** @typedef {{result: "solved" | "helped" | "failed", grade: number, at: number}} PuzzleResult */

const PREFIX = "puzzle:";
const DAILY = "daily:";

/** @type {(date: string) => string} */
const dailyKey = (date) => DAILY + dayOf(date);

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
   * @param {Puzzle} puzzle
   * @returns {PuzzleResult["result"] | undefined}
   */
  resultOf({ id }) {
    return this.#shelf.read(PREFIX + id)?.result;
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

  /** @param {string} date */
  finishDaily(date) {
    if (!this.#shelf.has(dailyKey(date))) this.#shelf.write(dailyKey(date), { at: Date.now() });
  }

  reset() {
    for (const key of [...this.#shelf.keys(DAILY), ...this.#shelf.keys(PREFIX)]) this.#shelf.remove(key);
  }
}
