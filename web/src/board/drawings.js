/** The ways to draw pieces and marks. A theme names one in `--drawing`. */
/** @import { Side } from "../game/types.js" */
/** @import { Point } from "./geometry.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Picture } from "./picture.js" */
import { drawCarvedPiece, drawFlatPiece, drawShadow } from "./artwork.js";
import { drawArrow, drawBurst, drawUnderPieces } from "./marks.js";
import { PIXELS } from "./pixels.js";

/**
 * @typedef {object} Drawing
 * @property {(pen: Pen, palette: Palette, side: Side, isKing: boolean) => void} piece
 * @property {(pen: Pen) => void} [shadow]
 * @property {(pen: Pen, picture: Picture, palette: Palette) => void} underPieces
 * @property {(pen: Pen, path: number[], palette: Palette) => void} arrow
 * @property {(pen: Pen, burst: Point & {progress: number}, palette: Palette) => void} burst
 */

const MARKS = { underPieces: drawUnderPieces, arrow: drawArrow, burst: drawBurst };

/** @type {Record<string, Drawing | undefined>} */
const DRAWINGS = { flat: { ...MARKS, piece: drawFlatPiece }, pixels: PIXELS };

/** @type {Drawing} */
const CARVED = { ...MARKS, piece: drawCarvedPiece, shadow: drawShadow };

/** @param {Palette} palette */
export function drawingOf(palette) {
  return DRAWINGS[palette.drawing] ?? CARVED;
}
