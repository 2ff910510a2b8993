/** The canvas always has Red's squares at the bottom. To turn the board, each square is drawn in its opposite's place. */
/** @import { Picture } from "./picture.js" */

/** @typedef {(square: number) => number} Placing From a square to its place, and equally back again. */

/** @type {Record<import("../game/types.js").Side, Placing>} By the side at the bottom. */
export const PLACINGS = { red: (square) => square, white: (square) => 33 - square };

/**
 * @param {Picture} picture
 * @param {Placing} place
 * @returns {Picture}
 */
export function placed(picture, place) {
  const { pieces, urgent, arrows, ...lists } = picture;
  const moved = Object.fromEntries(Object.entries(lists).map(([name, squares]) => [name, squares.map(place)]));
  return {
    .../** @type {typeof lists} */ (moved),
    pieces: [...pieces].map((_, index) => pieces[place(index + 1) - 1]).join(""),
    urgent,
    arrows: arrows.map((path) => path.map(place)),
  };
}
