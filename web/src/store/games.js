/** @import { Sitting } from "../game/types.js" */
/** @import { Shelf } from "./shelf.js" */
import { buildInfo } from "../build-info.js";
import { isLike, like } from "./shape.js";

/** @type {(value: any) => value is Sitting} */
const isSitting = like(
  /** @type {any} */ ({
    game: { id: "", moves: [""], players: { red: "", white: "" }, rules: { mustCapture: true } },
    pending: null,
    counted: true,
  }),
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

  /** @param {string | null} fen The set position, or null for the player's own game. */
  current(fen) {
    const bookmark = this.#shelf.read(bookmarkKey(fen), isBookmark);
    return bookmark && this.load(bookmark.id);
  }

  /**
   * @param {string} id
   * @returns {Sitting | null}
   */
  load(id) {
    const sitting = this.#shelf.read(gameKey(id), isSitting);
    // Another release may have written another kind of view. It is only a cache, so Python is asked instead.
    const isUsable = isLike(sitting?.view, { ...buildInfo.opening.view, stuck: {} });
    return sitting && { ...sitting, view: isUsable ? sitting.view : null };
  }

  /** @param {Sitting} sitting */
  keep(sitting) {
    this.#shelf.write(gameKey(sitting.game.id), sitting);
  }

  /**
   * @param {Sitting} sitting
   * @param {string | null} fen
   */
  bookmark(sitting, fen) {
    this.#shelf.write(bookmarkKey(fen), { id: sitting.game.id });
  }

  /** @param {Sitting} sitting The records keep their own copy of a finished game. */
  forget(sitting) {
    this.#shelf.remove(gameKey(sitting.game.id));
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
