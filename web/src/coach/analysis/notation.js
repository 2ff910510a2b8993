/** How the analysis board writes moves and names games. */
/** @import { Labels } from "../../game/labels.js" */
/** @import { Study } from "../study.js" */
import { fill } from "../../kit.js";
import { words } from "../words.js";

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

/** @param {Study} study Its players, or "" if it does not name them. */
export function playersOf({ tags: { Black: red, White: white } }) {
  return [red, white].every((name) => name && name !== "?") ? fill(words.analysis.players, { red, white }) : "";
}
