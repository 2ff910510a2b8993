/** Each game is stored under its id. The bookmark "current" names the player's, and "practice:<fen>" one from a FEN. */
/** @import { StoredGame } from "../game/types.js" */
import { progressOf } from "../game/reconcile.js";
import { decodeGame, encodeGame, withShortView } from "./game-format.js";
import { storage } from "./storage.js";

/** @returns {{games: Record<string, StoredGame>, bookmarks: Record<string, string>}} A bookmark's game may be lost. */
export function readGames() {
  const bookmarks = [...storage.entries("current"), ...storage.entries("practice:")];
  // A game that cannot be read is told of when its bookmark is followed, and not again at every visit.
  const games = storage.entries("game:", { isQuiet: true });
  return {
    games: Object.fromEntries(games.map(([, value]) => [value.game.id, decodeGame(value)])),
    bookmarks: Object.fromEntries(bookmarks.map(([key, { id }]) => [key, id])),
  };
}

/** @param {string} id */
export function readGame(id) {
  const value = storage.read(`game:${id}`);
  return value === null ? null : decodeGame(value);
}

/** @param {StoredGame} stored */
export function writeGame(stored) {
  const before = readGame(stored.game.id);
  // Another tab may have named the friend.
  const value = encodeGame({ ...stored, name: stored.name ?? before?.name });
  value.at = before && progressOf(before) === progressOf(decodeGame(value)) ? before.at : Date.now();
  storage.write(`game:${stored.game.id}`, value, withShortView(value));
}

/** @param {string} id */
export const removeGame = (id) => storage.remove(`game:${id}`);

/** @param {string} id Python refuses this game. Another release may not, so it stays as it is, for good. */
export const setAsideGame = (id) => storage.setAside(`game:${id}`);

/** @type {(key: string, id: string | null) => void} */
export const writeBookmark = (key, id) => (id === null ? storage.remove(key) : storage.write(key, { id }));
