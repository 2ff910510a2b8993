/** Times both perfts turn about in one process, so that a busy machine slows them alike. */
import { requireFromWeb, startPython, timed } from "./under_node.mjs";

/** @typedef {{moves: object[], clone: () => Engine, move: (move: object) => void}} Engine */

const [depth, rounds] = process.argv.slice(2).map(Number);
const { EnglishDraughtsEngineFactory } = requireFromWeb("rapid-draughts/english");

/**
 * Counts as ours does: the last ply's moves are listed, but not played.
 * @param {Engine} engine The rival's bitboard layer, which is faster than its game class.
 * @param {number} plies
 * @returns {number}
 */
function rivalPerft(engine, plies) {
  if (plies === 1) return engine.moves.length;
  let total = 0;
  for (const move of engine.moves) {
    const next = engine.clone();
    next.move(move);
    total += rivalPerft(next, plies - 1);
  }
  return total;
}

const python = await startPython();
python("from checkers_core import Position, perft; from checkers_core.rules.movegen import forget_steps");

const results = Array.from({ length: Number(rounds) }, () => ({
  ours: timed(() => python(`forget_steps(); perft(Position(), ${depth})`)),
  rival: timed(() => rivalPerft(EnglishDraughtsEngineFactory.setup(), Number(depth))),
}));
process.stdout.write(JSON.stringify({ rounds: results }));
