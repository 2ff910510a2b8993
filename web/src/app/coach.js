/** The ways into the coach, whose script is fetched when one of them is first taken. */
/** @import { Room } from "../coach/room.js" */
/** @import { App } from "./app.js" */
import { fragment } from "../address.js";
import { isCovered } from "../dom.js";
import * as kit from "../kit.js";
import { loadCoach } from "../runtime/coach-script.js";
import { closeDialogs } from "../ui/dialog.js";
import { words } from "../words.js";

/** @type {Promise<Room> | null} */
let loading = null;

/**
 * @param {App} app
 * @returns {Promise<Room | null>} Null if it did not arrive, which the player is told.
 */
export async function fetchCoach(app) {
  loading ??= loadCoach(kit).then(({ furnish }) => furnish(app));
  try {
    return await loading;
  } catch {
    loading = null;
    app.notify(words.coach.failed);
    return null;
  }
}

/**
 * @param {App} app
 * @param {string} activity
 * @param {object} [options]
 */
export async function visitCoach(app, activity, options) {
  closeDialogs();
  if (!loading) app.notify(words.coach.loading);
  (await fetchCoach(app))?.enter(activity, options);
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
