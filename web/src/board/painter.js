/** @import { Artwork } from "./artwork.js" */
/** @import { Point } from "./geometry.js" */
/** @import { Sprite } from "./motion.js" */
/** @import { Picture } from "./picture.js" */
import { drawArtwork } from "./artwork.js";
import { drawingOf } from "./drawings.js";
import { centreOf, SIZE, SQUARES } from "./geometry.js";
import { JUMPED_ALPHA } from "./motion.js";
import { readPalette } from "./palette.js";
import { penOf } from "./pen.js";

/**
 * What is off its square in this frame.
 * @typedef {{lifted: number[], sprites: Sprite[], bursts: (Point & {progress: number})[]}} Action
 */

/** @type {Action} */
const STILLNESS = { lifted: [], sprites: [], bursts: [] };

/** Paints pictures on one canvas, at one size and in the theme of the moment when the painter was made. */
export class Painter {
  #pen;
  #cell;
  #palette = readPalette();
  #drawing = drawingOf(this.#palette);
  /** @type {Artwork} */
  #artwork;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {number} pixels
   */
  constructor(canvas, pixels) {
    canvas.width = canvas.height = pixels;
    this.#pen = penOf(canvas);
    this.#cell = pixels / SIZE;
    this.#artwork = drawArtwork(pixels, this.#palette, this.#drawing);
  }

  /**
   * @param {Picture} picture
   * @param {Action} [action]
   */
  paint(picture, { lifted, sprites, bursts } = STILLNESS) {
    const pen = this.#pen;
    pen.drawImage(this.#artwork.board, 0, 0);
    this.#inSquares(() => this.#drawing.underPieces(pen, picture, this.#palette));
    for (const square of SQUARES) {
      const piece = picture.pieces[square - 1];
      const alpha = picture.jumped.includes(square) ? JUMPED_ALPHA : 1;
      if (piece !== "." && !lifted.includes(square)) this.#stamp({ ...centreOf(square), piece, alpha });
    }
    for (const sprite of sprites) this.#stamp(sprite);
    this.#inSquares(() => {
      for (const path of picture.arrows) this.#drawing.arrow(pen, path, this.#palette);
      for (const burst of bursts) this.#drawing.burst(pen, burst, this.#palette);
    });
  }

  /** @param {() => void} draw */
  #inSquares(draw) {
    this.#pen.scale(this.#cell, this.#cell);
    draw();
    this.#pen.resetTransform();
  }

  /** @param {Sprite} sprite */
  #stamp({ piece, x, y, lift = 0, scale = 1, alpha = 1 }) {
    this.#pen.globalAlpha = alpha * (1 - 0.4 * lift);
    this.#copy(this.#artwork.shadow, x + 0.01 + 0.05 * lift, y + 0.06 + 0.08 * lift, scale);
    this.#pen.globalAlpha = alpha;
    this.#copy(this.#artwork.pieces[piece], x, y - 0.22 * lift, scale + 0.2 * lift);
    this.#pen.globalAlpha = 1;
  }

  /**
   * A piece at rest lands on whole pixels, so it is never blurred.
   * @param {HTMLCanvasElement} image
   * @param {number} x
   * @param {number} y
   * @param {number} scale
   */
  #copy(image, x, y, scale) {
    const size = image.width * scale;
    this.#pen.drawImage(
      image,
      Math.round(x * this.#cell - size / 2),
      Math.round(y * this.#cell - size / 2),
      size,
      size,
    );
  }
}
