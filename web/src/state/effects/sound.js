/** When each sound is heard. */
/** @import { Effect } from "../store.js" */
import { HUMAN, resultOf, setupOf } from "../../game/stored-game.js";
import { Sound } from "../../sound.js";
import { watch, watchEndings } from "../follow.js";
import { settingsOf } from "../selectors.js";
import { getState } from "../store.js";

const sound = new Sound(() => settingsOf(getState()).sound && !getState().paused);

/** @type {Effect} */
function playForAction(_, name, payload) {
  if (name === "coachAnswered" && payload.sound) sound.play(payload.sound);
  if (name === "timeRanLow") sound.play("lowTime");
  if (name === "pieceLanded") sound.play(payload.isJump ? "capture" : "move");
  if (name === "pieceLanded" && payload.crowns) sound.play("crown");
}

export const effects = [
  playForAction,
  watchEndings(({ game, view }, state) => {
    if (game.id !== state.shown || state.coach) return;
    const winner = view?.outcome?.winner ?? null;
    sound.play(winner && setupOf(game).opponent === HUMAN ? "win" : resultOf(game, winner));
  }),
  watch(
    (state) => state.dialog?.name === "title",
    (isTitle) => isTitle && sound.playOnceAllowed("beeps"),
  ),
];
