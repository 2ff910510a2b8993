/** The ways into the coach, whose script is fetched when one of them is first taken. */
/** @import { Moment } from "../game/session.js" */
/** @import { Game, LegalMove, Side } from "../game/types.js" */
/** @import { App } from "./app.js" */
import { fragment, stepAside } from "../address.js";
import * as kit from "../kit.js";
import { loadCoach } from "../runtime/coach-script.js";
import { closeDialogs } from "../ui/dialog.js";
import { words } from "../words.js";

/**
 * What the page needs of whatever borrows the board. `Room`, in the coach's script, is one.
 * @typedef {object} Borrower
 * @property {Moment} moment
 * @property {Game} game
 * @property {Side} bottom
 * @property {number[][]} arrows
 * @property {Demands | null} activity
 * @property {(name: string, options?: object) => void} enter
 * @property {(move: LegalMove) => void} play
 * @property {() => void} goBack
 * @property {() => string} paint Gives the status line.
 * @property {() => void} close
 */

/**
 * @typedef {object} Demands
 * @property {Record<string, () => unknown>} [shortcuts]
 * @property {(square: number) => unknown} [onSquare]
 * @property {boolean} [namesSquares]
 * @property {string} [readout]
 * @property {() => unknown} [back]
 */

/** @type {Promise<Borrower> | null} */
let loading = null;

/**
 * @param {App} app
 * @param {string} activity
 * @param {object} [options]
 */
export async function visitCoach(app, activity, options) {
  closeDialogs();
  if (!loading) app.notify(words.coach.loading);
  loading ??= loadCoach(kit).then(({ furnish }) => furnish(app));
  const room = await loading.catch(() => {
    loading = null;
    app.notify(words.coach.failed);
  });
  if (room && fragment("coach") === null) stepAside();
  room?.enter(activity, options);
}

/** @param {App} app The address may name an activity, and the browser's Back leads out of one. */
export function followCoachLinks(app) {
  const follow = () => {
    const activity = fragment("coach");
    if (activity !== null) visitCoach(app, activity, new URLSearchParams(location.hash.slice(1)));
  };
  window.addEventListener("hashchange", ({ newURL }) => newURL === location.href && follow());
  window.addEventListener("popstate", () => {
    const back = app.room?.activity?.back;
    if (!back || fragment("coach") !== null || fragment("g") !== null) return;
    closeDialogs();
    stepAside();
    app.room?.goBack();
  });
  follow();
}
