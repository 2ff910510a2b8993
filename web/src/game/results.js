/** The log of results, and what is counted from it. */
/** @import { Game } from "./types.js" */

/** @typedef {"win" | "loss" | "draw"} Result */
/** @typedef {Record<Result, number>} Tally */
/** @typedef {{id: string, level: string, result: Result, at: number, helped: boolean, plies: number}} Entry */

/** How many past games are listed at a time. */
export const PAGE_SIZE = 10;

/** @type {(entries: Entry[], level: string, helped: boolean) => Tally} Games with help are counted apart. */
export const tallyOf = (entries, level, helped) => {
  const tally = { win: 0, loss: 0, draw: 0 };
  for (const entry of entries) if (entry.level === level && entry.helped === helped) tally[entry.result] += 1;
  return tally;
};

/**
 * Wins in a row. A draw ends a streak, and a game with help neither ends one nor adds to it.
 * @param {Entry[]} entries The newest first.
 * @param {string} level
 */
export function streaksOf(entries, level) {
  let [current, best] = [0, 0];
  for (const { result } of entries.filter((entry) => entry.level === level && !entry.helped).reverse()) {
    current = result === "win" ? current + 1 : 0;
    best = Math.max(best, current);
  }
  return { current, best };
}

/** @type {(entry: Pick<Entry, "result" | "plies" | "helped">, game: Game, result: Result) => boolean} After an undo, a game can end again in another way. */
export const isEndingOf = (entry, game, result) =>
  entry.result === result && entry.plies === game.moves.length && entry.helped === game.helped;
