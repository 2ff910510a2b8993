/** Times searches under Pyodide and the rival's perft turn about, so that a busy machine slows them alike. */
import { rivalPerft } from "./rival.mjs";
import { startPython, timed } from "./under_node.mjs";

const [nodes, depth, ...fens] = process.argv.slice(2);

const python = await startPython();
python("from checkers_core import Game, Limit, analyse");
rivalPerft(Number(depth));

const rounds = fens.map((fen) => ({
  ours: timed(() => python(`found = analyse(Game("${fen}"), Limit(nodes=${nodes})); found.nodes`)),
  rival: timed(() => rivalPerft(Number(depth))),
  verdict: python("f'{found.move} {found.score} {found.nodes}'"),
}));
process.stdout.write(JSON.stringify({ rounds }));
