/** Going to the coach and back, and sending it the player's events. */
/** @import { CoachEvent } from "../../game/coach-types.js" */
/** @import { State } from "../state.js" */
import { enteringCoach, leavingCoach, withCoachEvent } from "../changes.js";

export const openCoach = enteringCoach;
export const leaveCoach = leavingCoach;

/** @type {(state: State, file: File) => State} An effect keeps the file itself. */
export const openFile = (state) => enteringCoach(state, { activity: "files", options: { isNew: true } });

/** @type {(state: State, event: CoachEvent) => State} It cuts short any move in flight, so that keys can step fast. */
export const sendToCoach = (state, event) => withCoachEvent({ ...state, animations: [], notice: null }, event);

/** @type {(state: State) => State} */
export const coachBack = (state) =>
  state.coach?.screen?.back ? sendToCoach(state, state.coach.screen.back) : leavingCoach(state);
