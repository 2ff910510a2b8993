/** @import { Sitting } from "../game/types.js" */
/** @import { Shelf } from "./shelf.js" */
import { buildInfo } from "../build-info.js";
import { isUnderWay } from "../game/sitting.js";
import { isLike } from "./shape.js";

/** How many games that are over, or were never begun, stay beside the player's own. */
const MOST_IDLE = 20;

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
    const bookmark = this.#shelf.read(bookmarkKey(fen));
    return bookmark && this.load(bookmark.id);
  }

  /** @param {string | null} fen Whether a game was left there, even one that is now lost. */
  isBookmarked(fen) {
    return this.#shelf.has(bookmarkKey(fen));
  }

  /** @returns {(Sitting & {at?: number})[]} All but the player's own, the most recently played first. */
  get others() {
    const own = this.#shelf.read(bookmarkKey(null))?.id;
    const all = this.#shelf.entries(gameKey("")).map(([, sitting]) => sitting);
    return all.filter(({ game }) => game.id !== own).sort((one, other) => (other.at ?? 0) - (one.at ?? 0));
  }

  /**
   * @param {string} id
   * @returns {Sitting | null}
   */
  load(id) {
    const sitting = this.#shelf.read(gameKey(id));
    // Another release may have written another kind of view. It is only a cache, so Python is asked instead.
    const isUsable = isLike(sitting?.view, { ...buildInfo.opening.view, stuck: {} });
    return sitting && { ...sitting, view: isUsable ? sitting.view : null };
  }

  /** @param {Sitting} sitting */
  keep(sitting) {
    const key = gameKey(sitting.game.id);
    const before = this.#shelf.read(key);
    const stored = { ...sitting, at: progressOf(before) === progressOf(sitting) ? before.at : Date.now() };
    if (!before && !sitting.counted) this.#tidy();
    this.#shelf.write(key, stored, withoutView(stored));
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
    for (const key of this.keysOf(sitting)) this.#shelf.remove(key);
  }

  /** @param {Sitting} sitting Its bookmarks, and then its own key. */
  keysOf({ game: { id } }) {
    const bookmarks = [bookmarkKey(null), ...this.#shelf.keys(bookmarkKey(""))];
    return [...bookmarks.filter((key) => this.#shelf.read(key)?.id === id), gameKey(id)];
  }

  /** @param {Sitting} sitting Python refuses it. Another release may not, so it stays as it is, for good. */
  setAside(sitting) {
    this.#shelf.setAside(gameKey(sitting.game.id));
  }

  #tidy() {
    const idle = this.others.filter((sitting) => !isUnderWay(sitting));
    for (const sitting of idle.slice(MOST_IDLE)) this.forget(sitting);
  }
}

/** @param {Sitting | null} sitting Two copies of a game have come equally far if this is the same for both. */
export function progressOf(sitting) {
  if (!sitting) return "";
  const { id, moves, undone, ending, drawOffer, helped } = sitting.game;
  const { pending, queued = [], counted } = sitting;
  return JSON.stringify([id, moves, undone, ending, drawOffer, helped, pending, queued, counted]);
}

/** @param {any} sitting */
export function withoutView({ view: _, ...rest }) {
  return rest;
}

/** @param {string} id */
function gameKey(id) {
  return `game:${id}`;
}

/** @param {string | null} fen */
function bookmarkKey(fen) {
  return fen === null ? "current" : `practice:${fen}`;
}
