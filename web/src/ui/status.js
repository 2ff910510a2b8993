/** The one line that says what is going on, with the countdown and the loading bar under it. */
/** @import { Moment } from "../game/session.js" */
/** @import { Sitting } from "../game/types.js" */
/** @import { EngineState, KnowledgeNews } from "../runtime/engine.js" */
import { find, setAttribute, setText } from "../dom.js";
import { prompt } from "../game/entry.js";
import { resultOf } from "../game/sitting.js";
import { fill, words } from "../words.js";
import { obstacle, showLoading } from "./loading-note.js";

/**
 * @typedef {object} Situation
 * @property {Sitting} sitting
 * @property {Moment} moment
 * @property {EngineState} engine
 * @property {KnowledgeNews} knowledge
 * @property {number[]} picked
 * @property {boolean} paused
 * @property {string} remark Something that the player should read before anything else, or "".
 */

const touchScreen = matchMedia("(pointer: coarse)");

/** @param {Situation} situation */
export function showStatus(situation) {
  const { sitting, moment, engine, knowledge, picked, remark } = situation;
  const failure = obstacle(engine, knowledge);
  setText(find("#status"), failure?.text || remark || ordinaryLine(situation));
  setAttribute(find("#status"), "title", failure?.detail ?? null);
  const isWarning = failure || remark || (moment.phase === "human" && moment.scene.mustJump && picked.length === 0);
  setAttribute(find(".bulletin"), "data-tone", isWarning ? "warning" : null);

  const count = moment.phase === "over" ? null : sitting.view?.movesToDraw;
  find("#countdown").hidden = !count;
  if (count) setText(find("#countdown"), fill(words.countdown[count === 1 ? "one" : "other"], { count }));

  showLoading(engine, knowledge);
}

/** @param {Situation} situation */
function ordinaryLine({ sitting, moment, engine, knowledge, picked, paused }) {
  if (paused) return words.status.paused;
  if (moment.phase === "computer") {
    if (knowledge.awaited) return words.status.needsKnowledge;
    if (engine.name === "ready") return sitting.view && !sitting.view.outcome ? words.status.thinking : "";
    return sitting.pending === null ? words.status.waiting : words.status.moveKept;
  }
  const view = moment.scene;
  if (view.outcome) return `${words.status[resultOf(sitting.game, view.outcome.winner)]} ${view.outcome.text}`;
  if (view.lastMove || view.mustJump || picked.length > 0) return prompt(view, picked);
  return touchScreen.matches ? words.status.firstTouch : words.status.firstMouse;
}

/** @param {string} sentence For screen readers alone, since everyone else sees it happen. */
export function announce(sentence) {
  find("#announcer").textContent = sentence;
}
