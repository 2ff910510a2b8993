/** After a loss to the computer, asks Python where the game turned, and keeps the mistakes that it finds. */
/** @import { StoredGame } from "../../game/types.js" */
/** @import { State } from "../state.js" */
import { lossOf } from "../../game/loss.js";
import { storage } from "../../storage/storage.js";
import { readTabCache, writeTabCache } from "../../storage/tab-cache.js";
import { task } from "../follow.js";
import { shownGame } from "../selectors.js";
import { dispatch } from "../store.js";
import { askPython } from "./python.js";

const CACHE = "turning-point";

/** @param {State} state The look goes on behind a rematch, whose own requests come first, so that its mistakes are kept. */
const lostGame = (state) => (lossOf(shownGame(state)) ? shownGame(state) : state.ended);

const look = task(
  (state) => !state.coach && lossOf(lostGame(state)),
  (state, signal, loss) => {
    const { game } = /** @type {StoredGame} */ (lostGame(state));
    return askPython(
      { type: "afterLoss", background: true, game, now: Date.now(), cache: readTabCache(CACHE) },
      signal,
      ({ text, fault, cache, mistakes }) => {
        writeTabCache(CACHE, cache);
        for (const [id, mistake] of Object.entries(mistakes)) {
          if (!storage.has(`mistake:${id}`)) storage.write(`mistake:${id}`, mistake);
        }
        dispatch("updateFacts", { turningPoint: { loss, text, fault } });
      },
      ({ message }) => dispatch("updateFacts", { turningPoint: { loss, text: message, fault: null } }),
    );
  },
);

export const effects = [look];
