/** What Python sends. `checkers_core/app` makes these shapes. */

/** @typedef {"red" | "white"} Side */

/**
 * A whole game as one value. `players` holds "human" or a level's name.
 * @typedef {object} Game
 * @property {number} version
 * @property {string} id
 * @property {number} seed
 * @property {{drawPlies: number | null, mustCapture: boolean}} rules
 * @property {string} start
 * @property {string[]} moves
 * @property {Record<Side, string>} players
 */

/**
 * A position. `board` has a letter for each of the squares 1-32: "." if empty, "r" or "w" for a man, a capital for
 * a king.
 * @typedef {{fen: string, turn: Side, board: string, counts: Record<Side, number>}} Scene
 */

/** @typedef {{text: string, path: number[], captures: number[], crowns: boolean, announcement: string}} Move */
/** @typedef {Move & {after: Scene}} LegalMove */
/** @typedef {{winner: Side | null, reason: string, text: string}} Outcome */

/**
 * @typedef {object} Prospects
 * @property {Move | null} lastMove
 * @property {LegalMove[]} moves
 * @property {boolean} mustJump
 * @property {Record<number, string>} stuck Why the piece on a square cannot be picked.
 * @property {number | null} movesToDraw Set once the draw is near.
 * @property {Outcome | null} outcome
 */

/** @typedef {Scene & Prospects} View */
/** @typedef {{game: Game, view: View}} Answer */
/** @typedef {Answer & {levels: string[]}} Opening */

/**
 * A game as the page holds it.
 * @typedef {object} Sitting
 * @property {Game} game
 * @property {View | null} view Only a cache: Python can always make it again.
 * @property {string | null} pending A move that the player has made and Python has not yet seen.
 * @property {boolean} counted Whether its result enters the records.
 */

export {};
