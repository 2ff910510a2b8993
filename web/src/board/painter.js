/** @import { Artwork } from "./artwork.js" */
/** @import { Point, Shape } from "./geometry.js" */
/** @import { Sprite } from "./motion.js" */
/** @import { Picture } from "./picture.js" */
import { drawArtwork } from "./artwork.js";
import { drawingOf } from "./drawings.js";
import { centreOf } from "./geometry.js";
import { drawLabels, roomBesideLabel } from "./labels.js";
import { JUMPED_ALPHA } from "./motion.js";
import { readPalette } from "./palette.js";
import { penOf } from "./pen.js";

/**
 * What is off its square in this frame.
 * @typedef {{lifted: number[], sprites: Sprite[], bursts: (Point & {progress: number})[]}} InFlight
 */

/** @type {InFlight} */
const AT_REST = { lifted: [], sprites: [], bursts: [] };

/** Paints pictures on one canvas, at one size and in the theme that was in force when it was made. */
export class Painter {
  #pen;
  #cell;
  #palette;
  #drawing;
  /** Of every piece. On a small board they give way to the labels. */
  #scale = 1;
  /** @type {Artwork} */
  #artwork;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {number} pixels
   * @param {Shape} shape
   * @param {Element} [themed] Where the theme is read.
   */
  constructor(canvas, pixels, shape, themed = canvas) {
    this.#palette = readPalette(themed);
    this.#drawing = drawingOf(this.#palette);
    canvas.width = canvas.height = pixels;
    this.#pen = penOf(canvas);
    this.#cell = pixels / shape.size;
    this.#artwork = drawArtwork(pixels, shape, this.#palette, this.#drawing);
  }

  /**
   * @param {Picture} picture
   * @param {InFlight} [inFlight]
   */
  paint(picture, { lifted, sprites, bursts } = AT_REST) {
    const pen = this.#pen;
    pen.drawImage(this.#artwork.board, 0, 0);
    const centre = (/** @type {number} */ square) => centreOf(picture.shape, square);
    this.#inSquares(() => this.#drawing.underPieces(pen, picture, this.#palette, centre));
    drawLabels(pen, picture, this.#cell);
    const { reach, isSquare = false } = this.#drawing;
    const room = picture.labels.length > 0 ? roomBesideLabel(this.#cell / devicePixelRatio, isSquare) : reach;
    this.#scale = Math.min(1, room / reach);
    for (const [index, piece] of [...picture.pieces].entries()) {
      const square = index + 1;
      const alpha = picture.jumped.includes(square) ? JUMPED_ALPHA : 1;
      if (piece !== "." && !lifted.includes(square)) this.#stamp({ ...centre(square), piece, alpha });
    }
    for (const sprite of sprites) this.#stamp(sprite);
    this.#inSquares(() => {
      for (const path of picture.arrows) this.#drawing.arrow(pen, path.map(centre), this.#palette);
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
    const size = image.width * scale * this.#scale;
    const [left, top] = [x, y].map((middle) => Math.round(middle * this.#cell - size / 2));
    this.#pen.drawImage(image, left, top, size, size);
  }
}
