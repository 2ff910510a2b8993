/** The one line that says what is going on, with the countdown and the loading bar under it. */
/** @import { Moment } from "../game/session.js" */
/** @import { Sitting } from "../game/types.js" */
/** @import { EngineState } from "../runtime/engine.js" */
import { find, setAttribute, setText } from "../dom.js";
import { prompt } from "../game/entry.js";
import { resultOf } from "../game/sitting.js";
import { fill, words } from "../words.js";

/**
 * @typedef {object} Situation
 * @property {Sitting} sitting
 * @property {Moment} moment
 * @property {EngineState} engine
 * @property {number[]} picked
 * @property {boolean} paused
 * @property {string} remark Something that the player should read before anything else, or "".
 */

const touchScreen = matchMedia("(pointer: coarse)");

/** @param {Situation} situation */
export function showStatus(situation) {
  const { sitting, moment, engine, picked, remark } = situation;
  const failure = engine.name === "failed" ? words.failures[engine.cause] : "";
  setText(find("#status"), failure || remark || ordinaryLine(situation));
  setAttribute(find("#status"), "title", engine.name === "failed" ? engine.detail : null);
  const isWarning = failure || remark || (moment.phase === "human" && moment.scene.mustJump && picked.length === 0);
  setAttribute(find(".bulletin"), "data-tone", isWarning ? "warning" : null);

  const count = moment.phase === "over" ? null : sitting.view?.movesToDraw;
  find("#countdown").hidden = !count;
  if (count) setText(find("#countdown"), fill(words.countdown[count === 1 ? "one" : "other"], { count }));

  find("#retry").hidden = engine.name !== "failed";
  find("#loading").hidden = engine.name !== "loading";
  if (engine.name === "loading") {
    setText(find("#loading-stage"), words.loading[engine.stage]);
    setAttribute(find("#progress"), "value", engine.progress.toFixed(2));
  }
}

/** @param {Situation} situation */
function ordinaryLine({ sitting, moment, engine, picked, paused }) {
  if (paused) return words.status.paused;
  if (moment.phase === "computer") {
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
