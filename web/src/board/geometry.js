/** Where the squares are. Points are measured in squares from the board's top-left corner. */

/** @typedef {{x: number, y: number}} Point */

export const SIZE = 8;
export const SQUARES = Array.from({ length: 32 }, (_, index) => index + 1);

/**
 * Red is at the bottom, which puts square 4 in the bottom-left corner.
 * @param {number} square
 * @returns {Point}
 */
export function centreOf(square) {
  const row = Math.floor((square - 1) / 4);
  const column = 2 * ((square - 1) % 4) + ((row + 1) % 2);
  return { x: SIZE - column - 0.5, y: SIZE - row - 0.5 };
}

/**
 * @param {Point} point
 * @returns {number | null} Null on a light square, or off the board.
 */
export function squareAt({ x, y }) {
  const isUnder = (/** @type {Point} */ centre) => centre.x - 0.5 === Math.floor(x) && centre.y - 0.5 === Math.floor(y);
  return SQUARES.find((square) => isUnder(centreOf(square))) ?? null;
}

/**
 * @param {Point} a
 * @param {Point} b
 */
export function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
