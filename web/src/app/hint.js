/** @import { App } from "./app.js" */
import { fill, words } from "../words.js";
import { inquire } from "./inquiry.js";

/** @param {App} app */
export async function askForHint(app) {
  const { session } = app;
  const { moment } = session;
  if (moment.phase !== "human") return;
  app.table.clear();
  app.pointer = { text: words.hint.looking, path: [] };
  app.notify(null);

  /** @type {{move: string, reason: string} | null} */
  const hint = await inquire(app, { type: "hint" });
  const move = moment.scene.moves.find(({ text }) => text === hint?.move);
  if (!hint || !move) return;
  session.change({ game: { ...session.sitting.game, helped: true } });
  const advice = fill(words.hint.advice, { move: app.labels.move(move.text) });
  app.pointer = { text: `${advice} ${app.labels.say(hint.reason)}`.trim(), path: move.path };
  app.render();
}
