/** When the clock of the game on the board runs. */
/** @import { Turn } from "../game/types.js" */
/** @import { State } from "./state.js" */
import { resumed, stopped } from "../game/clock.js";
import { FRIEND, isAwaitingAnswer, isLevel, isOver, movesMade, setupOf, sideToMove } from "../game/stored-game.js";
import { isInGame, shownGame } from "./selectors.js";

/** @type {(state: State, now: number) => Turn | undefined} As it should be. That is the stored one, if nothing is to change. */
export function dueTurn(state, now) {
  const stored = shownGame(state);
  const { game, view } = stored;
  if (!game.clock) return stored.turn;
  const ply = movesMade(stored).length;
  const turn = stored.turn?.ply === ply ? stored.turn : { ply, began: now };
  const neverPauses = setupOf(game).opponent === FRIEND;
  if (isOver(stored)) return stopped(turn, now);
  if (!view) return neverPauses ? turn : stopped(turn, now);
  if (view.clock?.isRunning && (neverPauses || !isHeldUp(state))) return resumed(turn, now);
  // A free move costs nothing, and nor does the time for which the computer was not there.
  const startsAgain = !view.clock?.isRunning || (isComputersTurn(state) && !state.isChecked);
  return startsAgain && turn.began !== turn.stopped ? { ply, began: now, stopped: now } : stopped(turn, now);
}

/** @param {State} state */
function isComputersTurn(state) {
  const stored = shownGame(state);
  const side = sideToMove(stored);
  return side !== undefined && isLevel(stored.game.players[side]);
}

/** @param {State} state Whether the side to move has to wait, or cannot see the board. */
function isHeldUp(state) {
  const { game, events } = shownGame(state);
  const { runtime, knowledge } = state.engine;
  if (!isInGame(state) || state.paused || state.animations.length > 0) return true;
  if (events.length > 0 || isAwaitingAnswer(game) || knowledge.awaited) return true;
  // A browser slows a hidden tab down.
  if (isComputersTurn(state)) return runtime.name !== "ready" || !state.isChecked || state.isHidden;
  return runtime.name !== "ready" && Boolean(state.advice?.isAwaited || state.typed.sent);
}
