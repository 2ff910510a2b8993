/** The clocks of a timed game. */
/** @import { Side, Turn } from "../../game/types.js" */
/** @import { State } from "../state.js" */
import { timeLeft } from "../../game/clock.js";
import { describeTime } from "../../game/clock-words.js";
import { sideName } from "../../game/names.js";
import { HUMAN, otherSide, setupOf } from "../../game/stored-game.js";
import { variantOf } from "../../game/variants.js";
import { tr } from "../../language.js";
import { withGame, withSpeech } from "../changes.js";
import { shownGame } from "../selectors.js";
import { dueTurn } from "../turn.js";

/** @type {(state: State) => State} */
export const timeTurn = (state) => withGame(state, { turn: dueTurn(state, Date.now()) });

/** @type {(state: State, changed: {id: string, turn: Turn}) => State} */
export const turnChanged = (state, { id, turn }) => withGame(state, { turn }, id);

/** @type {(state: State, side: Side) => State} */
export const timeRanLow = (state, side) => withSpeech(state, describeLeft(state, side));

/** @type {(state: State) => State} */
export function readClocks(state) {
  const { game } = shownGame(state);
  if (!game.clock) return withSpeech(state, tr("This game has no clock."));
  const { side } = setupOf(game);
  return withSpeech(state, `${describeLeft(state, side)} ${describeLeft(state, otherSide(side))}`);
}

/** @type {(state: State, side: Side) => string} */
function describeLeft(state, side) {
  const stored = shownGame(state);
  const { game } = stored;
  const left = timeLeft(stored, side, Date.now());
  if (left === undefined) return tr("Loading…");
  const time = describeTime(left);
  if (game.players[side] === HUMAN && setupOf(game).opponent !== HUMAN) return tr("You have {time} left.", { time });
  return tr("{side} has {time} left.", { side: sideName(variantOf(game), side), time });
}
