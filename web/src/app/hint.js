/** @import { App } from "./app.js" */
import { announce } from "../ui/announcer.js";
import { fill, words } from "../words.js";
import { inquire } from "./inquiry.js";

const LOOKING = { text: words.hint.looking, path: [] };

/** @param {App} app */
export async function askForHint(app) {
  const { session } = app;
  const { moment } = session;
  if (moment.phase === "computer") announce(words.status.notNow);
  if (moment.phase !== "human" || app.pointer === LOOKING) return;
  app.table.clear();
  app.pointer = LOOKING;
  app.notify(null);

  /** @type {{move: string, reason: string} | null} */
  const hint = await inquire(app, { type: "hint" });
  const move = moment.scene.moves.find(({ text }) => text === hint?.move);
  // A hint that was waved away is not shown, and costs the player nothing.
  if (app.pointer !== LOOKING) return;
  app.pointer = null;
  if (!hint || !move) return app.render();
  session.change({ game: { ...session.sitting.game, helped: true } });
  const advice = fill(words.hint.advice, { move: app.labels.move(move.text) });
  app.pointer = { text: `${advice} ${app.labels.say(hint.reason)}`.trim(), path: move.path };
  // A piece picked meanwhile would keep the advice out of the status line.
  app.table.clear();
  app.notify(null);
}
