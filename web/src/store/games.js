/** @import { Sitting } from "../game/types.js" */
/** @import { Shelf } from "./shelf.js" */
import { buildInfo } from "../build-info.js";
import { isLike, like } from "./shape.js";

/** @type {(value: any) => value is Sitting} */
const isSitting = like(
  /** @type {any} */ ({ game: { id: "", moves: [""], players: { red: "", white: "" } }, pending: null, counted: true }),
);
const isBookmark = like({ id: "" });

/**
 * Each game is stored under its id. A bookmark names the player's own game, and each set position has another, so that
 * opening a position never disturbs the game in progress.
 */
export class Games {
  #shelf;

  /** @param {Shelf} shelf */
  constructor(shelf) {
    this.#shelf = shelf;
  }

  /**
   * @param {string | null} fen The set position, or null for the player's own game.
   * @returns {Sitting | null}
   */
  current(fen) {
    const bookmark = this.#shelf.read(bookmarkKey(fen), isBookmark);
    const sitting = bookmark && this.#shelf.read(gameKey(bookmark.id), isSitting);
    // Another release may have written another kind of view. It is only a cache, so Python is asked instead.
    const isUsable = isLike(sitting?.view, { ...buildInfo.opening.view, stuck: {} });
    return sitting && { ...sitting, view: isUsable ? sitting.view : null };
  }

  /**
   * @param {Sitting} sitting
   * @param {string | null} fen
   */
  keep(sitting, fen) {
    const { id } = sitting.game;
    this.#shelf.write(gameKey(id), sitting);
    this.#shelf.write(bookmarkKey(fen), { id });
  }

  /**
   * Clears a game away: a finished one is kept without its view, and any other is forgotten.
   * @param {Sitting} sitting
   */
  leave(sitting) {
    const key = gameKey(sitting.game.id);
    if (sitting.counted && sitting.view?.outcome) this.#shelf.write(key, { ...sitting, view: null });
    else this.#shelf.remove(key);
  }
}

/** @param {string} id */
function gameKey(id) {
  return `game:${id}`;
}

/** @param {string | null} fen */
function bookmarkKey(fen) {
  return fen === null ? "current" : `practice:${fen}`;
}
