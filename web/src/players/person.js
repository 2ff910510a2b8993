/** What is sent for a person at this device, besides their taps and keys: typed moves, and moves with no choice. */
/** @import { State } from "../state/state.js" */
import { HUMAN, isOfferedDraw, otherSide, setupOf } from "../game/stored-game.js";
import { askPython, LONGEST_TEXT } from "../state/effects/python.js";
import { sleep, task, watch } from "../state/follow.js";
import { boardOf, bottomOf, isCovered, labelStyleOf, settingsOf, shownGame } from "../state/selectors.js";
import { dispatch, getState } from "../state/store.js";

/** Long enough to see what the other side did. */
const ONLY_MOVE_MS = 350;

const readTyped = task(
  (state) => state.typed.sent,
  (state, signal, { text }) => {
    const game = state.coach?.screen?.game ?? shownGame(state).game;
    const board = { picked: state.picked, labels: labelStyleOf(state), bottom: bottomOf(state) };
    const isStale = () => boardOf(getState()).scene?.fen !== boardOf(state).scene?.fen;
    return askPython(
      { type: "read", game, text: text.slice(0, LONGEST_TEXT), ...board },
      signal,
      (read) => dispatch("typedRead", isStale() ? {} : read),
      ({ message }) => dispatch("typedRead", { refusal: message }),
    );
  },
);

/** @param {State} state The move to make for a player who has asked for that, if they have no choice. */
function onlyMove(state) {
  const { phase, scene } = boardOf(state);
  if (phase !== "human" || state.coach || state.paused || isCovered(state) || !settingsOf(state).onlyMove) return null;
  // A draw is a choice too. And after an undo the player wants to look, or to get past the only move.
  const hasChoice = scene.moves.length > 1 || scene.canClaimDraw || scene.canRedo;
  return hasChoice || isOfferedDraw(shownGame(state).game) ? null : scene.moves[0].text;
}

const playOnlyMove = task(onlyMove, async (_, signal, move) => {
  await sleep(ONLY_MOVE_MS, signal);
  dispatch("send", { type: "move", move });
});

// Two people at one device are asked together, before the offer is made.
const agreeDraw = watch(
  (state) => {
    const { game, events } = shownGame(state);
    return setupOf(game).opponent === HUMAN && events.length === 0 ? game.drawOffer : null;
  },
  (offerer) => offerer && dispatch("send", { type: "offerDraw", side: otherSide(offerer) }),
);

export const person = [readTyped, playOnlyMove, agreeDraw];
