/** How the analysis board writes moves. */
/** @import { Labels } from "../../game/labels.js" */

/**
 * A move with its number, which White's goes without in the middle of a line.
 * @param {{start: string, labels: Labels}} style
 * @param {string} move
 * @param {number} ply 1 for the first move after `start`.
 * @param {boolean} opensLine
 */
export function numbered({ start, labels }, move, ply, opensLine) {
  const count = ply + (start.startsWith("W") ? 1 : 0);
  const number = count % 2 ? `${(count + 1) / 2}. ` : opensLine ? `${count / 2}… ` : "";
  return number + labels.move(move);
}
