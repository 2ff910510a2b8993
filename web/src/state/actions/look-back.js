/** Looking at an earlier position of the game, which changes nothing in it. */
/** @import { Move, Scene, Text } from "../../game/types.js" */
/** @import { State } from "../state.js" */
import { movesMade } from "../../game/stored-game.js";
import { tr } from "../../language.js";
import { CLEARED_BOARD, withSpeech } from "../changes.js";
import { isInGame, shownGame } from "../selectors.js";

/** @type {(state: State, ply: number) => State} After so many plies. The board stays as it is until Python answers. */
export function lookBack(state, ply) {
  if (!isInGame(state)) return state;
  if (ply >= movesMade(shownGame(state)).length) return stopLookingBack(state);
  const lookingBack = { ply: Math.max(0, ply), shown: state.lookingBack?.shown };
  return { ...state, ...CLEARED_BOARD, lookingBack, notice: null, wantsEndCard: false };
}

/** @type {(state: State, plies: number) => State} */
export const stepThroughGame = (state, plies) =>
  lookBack(state, (state.lookingBack?.ply ?? movesMade(shownGame(state)).length) + plies);

/** @type {(state: State) => State} */
export const stopLookingBack = (state) =>
  state.lookingBack ? withSpeech({ ...state, lookingBack: null }, tr("Back at the latest move.")) : state;

/** @type {(state: State, shown: {scene: Scene, lastMove: Move | null, readout: Text}) => State} */
export const lookedBack = (state, shown) =>
  state.lookingBack
    ? withSpeech({ ...state, lookingBack: { ...state.lookingBack, shown } }, shown.lastMove?.announcement ?? "")
    : state;
