import { centreOf, SIZE, SQUARES } from "./geometry.js";
import { Painter } from "./painter.js";
import { penOf, pixelsAcross } from "./pen.js";
import { BARE } from "./picture.js";

/**
 * Paints the position in a canvas's attributes: `data-red`, `data-white` and `data-kings` list squares, and
 * `data-arrows` lists paths with commas between them.
 * @param {HTMLCanvasElement} canvas
 */
export function paintDiagram(canvas) {
  const squares = (text = "") => text.split(" ").filter(Boolean).map(Number);
  const [red, white, kings] = ["red", "white", "kings"].map((name) => squares(canvas.dataset[name]));
  const pieces = SQUARES.map((square) => {
    const man = red.includes(square) ? "r" : white.includes(square) ? "w" : ".";
    return kings.includes(square) ? man.toUpperCase() : man;
  });
  const arrows = (canvas.dataset.arrows ?? "").split(",").filter(Boolean).map(squares);

  const { left, top, across } = closeUp(arrows.length > 0 ? arrows.flat() : [...red, ...white]);
  const cell = Math.ceil(pixelsAcross(canvas) / across);
  const whole = document.createElement("canvas");
  new Painter(whole, cell * SIZE).paint({ ...BARE, pieces: pieces.join(""), arrows });
  canvas.width = canvas.height = cell * across;
  penOf(canvas).drawImage(whole, -left * cell, -top * cell);
}

/**
 * The part of the board around some squares, since a whole board is too small to read on a phone.
 * @param {number[]} squares
 */
function closeUp(squares) {
  const [xs, ys] = [squares.map((square) => centreOf(square).x), squares.map((square) => centreOf(square).y)];
  const span = (/** @type {number[]} */ values) => Math.max(...values) - Math.min(...values);
  const across = Math.min(SIZE, Math.max(span(xs), span(ys)) + 2);
  const start = (/** @type {number[]} */ values) =>
    Math.min(SIZE - across, Math.max(0, Math.round(Math.min(...values) + (span(values) - across) / 2)));
  return { left: start(xs), top: start(ys), across };
}
