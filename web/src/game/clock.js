/** Reading a game's clocks. Python says what each side had as the turn began, and the page counts down from that. */
/** @import { Side, StoredGame, TimeControl, Turn } from "./types.js" */
import { pendingMove, sideToMove, thinkingTime } from "./stored-game.js";

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;

/** @type {(stored: StoredGame, side: Side, now: number) => number | undefined} Not known while the game has no view. */
export function timeLeft(stored, side, now) {
  const { game, view, events } = stored;
  if (!game.clock || !view) return undefined;
  const left = view.clock?.left[side] ?? game.clock.base;
  if (side === sideToMove(stored)) return Math.max(0, left - thinkingTime(stored, now));
  const isCharged = view.clock?.isRunning && pendingMove(stored);
  return isCharged ? Math.max(0, left - (events[0].ms ?? 0)) : left;
}

/** @type {(stored: StoredGame, side: Side) => boolean} */
export const isTicking = (stored, side) => side === sideToMove(stored) && Boolean(stored.turn && !stored.turn.stopped);

/** @param {TimeControl} control At this, a side is short of time. */
export const lowTime = ({ base }) => Math.min(MINUTE, Math.max(10 * SECOND, base / 10));

/** @type {(turn: Turn, now: number) => Turn} */
export const stopped = (turn, now) => (turn.stopped ? turn : { ...turn, stopped: now });

/** @type {(turn: Turn, now: number) => Turn} */
export const resumed = (turn, now) => (turn.stopped ? { ply: turn.ply, began: turn.began + now - turn.stopped } : turn);

/** @param {number} ms Rounded up, so that 0:00 means that the time is gone. */
export function minutesAndSeconds(ms) {
  const seconds = Math.ceil(ms / SECOND);
  return [Math.floor(seconds / 60), seconds % 60];
}
