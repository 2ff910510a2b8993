/** @import { Moment } from "../game/session.js" */
/** @import { App } from "./app.js" */
import { isCovered } from "../dom.js";
import { isOfferedDraw } from "../game/sitting.js";

/** Long enough to see what the other side did. */
const ONLY_MOVE_MS = 350;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** @param {App} app Plays the move in a while, if it is the only one and the player has asked for that. */
export function playOnlyMove(app) {
  const { moment } = app.session;
  if (timer !== undefined || !onlyMove(app, moment)) return;
  timer = setTimeout(() => {
    timer = undefined;
    const move = app.session.moment === moment && !isCovered() && onlyMove(app, moment);
    if (move) app.session.play(move);
    else playOnlyMove(app);
  }, ONLY_MOVE_MS);
}

/**
 * @param {App} app
 * @param {Moment} moment
 */
function onlyMove({ session, settings }, moment) {
  if (moment.phase !== "human" || session.paused) return null;
  const { moves, canRedo, canClaimDraw } = moment.scene;
  // A draw is a choice too. And after an undo the player wants to look, or to get past the only move.
  const hasChoice = moves.length > 1 || canClaimDraw || isOfferedDraw(session.sitting.game) || canRedo;
  return !hasChoice && settings.get("onlyMove") ? moves[0] : null;
}
