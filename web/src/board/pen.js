/** Strokes that several drawings share. */

/** @typedef {CanvasRenderingContext2D} Pen */

export const TURN = 2 * Math.PI;

/** @param {HTMLCanvasElement} canvas */
export function penOf(canvas) {
  return /** @type {Pen} */ (canvas.getContext("2d"));
}

/**
 * The width on the screen, in the screen's own pixels.
 * @param {HTMLCanvasElement} canvas
 */
export function pixelsAcross(canvas) {
  return Math.round(Number.parseFloat(getComputedStyle(canvas).width) * devicePixelRatio);
}

/**
 * Draws once on a square canvas, to be copied many times.
 * @param {number} pixels
 * @param {(pen: Pen) => void} draw
 */
export function drawn(pixels, draw) {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = Math.max(1, pixels);
  draw(penOf(canvas));
  return canvas;
}

/**
 * @param {Pen} pen
 * @param {{x: number, y: number}} centre
 * @param {number} radius
 * @param {string | CanvasGradient} colour
 */
export function disc(pen, { x, y }, radius, colour) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
  pen.fillStyle = colour;
  pen.fill();
}

/**
 * @param {Pen} pen
 * @param {{x: number, y: number}} centre
 * @param {number} radius
 * @param {string | CanvasGradient} colour
 * @param {number} width
 */
export function ring(pen, { x, y }, radius, colour, width) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

/**
 * @param {CanvasGradient} gradient
 * @param {string[]} colours Spread evenly along it.
 */
export function blend(gradient, ...colours) {
  for (const [index, colour] of colours.entries()) gradient.addColorStop(index / (colours.length - 1), colour);
  return gradient;
}
