/** @import { Game } from "../game/types.js" */
import { buildInfo, HUMAN } from "../kit.js";

/**
 * A game to ask Python about, in which the player moves both sides.
 * @param {string} start
 * @param {string[]} moves
 * @param {Partial<Game["rules"]>} [rules] Unless they say otherwise, there is no automatic draw.
 * @returns {Game}
 */
export function freeGame(start, moves, { drawPlies = null, mustCapture = true } = {}) {
  const players = { red: HUMAN, white: HUMAN };
  return { ...buildInfo.opening.game, start, moves, players, rules: { drawPlies, mustCapture } };
}
