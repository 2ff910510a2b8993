/** The wood and the pieces, drawn once for each size and theme. Lengths are in squares. */
/** @import { Drawing } from "./drawings.js" */
/** @import { Shape } from "./geometry.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Pen } from "./pen.js" */
import { blend, disc, drawn, ring, TURN } from "./pen.js";

/** @typedef {{board: HTMLCanvasElement, shadow: HTMLCanvasElement, pieces: Record<string, HTMLCanvasElement>}} Artwork */

const RADIUS = 0.385;
const THICKNESS = 0.055;
const RIDGES = 36;
const GRAIN_LINES = 9;
const CROWN = "M-.15 .09L-.19-.085L-.085-.01L0-.15L.085-.01L.19-.085L.15 .09Z M-.15 .09H.15V.14H-.15Z";
const CROWN_TIPS = [
  { x: -0.19, y: -0.095 },
  { x: 0, y: -0.16 },
  { x: 0.19, y: -0.095 },
];
const MIDDLE = { x: 0, y: 0 };

/** @type {(pixels: number, shape: Shape, palette: Palette, drawing: Drawing) => Artwork} For a board so wide. */
export function drawArtwork(pixels, shape, palette, { piece, shadow }) {
  const cell = Math.round(pixels / shape.size);
  /** @param {(pen: Pen) => void} draw */
  const sprite = (draw) =>
    drawn(cell, (pen) => {
      pen.setTransform(cell, 0, 0, cell, cell / 2, cell / 2);
      draw(pen);
    });
  return {
    board: drawn(pixels, (pen) => drawSquares(pen, pixels, shape, palette)),
    shadow: sprite((pen) => shadow?.(pen)),
    pieces: {
      r: sprite((pen) => piece(pen, palette, "red", false)),
      R: sprite((pen) => piece(pen, palette, "red", true)),
      w: sprite((pen) => piece(pen, palette, "white", false)),
      W: sprite((pen) => piece(pen, palette, "white", true)),
    },
  };
}

/** @type {(pen: Pen, pixels: number, shape: Shape, palette: Palette) => void} */
function drawSquares(pen, pixels, { size, cells }, palette) {
  // Edges fall on whole pixels, to stay sharp.
  const edge = (/** @type {number} */ line) => Math.round((line * pixels) / size);
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      const isDark = cells.includes(row * size + column);
      const [left, top] = [edge(column), edge(row)];
      pen.setTransform(edge(column + 1) - left, 0, 0, edge(row + 1) - top, left, top);
      pen.fillStyle = palette[isDark ? "dark-square" : "light-square"];
      pen.fillRect(0, 0, 1, 1);
      // As in an inlaid board, the two woods run across each other.
      if (isDark) pen.transform(0, 1, 1, 0, 0, 0);
      drawGrain(pen, row * size + column, palette.grain);
    }
  }
}

/** @type {(pen: Pen, seed: number, colour: string) => void} */
function drawGrain(pen, seed, colour) {
  const noise = (/** @type {number} */ n) => Math.abs(Math.sin(seed * 12.9898 + n * 78.233) * 43758.5453) % 1;
  pen.strokeStyle = colour;
  for (let line = 0; line < GRAIN_LINES; line++) {
    const y = 0.04 + (0.92 * (line + noise(line))) / GRAIN_LINES;
    const bend = (noise(line + 20) - 0.5) * 0.08;
    pen.lineWidth = 0.004 + 0.022 * noise(line + 40) ** 2;
    pen.beginPath();
    pen.moveTo(0, y);
    pen.bezierCurveTo(0.3, y + bend, 0.7, y - bend, 1, y);
    pen.stroke();
  }
}

/** @param {Pen} pen */
export function drawShadow(pen) {
  const fading = pen.createRadialGradient(0, 0, 0.28, 0, 0, 0.47);
  disc(pen, MIDDLE, 0.5, blend(fading, "rgb(15 5 0 / 60%)", "rgb(15 5 0 / 28%)", "rgb(15 5 0 / 0%)"));
}

/** @type {Drawing["piece"]} */
export function drawCarvedPiece(pen, palette, side, isKing) {
  const [light, face, dark] = [palette[`${side}-light`], palette[side], palette[`${side}-dark`]];
  const litFromAbove = blend(pen.createLinearGradient(-0.2, -RADIUS, 0.2, RADIUS), light, face, face);
  const hollow = blend(pen.createLinearGradient(-0.1, -0.28, 0.1, 0.28), dark, face, light);

  disc(pen, { x: 0, y: THICKNESS / 2 }, RADIUS, dark);
  pen.translate(0, -THICKNESS / 2);
  disc(pen, MIDDLE, RADIUS, litFromAbove);

  pen.globalAlpha = 0.38;
  const ridge = (TURN * (RADIUS - 0.035)) / RIDGES;
  pen.setLineDash([ridge * 0.36, ridge * 0.64]);
  ring(pen, MIDDLE, RADIUS - 0.035, dark, 0.05);
  pen.setLineDash([]);
  pen.globalAlpha = 0.7;
  ring(pen, MIDDLE, RADIUS - 0.005, blend(pen.createLinearGradient(0, -RADIUS, 0, RADIUS), light, light, dark), 0.012);
  ring(pen, MIDDLE, 0.28, hollow, 0.03);
  if (!isKing) {
    pen.globalAlpha = 0.5;
    ring(pen, MIDDLE, 0.19, hollow, 0.02);
    ring(pen, MIDDLE, 0.1, hollow, 0.02);
  }
  pen.globalAlpha = 1;
  if (isKing) drawCrown(pen, palette);
}

/** @type {Drawing["piece"]} Plain shapes with hard edges. White has a ring, so the sides differ in more than colour. */
export function drawFlatPiece(pen, palette, side, isKing) {
  const mark = palette[side === "red" ? "red-mark" : "crown-line"];
  disc(pen, MIDDLE, RADIUS + 0.02, mark);
  disc(pen, MIDDLE, RADIUS - 0.015, palette[side]);
  if (side === "white") ring(pen, MIDDLE, 0.31, palette["crown-line"], 0.04);
  if (isKing) drawCrown(pen, { ...palette, crown: mark, "crown-line": mark });
}

/** @type {(pen: Pen, palette: Palette) => void} */
function drawCrown(pen, palette) {
  const outline = new Path2D(CROWN);
  pen.scale(1.08, 1.08);
  pen.lineJoin = "round";
  pen.lineWidth = 0.02;
  pen.fillStyle = palette.crown;
  pen.strokeStyle = palette["crown-line"];
  pen.fill(outline);
  pen.stroke(outline);
  for (const tip of CROWN_TIPS) {
    disc(pen, tip, 0.028, palette.crown);
    ring(pen, tip, 0.028, palette["crown-line"], 0.016);
  }
}
