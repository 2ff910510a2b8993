/** The yardstick for speed: perft by the npm package rapid-draughts. */
import { requireFromWeb } from "./under_node.mjs";

/** @typedef {{moves: object[], clone: () => Engine, move: (move: object) => void}} Engine */

const { EnglishDraughtsEngineFactory } = requireFromWeb("rapid-draughts/english");

/**
 * Counts as ours does: the last ply's moves are listed, but not played.
 * @param {Engine} engine The rival's bitboard layer, which is faster than its game class.
 * @param {number} plies
 * @returns {number}
 */
function count(engine, plies) {
  if (plies === 1) return engine.moves.length;
  let total = 0;
  for (const move of engine.moves) {
    const next = engine.clone();
    next.move(move);
    total += count(next, plies - 1);
  }
  return total;
}

/** @param {number} depth */
export function rivalPerft(depth) {
  return count(EnglishDraughtsEngineFactory.setup(), depth);
}
