/** A finished game in half the room, so that thousands fit. */
/** @import { Game } from "../game/types.js" */

/** The fields that are left out when they have these values. They belong to the format, and never change. */
const USUAL = {
  version: 1,
  rules: { drawPlies: 80, mustCapture: true },
  start: "B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12",
  helped: false,
  undone: [],
  ending: null,
  drawOffer: null,
};

/** @param {Game} game */
export function packGame({ id: _, moves, ...rest }) {
  const unusual = Object.entries(rest).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(Reflect.get(USUAL, name)),
  );
  return { game: { ...Object.fromEntries(unusual), moves: moves.join(" ") } };
}

/**
 * @param {any} value
 * @param {string} id
 * @returns {Game}
 */
export function unpackGame({ game }, id) {
  return { ...USUAL, ...game, id, moves: game.moves.match(/\S+/g) ?? [] };
}
