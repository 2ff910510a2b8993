/** @import { Sacrifice, Shelf } from "./shelf.js" */
import { isUnderWay } from "../game/sitting.js";
import { Games, withoutView } from "./games.js";
import { nameOf } from "./kinds.js";

/** A game that nobody has moved in for so long gives way before a past game does. */
const STALE_MS = 90 * 86_400_000;

/**
 * What may go when the storage is full, the least valuable first. A result, progress, a study with the player's
 * changes, the player's own game and the game on the board are never among it.
 * @param {Shelf} shelf
 * @param {string} shownId The game on the board.
 * @returns {Iterable<Sacrifice>}
 */
export function* sacrifices(shelf, shownId) {
  const games = new Games(shelf);
  const others = games.others.filter(({ game }) => game.id !== shownId).reverse();
  // A finished game keeps its view, which alone says that it is over.
  for (const [key, sitting] of shelf.entries("game:")) {
    if (sitting.view && isUnderWay(sitting)) yield [key, withoutView(sitting)];
  }
  for (const [key, { edited }] of shelf.entries("study:")) if (!edited) yield [key, null];
  for (const sitting of others) {
    if (isUnderWay(sitting) && Date.now() - (sitting.at ?? Date.now()) < STALE_MS) continue;
    for (const key of games.keysOf(sitting)) yield [key, null];
  }
  const pasts = shelf.keys("past:").map((key) => ({ key, at: shelf.read(`result:${nameOf(key)}`)?.at ?? 0 }));
  for (const { key } of pasts.sort((one, other) => one.at - other.at)) if (shelf.has(key)) yield [key, null];
}
