/** Playing on from a position against the computer. It is practice, and leaves the player's own game waiting. */
/** @import { Answer, Side } from "../../game/types.js" */
/** @import { Room } from "../room.js" */
import { buildInfo, levelWords, make, pageWords, setupOf } from "../../kit.js";
import { askSheet } from "../widgets.js";
import { words } from "../words.js";
import { chosenIn, radios } from "./radios.js";

/**
 * @param {Room} room
 * @param {Answer} position
 * @param {() => string} origin Called as the game starts. Gives the id of the stored study to come back to.
 * @param {{side: Side, level: string} | null} [against] If it is not given, the player is asked.
 * @param {string} [task] What the player is to look for.
 */
export async function playOut(room, position, origin, against, task) {
  const { app, signal } = room;
  const { game, view } = position;
  if (view.outcome) return app.notify(`${view.outcome.text} ${words.analysis.play.over}`);
  const choice = against ?? (await askAgainst(position, setupOf(app.session.game).opponent));
  if (!choice || signal.aborted) return;
  const setup = { opponent: choice.level, side: choice.side, mustCapture: game.rules.mustCapture };
  app.practise(view.fen, setup, origin(), choice.side === view.turn ? task : undefined);
}

/**
 * @param {Answer} position
 * @param {string} usual
 */
async function askAgainst({ game, view }, usual) {
  const all = buildInfo.opening[game.rules.mustCapture ? "levels" : "houseRuleLevels"];
  const suggested = all.includes(usual) ? usual : setupOf(buildInfo.opening.game).opponent;
  const names = Object.fromEntries(all.map((level) => [level, levelWords(level).name]));
  const levels = radios("play-level", pageWords.newGame.opponent, names, suggested);
  const sides = radios("play-side", pageWords.newGame.side, pageWords.sides, view.turn);
  const answer = await askSheet(
    { id: "play-out", title: words.analysis.actions.play },
    levels,
    sides,
    make("p", { class: "quiet" }, words.analysis.play.note),
    make("button", { type: "button", class: "primary", "data-close": "start" }, pageWords.newGame.start),
  );
  return answer ? { level: chosenIn(levels), side: /** @type {Side} */ (chosenIn(sides)) } : null;
}
