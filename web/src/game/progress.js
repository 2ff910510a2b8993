/** What Python works out from the log of results. */

/** @typedef {{id: string, name: string, task: string, tip: string, count: number, goal: number}} Badge */
/** @typedef {{current: number, best: number}} WinStreak */

/**
 * @typedef {object} Standing On the ladder of one rule set.
 * @property {number | null} rating Null until a game has been rated.
 * @property {boolean} isSettled Whether the rating is more than a first guess.
 * @property {number | null} best
 * @property {number[]} history The rating before the latest games, and after each of them.
 * @property {Record<string, WinStreak | undefined>} winStreaks By level.
 */

/**
 * @typedef {object} Progress
 * @property {Record<string, Standing>} standings By rule set.
 * @property {{id: string, change: number | null, badges: string[], easier: string | null} | null} latest What the
 *   latest game did to the rating, the badges that it earned, and the rung to offer after a run of losses.
 * @property {number} day The one that the next two fields speak of.
 * @property {boolean} isDailySolved
 * @property {number} streak
 * @property {number} longestStreak
 * @property {Record<string, {rating: number | null, solved: number}>} puzzles By rule set.
 * @property {{id: string, variant: string, title: string, isDone: boolean}[]} lessons
 * @property {Badge[]} badges
 */

const DAY_MS = 86_400_000;

/** The local date, in days since 1970. */
export const today = () => Math.floor((Date.now() - new Date().getTimezoneOffset() * 60_000) / DAY_MS);

/** @type {(progress: Progress, day: number) => Progress} As it stands on a later day, if nothing has been solved since. */
export function onDay(progress, day) {
  if (day === progress.day) return progress;
  const streak = day === progress.day + 1 && progress.isDailySolved ? progress.streak : 0;
  return { ...progress, day, streak, isDailySolved: false };
}
