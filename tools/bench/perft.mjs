/** Times both perfts turn about in one process, so that a busy machine slows them alike. */
import { rivalPerft } from "./rival.mjs";
import { startPython, timed } from "./under_node.mjs";

const [depth, rounds] = process.argv.slice(2).map(Number);
const python = await startPython();
python("from checkers_core import Position, perft; from checkers_core.rules.movegen import clear_caches");

const results = Array.from({ length: Number(rounds) }, () => ({
  ours: timed(() => python(`clear_caches(); perft(Position(), ${depth})`)),
  rival: timed(() => rivalPerft(Number(depth))),
}));
process.stdout.write(JSON.stringify({ rounds: results }));
