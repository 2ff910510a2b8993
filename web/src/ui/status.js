/** The one line that says what is going on, with the countdown and the loading bar under it. */
/** @import { Moment } from "../game/session.js" */
/** @import { Game, Side, Sitting } from "../game/types.js" */
/** @import { EngineState, KnowledgeNews } from "../runtime/engine.js" */
import { find, setAttribute, setText } from "../dom.js";
import { prompt } from "../game/entry.js";
import { awaitsVerdict, dealtPlies, FRIEND, HUMAN, isLevel, resultOf, setupOf } from "../game/sitting.js";
import { fill, words } from "../words.js";
import { followStatus } from "./announcer.js";
import { obstacle, showLoading } from "./loading-note.js";

/**
 * @typedef {object} Situation
 * @property {Sitting} sitting
 * @property {Moment} moment
 * @property {EngineState} engine
 * @property {KnowledgeNews} knowledge
 * @property {number[]} picked
 * @property {boolean} paused
 * @property {boolean} markers
 * @property {string} advice About the move that is pointed out, or "".
 * @property {string} [roomLine] What the coach has to say, while it has the board.
 * @property {string} remark Something that the player should read before anything else, or "".
 */

const touchScreen = matchMedia("(pointer: coarse)");

/** @param {Situation} situation */
export function showStatus(situation) {
  const { sitting, moment, engine, knowledge, picked, remark } = situation;
  const failure = obstacle(engine, knowledge);
  const line = failure?.text || (situation.paused && words.status.paused) || remark || ordinaryLine(situation);
  if (line !== find("#status").textContent) followStatus(line);
  setText(find("#status"), line);
  setAttribute(find("#status"), "title", failure?.detail ?? null);
  const isJumpDue = moment.phase === "human" && moment.scene.mustJump && picked.length === 0;
  const isWarning = failure || (remark && !situation.paused) || (isJumpDue && situation.roomLine === undefined);
  setAttribute(find(".bulletin"), "data-tone", isWarning ? "warning" : null);

  const count = moment.phase === "over" ? null : sitting.view?.movesToDraw;
  find("#countdown").hidden = !count;
  if (count) setText(find("#countdown"), countdown(count));
  find("#house-rule-badge").hidden = !moment.scene || sitting.game.rules.mustCapture;

  showLoading(engine, knowledge);
}

/** @param {number} count */
export function countdown(count) {
  return fill(words.countdown[count === 1 ? "one" : "other"], { count });
}

/**
 * @param {Game} game
 * @param {Side | null} winner
 */
export function verdict(game, winner) {
  const { opponent } = setupOf(game);
  const result = resultOf(game, winner);
  if (winner && opponent === HUMAN) return fill(words.status.sideWins, { side: words.sides[winner] });
  return result === "loss" && opponent === FRIEND ? words.status.friendWins : words.status[result];
}

/** @param {Situation} situation */
function ordinaryLine(situation) {
  const { sitting, moment, knowledge, picked, advice } = situation;
  if (situation.roomLine !== undefined) return situation.roomLine;
  if (knowledge.awaited) return words.status.needsKnowledge;
  if (moment.phase === "computer") return whileWaiting(situation);
  const view = moment.scene;
  if (view.outcome) return `${verdict(sitting.game, view.outcome.winner)} ${view.outcome.text}`;
  if (picked.length === 1 && !situation.markers) return words.status.pickedUnmarked;
  if (picked.length > 0) return prompt(view, picked);
  if (advice) return view.mustJump ? `${advice} ${words.status.jumpIsDue}` : advice;

  const { opponent, side } = setupOf(sitting.game);
  const turn = fill(words.status.sideToMove, { side: words.sides[view.turn] });
  if (opponent === HUMAN) return view.mustJump ? `${turn} ${prompt(view, picked)}` : turn;
  if (view.mustJump || sitting.game.moves.length > dealtPlies(sitting.game) + 1) return prompt(view, picked);
  return `${words.status.youAre[side]} ${touchScreen.matches ? words.status.firstTouch : words.status.firstMouse}`;
}

/** @param {Situation} situation */
function whileWaiting({ sitting, moment, engine }) {
  const { game, view, pending, queued = [] } = sitting;
  const isBusy = queued.length > 0;
  const { opponent } = setupOf(game);
  if (engine.name !== "ready") {
    if (isBusy) return fill(words.status.queued, { actions: queued.map((name) => words.actions[name]).join(", ") });
    if (opponent === FRIEND && moment.scene && pending === null) return words.status.sendLink;
    if (pending === null) return words.status.waiting;
    return isLevel(opponent) && !awaitsVerdict(sitting) ? words.status.moveKept : words.status.moveKeptForRules;
  }
  if (isBusy || !moment.scene || view?.outcome || opponent === HUMAN) return "";
  return opponent === FRIEND ? words.status.sendLink : words.status.thinking;
}
