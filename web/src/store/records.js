/** @import { Shelf } from "./shelf.js" */
/** @import { Game } from "../game/types.js" */
import { setupOf } from "../game/sitting.js";
import { like } from "./shape.js";

/** @typedef {"win" | "loss" | "draw"} Result */
/** @typedef {Record<Result, number>} Tally */

const PREFIX = "result:";
const isEntry = like({ level: "", result: /** @type {Result} */ ("win"), at: 0, helped: false, plies: 0 });

/** A log of results with one key for each game, so that neither a reload nor a second tab can count one twice. */
export class Records {
  #shelf;
  /** @type {{level: string, result: Result, helped: boolean}[] | null} */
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
    this.#shelf.write(`past:${game.id}`, { game });
    this.refresh();
  }

  /**
   * Whether the game had already ended in some other way before this.
   * @param {Game} game
   * @param {Result} result
   */
  hasOther(game, result) {
    const first = this.#shelf.read(PREFIX + game.id, isEntry);
    return (
      first !== null && (first.result !== result || first.plies !== game.moves.length || first.helped !== game.helped)
    );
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
    for (const entry of this.#entries) if (entry.level === level && !entry.helped) tally[entry.result] += 1;
    return tally;
  }
}
