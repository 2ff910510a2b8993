/** @import { Shelf } from "./shelf.js" */
/** @import { Game } from "../game/types.js" */
import { setupOf } from "../game/sitting.js";
import { like } from "./shape.js";

/** @typedef {"win" | "loss" | "draw"} Result */
/** @typedef {Record<Result, number>} Tally */
/** @typedef {{id: string, level: string, result: Result, at: number, helped: boolean, plies: number}} Entry */

const PREFIX = "result:";
const PAST_PREFIX = "past:";
const isLikeResult = like({ level: "", result: /** @type {Result} */ ("win"), at: 0, helped: false, plies: 0 });

/**
 * @param {any} value
 * @returns {value is Omit<Entry, "id">}
 */
export function isResult(value) {
  return isLikeResult(value) && ["win", "loss", "draw"].includes(value.result) && !Number.isNaN(+new Date(value.at));
}

/** @type {(value: any) => value is {game: Game}} As much of a game as the page reads. Python checks the rest. */
export const holdsGame = like(
  /** @type {any} */ ({
    game: { id: "", start: "", moves: [""], players: { red: "", white: "" }, rules: { mustCapture: true } },
  }),
);

/** A log of results with one key for each game, so that neither a reload nor a second tab can count one twice. */
export class Records {
  #shelf;
  /** @type {Entry[] | null} */
  #entries = null;

  /** @param {Shelf} shelf */
  constructor(shelf) {
    this.#shelf = shelf;
  }

  /**
   * A game's first result stands.
   * @param {Game} game
   * @param {Result} result
   */
  add(game, result) {
    if (this.#shelf.has(PREFIX + game.id)) return;
    const { helped, moves } = game;
    const entry = { level: setupOf(game).opponent, result, at: Date.now(), helped, plies: moves.length };
    this.#shelf.write(PREFIX + game.id, entry);
    this.#shelf.write(PAST_PREFIX + game.id, { game });
    this.refresh();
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
    const first = this.#shelf.read(PREFIX + game.id, isResult);
    return (
      first !== null && (first.result !== result || first.plies !== game.moves.length || first.helped !== game.helped)
    );
  }

  /** Makes the next tally read the log again, which another tab may have added to. */
  refresh() {
    this.#entries = null;
  }

  /** @returns {Entry[]} Newest first. */
  get entries() {
    this.#entries ??= this.#shelf
      .keys(PREFIX)
      .flatMap((key) => {
        const entry = this.#shelf.read(key, isResult);
        return entry ? { ...entry, id: key.slice(PREFIX.length) } : [];
      })
      .sort((one, other) => other.at - one.at || (one.id < other.id ? -1 : 1));
    return this.#entries;
  }

  /**
   * @param {string} level
   * @param {boolean} [helped] Games with an undo or a hint are counted apart.
   * @returns {Tally}
   */
  tally(level, helped = false) {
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
    return this.#shelf.read(PAST_PREFIX + id, holdsGame)?.game ?? null;
  }

  /** Removes every result and past game. */
  reset() {
    for (const key of [PREFIX, PAST_PREFIX].flatMap((prefix) => this.#shelf.keys(prefix))) this.#shelf.remove(key);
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
