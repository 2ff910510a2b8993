/** The coach has the board. Python decides what each event leads to; these only carry it out. */
/** @import { CoachAnswer } from "../../game/coach-types.js" */
/** @import { Coach, State } from "../state.js" */
import { createGame } from "../../game/stored-game.js";
import {
  enteringCoach,
  leavingCoach,
  NO_DIALOGS,
  OWN_GAME,
  showing,
  suggestedSetup,
  withHelp,
  withNotice,
  withOnlyGames,
} from "../changes.js";
import { newGame } from "./games.js";

/** @type {(state: State, answer: CoachAnswer) => State} */
export function coachAnswered(state, answer) {
  if (!state.coach) return state;
  const { helped, notice, say, focus, picked, dialog, question } = answer;
  const next = answered(helped && state.games[helped] ? withHelp(state, helped) : state, state.coach, answer);
  return {
    ...next,
    ...(notice && { notice: { text: notice } }),
    ...(say && { speech: { text: say } }),
    ...(focus && { focus: { on: focus } }),
    ...(picked && { picked }),
    ...(dialog !== undefined && { dialog }),
    ...(question && {
      question: {
        ...question,
        action: ["sendToCoach", question.event],
        otherwise: question.otherwise && ["sendToCoach", question.otherwise],
      },
    }),
  };
}

/** @type {(state: State, coach: Coach, answer: CoachAnswer) => State} */
function answered(state, coach, answer) {
  const { open, practise, play, leave, moves = [] } = answer;
  if (open) return enteringCoach(state, open);
  if (leave) return leavingCoach(state);
  if (play) return newGame({ ...leavingCoach(state), place: OWN_GAME }, { ...play, clock: undefined });
  if (practise) {
    const { fen, setup, study, task } = practise;
    const there = {
      ...leavingCoach(state),
      notice: null,
      place: { ...OWN_GAME, fen, variant: setup?.variant, study: study ?? null },
    };
    const started = {
      ...createGame(suggestedSetup(there, { ...setup, clock: undefined }), fen),
      study,
      isRetry: Boolean(task) || undefined,
    };
    // Trying a fault again replaces the last try at it.
    const next = withOnlyGames(
      showing(there, started),
      (each) => each === started || !(task && each.isRetry && each.study === study && each.game.start === fen),
    );
    return { ...next, advice: task ? { text: task, path: [] } : null };
  }
  const before = coach.screen;
  const screen = answer.screen
    ? { ...answer.screen, panel: { ...before?.panel, ...answer.screen.panel } }
    : withoutAnswered(coach).screen;
  const { state: coachState = coach.state, address = coach.address } = answer;
  const flipped = coach.flipped && screen?.bottom === before?.bottom;
  return {
    ...state,
    coach: { ...withoutAnswered(coach), state: coachState, address, screen, flipped },
    animations: [...state.animations, ...moves],
    picked: screen?.view?.fen === before?.view?.fen ? state.picked : [],
  };
}

/** @type {(state: State, reason: string) => State} If the activity has not even opened, the game goes on. */
export function coachRefused(state, reason) {
  if (!state.coach?.screen) return withNotice(leavingCoach(state), reason);
  return withNotice({ ...state, ...NO_DIALOGS, animations: [], coach: withoutAnswered(state.coach) }, reason);
}

/** @type {(coach: Coach) => Coach} What was asked is the player's oldest event, or else the screen's follow-up. */
function withoutAnswered(coach) {
  const { events, screen } = coach;
  if (events.length > 0) return { ...coach, events: events.slice(1), played: null };
  return { ...coach, screen: screen && { ...screen, next: undefined } };
}
