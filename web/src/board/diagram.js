import { SQUARES } from "./geometry.js";
import { Painter } from "./painter.js";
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
  new Painter(canvas).paint({ ...BARE, pieces: pieces.join(""), arrows });
}
