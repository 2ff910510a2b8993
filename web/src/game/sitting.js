/** Making and reading a Sitting. */
/** @import { Game, Setup, Side, Sitting, View } from "./types.js" */
import { buildInfo } from "../build-info.js";

export const HUMAN = "human";
/** Someone far away, who plays by link. */
export const FRIEND = "friend";

/** @type {(side: Side) => Side} */
export const otherSide = (side) => (side === "red" ? "white" : "red");

/**
 * @param {Setup} setup
 * @param {string | null} fen A game from a set position is practice, and is not counted.
 * @returns {Sitting}
 */
export function newSitting({ opponent, side, mustCapture, ballot }, fen) {
  const { game, view } = buildInfo.opening;
  const [seed, ...noise] = crypto.getRandomValues(new Uint32Array(3));
  // The two ends of a game by link share an id, and may share a browser too.
  const id = noise.map((number) => number.toString(36)).join("") + (opponent === FRIEND ? `-${side}` : "");
  const players = side === "red" ? { red: HUMAN, white: opponent } : { red: opponent, white: HUMAN };
  const rules = { ...game.rules, mustCapture: mustCapture || !allowsHouseRule(opponent) };
  return {
    game: { ...game, id, seed, start: fen ?? game.start, players, rules, ...(fen === null && ballot && { ballot }) },
    view: fen === null && !ballot ? view : null,
    pending: null,
    counted: fen === null && isLevel(opponent) && rules.mustCapture,
  };
}

/**
 * @param {Game} game
 * @returns {Setup} With two players on one device, `side` is Red.
 */
export function setupOf({ players, rules, ballot }) {
  const side = players.red === HUMAN ? "red" : "white";
  return { side, opponent: players[otherSide(side)], mustCapture: rules.mustCapture, ballot };
}

/** @param {Game} game How many of its moves come from a ballot. */
export function dealtPlies(game) {
  return game.ballot ? 3 : 0;
}

/** @param {Game} game Whether a friend's offer of a draw stands. */
export function isOfferedDraw(game) {
  return Boolean(game.drawOffer) && game.drawOffer !== setupOf(game).side;
}

/** @param {string} player */
export function isLevel(player) {
  return player !== HUMAN && player !== FRIEND;
}

/** @param {string} opponent */
export function allowsHouseRule(opponent) {
  return !isLevel(opponent) || buildInfo.opening.houseRuleLevels.includes(opponent);
}

/**
 * Whether leaving now would lose something that the player has done. A ballot or the computer's first move is none.
 * @param {Sitting} sitting
 */
export function isUnderWay({ game, view, pending }) {
  const played = game.moves.length - dealtPlies(game) - (isLevel(game.players[game.ballot ? "white" : "red"]) ? 1 : 0);
  return (pending !== null || played > 0) && !view?.outcome;
}

/** @param {Sitting} sitting With the one that Python has not yet seen. */
export function movesMade({ game, pending }) {
  return pending === null ? game.moves : [...game.moves, pending];
}

/** @param {Sitting} sitting Whether the game may be over, once Python has seen what the player has done. */
export function awaitsVerdict({ view, pending, queued = [] }) {
  const isLastMove = view?.moves.some(({ text, ends }) => ends && text === pending);
  return isLastMove || queued.some((action) => action !== "undo" && action !== "redo");
}

/** @param {Sitting} sitting */
export function canUndo({ view, pending }) {
  return Boolean(view?.canUndo) || pending !== null;
}

/** @param {Sitting} sitting */
export function canRedo({ view, pending }) {
  return Boolean(view?.canRedo) && pending === null;
}

/**
 * How a finished game went for the player: with two on one device, for Red.
 * @param {Game} game
 * @param {Side | null} winner
 */
export function resultOf(game, winner) {
  if (winner === null) return "draw";
  return winner === setupOf(game).side ? "win" : "loss";
}

/**
 * @param {Game} game
 * @param {View} view
 */
export function phaseOf(game, view) {
  if (view.outcome) return "over";
  return game.players[view.turn] === HUMAN ? "human" : "computer";
}
