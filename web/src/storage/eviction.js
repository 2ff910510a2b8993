/** What may be dropped when the storage is full: caches, and games that were never begun. Nothing that a player made. */

import { isBegun, isDisposable } from "../game/stored-game.js";
import { variantNamed } from "../game/variants.js";
import { decodeGame, withShortView } from "./game-format.js";

/** @param {any} saved Whether the player has changed this study, or may have set up its position by hand. */
export const isOwnWork = ({ edited, study }) =>
  edited || (study.line.length === 0 && study.start !== variantNamed(study.variant).game.start);

/**
 * @param {(start: string) => [key: string, value: any][]} entries Reads the storage.
 * @returns {Iterable<[key: string, smaller: object | null]>} Values to shrink or remove, the least valuable first.
 */
export function* evictions(entries) {
  for (const [key] of entries("cache:")) yield [key, null];
  const games = entries("game:");
  for (const [key, value] of games) if (value.view) yield [key, withShortView(value)];
  for (const [key, saved] of entries("study:")) if (!isOwnWork(saved)) yield [key, null];
  const bookmarked = [...entries("current"), ...entries("practice:")].map(([, { id }]) => id);
  for (const [key, value] of games) {
    const stored = decodeGame(value);
    if (!isBegun(stored) && isDisposable(stored) && !bookmarked.includes(stored.game.id)) yield [key, null];
  }
}
