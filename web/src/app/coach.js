/** The ways into the coach, whose script is fetched when one of them is first taken. */
/** @import { Moment } from "../game/session.js" */
/** @import { Game, LegalMove, Side } from "../game/types.js" */
/** @import { App } from "./app.js" */
import { fragment } from "../address.js";
import { isCovered } from "../dom.js";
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
 * @property {() => void} flip
 * @property {() => string} paint Gives the status line.
 * @property {() => void} close
 */

/**
 * @typedef {object} Demands
 * @property {Record<string, () => unknown>} [shortcuts]
 * @property {(square: number) => unknown} [onSquare]
 * @property {boolean} [namesSquares]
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
  room?.enter(activity, options);
}

/** @param {App} app The address may name an activity, and a game file may be dropped or pasted. */
export function leadToCoach(app) {
  const follow = () => {
    const activity = fragment("coach");
    if (activity !== null) visitCoach(app, activity, Object.fromEntries(new URLSearchParams(location.hash.slice(1))));
  };
  window.addEventListener("hashchange", follow);
  follow();

  /**
   * @param {Event} event
   * @param {Blob | undefined} file
   */
  function open(event, file) {
    if (!file?.size && !(file instanceof File)) return;
    event.preventDefault();
    if (!app.session.paused) visitCoach(app, "files", { file });
  }
  window.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  window.addEventListener("drop", (event) => open(event, event.dataTransfer?.files[0]));
  window.addEventListener("paste", (event) => {
    const { clipboardData: data } = event;
    if (!data || isCovered() || document.activeElement?.matches("input, textarea")) return;
    open(event, data.files[0] ?? new Blob([data.getData("text")]));
  });
}
