/** @import { App } from "./app.js" */
import { Refusal } from "../runtime/engine.js";

/** Python refuses far shorter texts, and says why. Cutting one here keeps its request small enough to be read. */
export const LONGEST_TEXT = 10_001;

/**
 * Asks Python something that changes nothing. Any change to the game stops the request, so no answer is ever stale.
 * @param {App} app
 * @param {object} request
 * @param {(reason: string) => void} [onRefusal]
 * @returns {Promise<any>} The answer, or null if there is none.
 */
export async function inquire(app, request, onRefusal = (reason) => app.notify(reason)) {
  try {
    return await app.engine.ask({ game: app.stage.game, ...request });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.code !== "stopped") onRefusal(error.message);
    return null;
  }
}

/**
 * Waits until Python has answered all that the player has done. Requests are answered in order.
 * @param {App} app
 * @param {(reason: string) => void} [onRefusal]
 * @returns {Promise<boolean>} False if the player has gone on to something else.
 */
export async function caughtUp(app, onRefusal) {
  do {
    if (!(await inquire(app, { type: "view" }, onRefusal))) return false;
  } while (app.session.isBusy);
  return true;
}
