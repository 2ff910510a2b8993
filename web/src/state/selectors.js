/** What follows from the state. */
/** @import { Move, Scene, Shape, Side, Text, Variant, View } from "../game/types.js" */
/** @import { Settings } from "../storage/settings.js" */
/** @import { State } from "./state.js" */

import { buildInfo } from "../build-info.js";
import { replyIn } from "../game/first-replies.js";
import { HUMAN, isAwaitingAnswer, isOfferedDraw, otherSide, pendingMove, setupOf } from "../game/stored-game.js";
import { variantNamed } from "../game/variants.js";
import { DEFAULTS } from "../storage/kinds.js";

/** @typedef {(text: Text) => string} Say */

/**
 * What is on the board. In the phase "human" a move can be entered; "computer" is any wait.
 * @typedef {{phase: "human" | "over", scene: View, lastMove: Move | null}
 *   | {phase: "computer", scene: Scene | null, lastMove: Move | null}} BoardState
 */

/** @param {State} state */
export const shownGame = (state) => state.games[state.shown];

/** @param {State} state To the relay, if the game on the board has one. */
export const lineOf = (state) => (state.line?.secret === shownGame(state).live?.secret ? state.line : null);

/** @param {State} state Whether Python has applied all that the players have sent. */
export const isUpToDate = (state) =>
  state.isChecked && shownGame(state).events.length === 0 && !isAwaitingAnswer(shownGame(state).game);

/** @param {State} state Whether the game has the board. It is empty while Python reads a friend's link from the address. */
export const isInGame = ({ coach, link }) => !coach && (!link || Boolean(link.isPasted));

/** @param {State} state The view after the computer's reply, if that is due and the build has shipped it. */
export const firstReplyOf = (state) =>
  state.isChecked || !isInGame(state) ? undefined : replyIn(state.firstReplies, shownGame(state));

/** @param {State} state Whether the player's own game is waiting behind the one on the board. */
export const isOwnGameWaiting = ({ place }) => place.fen !== null || place.linkGame !== null;

/** @param {State} state Whether a friend's offer waits for the player's answer. */
export function hasDrawOffer(state) {
  const { game, view, events } = shownGame(state);
  return Boolean(isInGame(state) && view && events.length === 0 && isOfferedDraw(game));
}

/** @param {State} state Whether a dialog lies over the board. */
export const isCovered = (state) => Boolean(state.laterViews && (state.dialog ?? state.question));

/** @type {(state: State) => BoardState} */
export function boardOf(state) {
  const { coach, animations } = state;
  if (animations.length > 0) return { phase: "computer", scene: animations[0].after, lastMove: null };
  if (coach?.played) return { phase: "computer", scene: coach.played.after, lastMove: coach.played.move };
  if (coach) return atRest(coach.screen?.view, coach.screen?.board === "play" && coach.events.length === 0);
  if (!isInGame(state)) return atRest(null, false);

  const stored = shownGame(state);
  const { game, view, events } = stored;
  const move = pendingMove(stored);
  if (state.lookingBack) {
    const { scene = move?.after ?? view, lastMove = null } = state.lookingBack.shown ?? {};
    return { phase: "computer", scene, lastMove };
  }
  if (move) return { phase: "computer", scene: move.after, lastMove: move };
  if (events.length > 0) return { phase: "computer", scene: view, lastMove: view?.lastMove ?? null };
  return atRest(
    view,
    view !== null && !stored.live?.isWaiting && game.players[view.turn] === HUMAN && !isAwaitingAnswer(game),
  );
}

/** @type {(scene: Scene | View | null | undefined, takesMove: boolean) => BoardState} */
function atRest(scene, takesMove) {
  if (!scene || !("moves" in scene)) return { phase: "computer", scene: scene ?? null, lastMove: null };
  if (scene.outcome) return { phase: "over", scene, lastMove: scene.lastMove };
  return { phase: takesMove ? "human" : "computer", scene, lastMove: scene.lastMove };
}

/** @param {State} state The position as the plates tell it, which changes only when a move has been shown. */
export const restingScene = (state) => state.animations[0]?.before ?? boardOf(state).scene;

/** @param {State} state The rule set of what is on the board. */
export const shownVariant = (state) =>
  variantNamed(state.coach?.screen?.view?.variant ?? shownGame(state).game.variant);

/** @type {(state: State) => Shape} */
export const shapeOf = (state) => shownVariant(state).view.shape;

/** @param {State} state Whether the board turns to face each of two players. */
export const isTurning = (state) =>
  !state.coach && setupOf(shownGame(state).game).opponent === HUMAN && settingsOf(state).turning;

/** @type {(state: State) => Side} The side at the bottom of the screen. */
export function bottomOf(state) {
  const { game, view, flipped } = shownGame(state);
  const own = state.coach ? (state.coach.screen?.bottom ?? shownVariant(state).view.turn) : setupOf(game).side;
  const near = (isTurning(state) && (state.lookingBack ? view : restingScene(state))?.turn) || own;
  return (state.coach ? state.coach.flipped : flipped) ? otherSide(near) : near;
}

/** @type {(state: State) => Settings} Those in force: a theme, the system and a portal have their say too. */
export function settingsOf({ settings, defaultTheme, needsContrast, muted, coach }) {
  const chosen = Object.keys(buildInfo.themes).find((name) => name === settings.theme);
  const theme = defaultTheme ?? chosen ?? (needsContrast ? "contrast" : DEFAULTS.theme);
  // The Timex theme shows the field for typed moves by default, but not in the coach, which needs the space.
  const inForce = { ...DEFAULTS, ...(theme === "timex" && { labels: "timex", typing: !coach }), ...settings };
  return { ...inForce, theme, sound: inForce.sound && !muted };
}

/** @param {State} state */
export const isTimex = (state) => settingsOf(state).theme === "timex";

/** @param {State} state The style of the labels on the board. To type squares, or to read of them, a player needs some. */
export function labelStyleOf(state) {
  const { labels, typing } = settingsOf(state);
  const isNaming = state.coach ? state.coach.screen?.namesSquares : state.advice?.path.length;
  return labels === "off" && (typing || isNaming) ? shownVariant(state).notation : labels;
}

/** @type {(state: State, bottom?: Side, variant?: Variant) => Say} Gives a sentence its squares' names. */
export function sayOf(state, bottom = bottomOf(state), { notation, letters, timex } = shownVariant(state)) {
  const { labels } = settingsOf(state);
  const fixed = labels === "timex" && (bottom === "white" ? timex : [...timex].reverse());
  const names = fixed || ((labels === "off" ? notation : labels) === "letters" && letters);
  const nameOf = (/** @type {string | number} */ part) => (names && typeof part === "number" ? names[part - 1] : part);
  return (text) => (typeof text === "string" ? text : text.map(nameOf).join(""));
}
