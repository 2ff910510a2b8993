/** @import { Shelf } from "./shelf.js" */
/** @import { Game } from "../game/types.js" */
import { buildInfo } from "../build-info.js";
import { setupOf } from "../game/sitting.js";
import { nameOf } from "./kinds.js";
import { packGame, unpackGame } from "./past.js";

/** @typedef {"win" | "loss" | "draw"} Result */
/** @typedef {Record<Result, number>} Tally */
/** @typedef {{id: string, level: string, result: Result, at: number, helped: boolean, plies: number}} Entry */

const PREFIX = "result:";
const PAST_PREFIX = "past:";
/** A cache, so that the page can start without reading the log. It is removed before the log changes. */
export const TALLY = "tally";

/** A log of results with one key for each game, so that neither a reload nor a second tab can count one twice. */
export class Records {
  #shelf;
  /** @type {Entry[] | null} */
  #entries = null;
  #trustsCache = true;

  /** @param {Shelf} shelf */
  constructor(shelf) {
    this.#shelf = shelf;
  }

  /**
   * A game's first result stands. Adding it again supplies whichever part of it is missing.
   * @param {Game} game
   * @param {Result} result
   */
  add(game, result) {
    const { id, helped, moves } = game;
    if (!this.has(game)) {
      const entry = { level: setupOf(game).opponent, result, at: Date.now(), helped, plies: moves.length };
      this.#shelf.remove(TALLY);
      this.#shelf.write(PREFIX + id, entry);
      this.refresh();
    }
    if (!this.hasOther(game, result) && !this.pastGame(id)) this.#shelf.write(PAST_PREFIX + id, packGame(game));
  }

  /** @param {Game} game Whether its first result is in. */
  has(game) {
    return this.#shelf.has(PREFIX + game.id);
  }

  /**
   * Whether the game had already ended in some other way before this.
   * @param {Game} game
   * @param {Result} result
   */
  hasOther(game, result) {
    const first = this.#shelf.read(PREFIX + game.id);
    return (
      first !== null && (first.result !== result || first.plies !== game.moves.length || first.helped !== game.helped)
    );
  }

  /** Makes the next tally read the log again, which another tab may have added to. */
  refresh() {
    this.#entries = null;
    this.#trustsCache = false;
  }

  /** The cache is kept only while there are results, so it spares reading them. */
  get isEmpty() {
    return !(this.#trustsCache && this.#shelf.has(TALLY)) && this.entries.length === 0;
  }

  /** @returns {Entry[]} Newest first. */
  get entries() {
    if (!this.#entries) {
      this.#trustsCache = false;
      this.#entries = this.#shelf
        .entries(PREFIX)
        .map(([key, entry]) => ({ ...entry, id: nameOf(key) }))
        .sort((one, other) => other.at - one.at || (one.id < other.id ? -1 : 1));
      const levels = Object.fromEntries(buildInfo.opening.levels.map((level) => [level, this.tally(level)]));
      if (this.#entries.length > 0) this.#shelf.write(TALLY, { levels }, null);
      else this.#shelf.remove(TALLY);
    }
    return this.#entries;
  }

  /**
   * @param {string} level
   * @param {boolean} [helped] Games with an undo or a hint are counted apart.
   * @returns {Tally}
   */
  tally(level, helped = false) {
    const cached = this.#trustsCache && !helped && this.#shelf.read(TALLY)?.levels[level];
    if (cached) return cached;
    const tally = { win: 0, loss: 0, draw: 0 };
    for (const result of this.#results(level, helped)) tally[result] += 1;
    return tally;
  }

  /**
   * Wins in a row. A draw ends a streak, and a game with help neither ends one nor adds to it.
   * @param {string} level
   */
  streaks(level) {
    let [current, best] = [0, 0];
    for (const result of this.#results(level, false).reverse()) {
      current = result === "win" ? current + 1 : 0;
      best = Math.max(best, current);
    }
    return { current, best };
  }

  /**
   * @param {string} id
   * @returns {Game | null}
   */
  pastGame(id) {
    const past = this.#shelf.read(PAST_PREFIX + id);
    return past && unpackGame(past, id);
  }

  /** Removes every result and past game that can be read. */
  reset() {
    // A game that is still stored would otherwise bring its result back.
    for (const [key, sitting] of this.#shelf.entries("game:")) {
      if (this.has(sitting.game)) this.#shelf.write(key, { ...sitting, counted: false });
    }
    for (const key of [TALLY, ...this.#shelf.keys(PAST_PREFIX), ...this.#shelf.keys(PREFIX)]) this.#shelf.remove(key);
    this.refresh();
  }

  /**
   * @param {string} level
   * @param {boolean} helped
   */
  #results(level, helped) {
    return this.entries.filter((entry) => entry.level === level && entry.helped === helped).map(({ result }) => result);
  }
}
