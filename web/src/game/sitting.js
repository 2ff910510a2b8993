/** Making and reading a Sitting. */
/** @import { Game, Side, Sitting, View } from "./types.js" */
import { buildInfo } from "../build-info.js";

export const HUMAN = "human";

/**
 * @param {string} level
 * @param {string | null} fen A game from a set position is practice, and is not counted.
 * @returns {Sitting}
 */
export function newSitting(level, fen) {
  const { game, view } = buildInfo.opening;
  const [seed, ...noise] = crypto.getRandomValues(new Uint32Array(3));
  const id = noise.map((number) => number.toString(36)).join("");
  return {
    game: { ...game, id, seed, start: fen ?? game.start, players: { red: HUMAN, white: level } },
    view: fen === null ? view : null,
    pending: null,
    counted: fen === null,
  };
}

/** @param {Game} game */
export function levelOf(game) {
  return game.players.white;
}

/**
 * Whether leaving now would lose something that the player has done.
 * @param {Sitting} sitting
 */
export function isUnderWay({ game, view, pending }) {
  return (pending !== null || game.moves.length > 0) && !view?.outcome;
}

/**
 * How a finished game went for the player.
 * @param {Game} game
 * @param {Side | null} winner
 */
export function resultOf(game, winner) {
  if (winner === null) return "draw";
  return game.players[winner] === HUMAN ? "win" : "loss";
}

/**
 * @param {Game} game
 * @param {View} view
 */
export function phaseOf(game, view) {
  if (view.outcome) return "over";
  return game.players[view.turn] === HUMAN ? "human" : "computer";
}
