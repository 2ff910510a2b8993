/** A finished game in a quarter of the room, so that thousands fit. */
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

/** A square is one digit in base 36, from 1 to w, so "11-15" is "bf" and "9x18x27" is "9xixr". */
const MOVE = /[1-9a-w](?:(?:x[1-9a-w])+|[1-9a-w])/g;

/** @param {Game} game */
export function packGame({ id: _, moves, ...rest }) {
  const unusual = Object.entries(rest).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(Reflect.get(USUAL, name)),
  );
  return { game: { ...Object.fromEntries(unusual), moves: moves.map(packMove).join("") } };
}

/**
 * @param {any} value
 * @param {string} id
 * @returns {Game}
 */
export function unpackGame({ game }, id) {
  return { ...USUAL, ...game, id, moves: (game.moves.match(MOVE) ?? []).map(unpackMove) };
}

/** @param {any} value Whether unpacking would skip none of its moves' text. */
export function isWhole({ game }) {
  return game.moves.replace(MOVE, "") === "";
}

/** @param {string} move */
function packMove(move) {
  return move.replace(/\d+/g, (square) => Number(square).toString(36)).replace("-", "");
}

/** @param {string} packed */
function unpackMove(packed) {
  const squares = [...packed.replaceAll("x", "")].map((digit) => Number.parseInt(digit, 36));
  return squares.join(packed.includes("x") ? "x" : "-");
}
