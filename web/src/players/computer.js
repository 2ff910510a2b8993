/** The computer. Python decides what it sends; the page decides when. */
/** @import { GameEvent, Side } from "../game/types.js" */
/** @import { State } from "../state/state.js" */
import { isLevel, isOver, movesMade, otherSide, sideToMove } from "../game/stored-game.js";
import { askPython, setGameAside } from "../state/effects/python.js";
import { sleep, task } from "../state/follow.js";
import { firstReplyOf, isInGame, shownGame } from "../state/selectors.js";
import { dispatch, getState, until } from "../state/store.js";

/** From the player's move to the computer's. Any quicker feels like being snapped at. */
const PAUSE_MS = 450;
/** With less than this on its clock, the computer cannot afford the pause. */
const HURRY_MS = 20_000;

/** @param {State} state The side whose word is awaited, counting a move that Python has not yet seen. */
function sideToAct(state) {
  const stored = shownGame(state);
  const { game, events } = stored;
  if (isOver(stored) || events.some(({ type }) => type !== "move")) return undefined;
  if (game.drawOffer) return otherSide(game.drawOffer);
  return isInGame(state) ? sideToMove(stored) : undefined;
}

/** @param {State} state A move waits for this, or an undo or a resignation would act on one that was never seen. */
const canShowMove = (state) => state.animations.length === 0 && !state.paused;

const playFirstReplies = task(firstReplyOf, async (_, signal) => {
  await sleep(PAUSE_MS, signal);
  await until(canShowMove, signal);
  dispatch("playFirstReply");
});

const decide = task(
  (state) => {
    const stored = shownGame(state);
    const side = sideToAct(state);
    const turn = [state.shown, state.timesOpened, movesMade(stored).length, stored.game.drawOffer];
    return side && isLevel(stored.game.players[side]) && [side, ...turn];
  },
  async (state, signal, [side]) => {
    const { game, view } = shownGame(state);
    const isAnswering = game.drawOffer !== null;
    const isHurried = view?.clock && view.clock.left[/** @type {Side} */ (side)] < HURRY_MS;
    const pause = sleep(isAnswering || isHurried ? 0 : PAUSE_MS, signal).catch(() => {});
    await until((now) => now.isChecked && shownGame(now).events.length === 0, signal);
    // Its time runs from now, also if it has to think again after a reload or an offer of a draw.
    if (game.clock && !isAnswering) dispatch("beginTurn", Date.now());

    /** @param {{event: GameEvent}} decision */
    const sendInTime = async ({ event }) => {
      await pause;
      await until((now) => isAnswering || canShowMove(now), signal);
      dispatch("send", event);
    };
    const request = { type: "decide", game: shownGame(getState()).game, side };
    await askPython(request, signal, sendInTime, setGameAside(state));
  },
);

export const computer = [playFirstReplies, decide];
