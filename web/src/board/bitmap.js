/** Pictures written as rows of text, in which "#" is a lit dot. */
/** @import { Pen } from "./pen.js" */

/** @typedef {readonly string[]} Bitmap */

/**
 * Every edge falls on a whole pixel of the canvas, whatever the pen's scale, so that the dots are crisp.
 * @param {Pen} pen
 * @param {Bitmap} bitmap
 * @param {{x: number, y: number}} centre
 * @param {number} dot The width of one.
 * @param {string} colour
 */
export function plot(pen, bitmap, { x, y }, dot, colour) {
  const { a: scale, e: left, f: top } = pen.getTransform();
  const across = (/** @type {number} */ column) =>
    Math.round(left + scale * (x + (column - bitmap[0].length / 2) * dot));
  const down = (/** @type {number} */ row) => Math.round(top + scale * (y + (row - bitmap.length / 2) * dot));
  pen.save();
  pen.resetTransform();
  pen.fillStyle = colour;
  for (const [row, dots] of bitmap.entries()) {
    for (const { 0: run, index = 0 } of dots.matchAll(/#+/g)) {
      pen.fillRect(across(index), down(row), across(index + run.length) - across(index), down(row + 1) - down(row));
    }
  }
  pen.restore();
}
