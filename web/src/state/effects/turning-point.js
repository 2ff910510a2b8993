/** After a loss to the computer, asks Python where the game turned, and keeps the mistakes that it finds. */
/** @import { Game, StoredGame } from "../../game/types.js" */
/** @import { State } from "../state.js" */
import { lossOf } from "../../game/loss.js";
import { isLevel, otherSide, setupOf } from "../../game/stored-game.js";
import { storage } from "../../storage/storage.js";
import { readTabCache, writeTabCache } from "../../storage/tab-cache.js";
import { task, watch } from "../follow.js";
import { shownGame } from "../selectors.js";
import { dispatch } from "../store.js";
import { askPython } from "./python.js";

const CACHE = "turning-point";
/** In pieces. Any exchange leaves a side one behind for a moment. */
const FAR_BEHIND = 2;

/** @type {Promise<void> | null} It is never stopped, or a game that ended meanwhile would start the same work again. */
let earlyLook = null;

/** @param {Game} game */
const requestFor = (game) => ({
  type: "afterLoss",
  background: true,
  game,
  now: Date.now(),
  cache: readTabCache(CACHE),
});

/** @param {State} state The look goes on behind a rematch, whose own requests come first, so that its mistakes are kept. */
const lostGame = (state) => (lossOf(shownGame(state)) ? shownGame(state) : state.ended);

const look = task(
  (state) => !state.coach && lossOf(lostGame(state)),
  async (state, signal, loss) => {
    await earlyLook;
    const { game } = /** @type {StoredGame} */ (lostGame(state));
    return askPython(
      requestFor(game),
      signal,
      ({ text, fault, mark, cache, mistakes }) => {
        writeTabCache(CACHE, cache);
        for (const [id, mistake] of Object.entries(mistakes)) {
          if (!storage.has(`mistake:${id}`)) storage.write(`mistake:${id}`, mistake);
        }
        dispatch("updateFacts", { turningPoint: { loss, text, fault, mark } });
      },
      ({ message }) => dispatch("updateFacts", { turningPoint: { loss, text: message } }),
    );
  },
);

/** @param {State} state Whether the player is so far behind that the game has probably turned already. */
function isFarBehind(state) {
  const { game, view } = shownGame(state);
  const { side, opponent } = setupOf(game);
  if (!view || view.outcome || !isLevel(opponent) || !game.rules.mustCapture) return false;
  return view.captured[otherSide(side)].length - view.captured[side].length >= FAR_BEHIND;
}

/** Does most of the work while the game goes on, and shows nothing. It never makes the engine's data download. */
const lookEarly = watch(
  (state) => state.engine.knowledge.name === "ready" && isFarBehind(state) && state.shown,
  (isDue, state) => {
    if (!isDue || earlyLook) return;
    earlyLook = askPython(
      { ...requestFor(shownGame(state).game), isEarly: true },
      undefined,
      ({ cache }) => writeTabCache(CACHE, cache),
      () => writeTabCache(CACHE, null),
    ).finally(() => {
      earlyLook = null;
    });
  },
);

export const effects = [look, lookEarly];
