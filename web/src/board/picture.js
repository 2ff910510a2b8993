/** All that the board is told. The canvas and the accessible grid both work from it. */
/** @import { Shape } from "./geometry.js" */

/**
 * @typedef {object} Picture
 * @property {Shape} shape
 * @property {string} pieces A letter for each square: "." if empty, "r" or "w" for a man, a capital for a king.
 * @property {string[]} labels Each square's name, or none at all.
 * @property {number[]} trail The path of the last move.
 * @property {number[]} taken Where the last move took pieces.
 * @property {number[]} movable
 * @property {boolean} urgent Whether the movable pieces have to jump.
 * @property {number[]} picked The squares picked so far. The piece stands on the last.
 * @property {number[]} targets
 * @property {number[]} jumped Pieces that the move being entered has passed over.
 * @property {number[][]} arrows
 */

/**
 * A move to act out. The picture already shows the position after it.
 * @typedef {{move: {path: number[], captures: number[], crowns: boolean}, before: {board: string}}} ShownMove
 */

/** @type {(shape: Shape) => Picture} */
export const emptyPicture = (shape) => ({
  shape,
  pieces: ".".repeat(shape.cells.length),
  labels: [],
  trail: [],
  taken: [],
  movable: [],
  urgent: false,
  picked: [],
  targets: [],
  jumped: [],
  arrows: [],
});
