/** The squares' names, each in its top-left corner. Lengths are in squares. */
/** @import { Pen } from "./pen.js" */
/** @import { Picture } from "./picture.js" */
import { centreOf } from "./geometry.js";

const MARGIN = 0.02;
/** The most that a label takes of its square, for each unit of its font's size. It is squeezed to this in a wide font. */
const [WIDTH, HEIGHT] = [1.1, 0.78];

/** @param {number} cell A square's width in CSS pixels. The cap keeps the pieces from shrinking much. */
const sizeFor = (cell) => Math.min(15 / cell, Math.max(9 / cell, 0.21), 0.25);

/** @type {(cell: number, isSquare: boolean) => number} How far a piece can reach from the centre, and not touch a label. */
export function roomBesideLabel(cell, isSquare) {
  const [across, down] = [WIDTH, HEIGHT].map((part) => 0.5 - MARGIN - part * sizeFor(cell));
  return isSquare ? down : Math.hypot(across, down);
}

/** @type {(pen: Pen, picture: Picture, pixels: number) => void} For squares so many pixels wide. */
export function drawLabels(pen, { shape, labels }, pixels) {
  const size = sizeFor(pixels / devicePixelRatio) * pixels;
  pen.font = `600 ${size}px system-ui, sans-serif`;
  pen.lineJoin = "round";
  pen.lineWidth = size / 5;
  pen.strokeStyle = "rgb(0 0 0 / 55%)";
  pen.fillStyle = "#fff";
  for (const [index, label] of labels.entries()) {
    const { x, y } = centreOf(shape, index + 1);
    const [left, top] = [x, y].map((middle) => (middle - 0.5 + MARGIN) * pixels);
    pen.strokeText(label, left, top + HEIGHT * size, WIDTH * size);
    pen.fillText(label, left, top + HEIGHT * size, WIDTH * size);
  }
}
