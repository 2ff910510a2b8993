/** The pieces and marks of a home computer. The pen measures in squares. */
/** @import { Bitmap } from "./bitmap.js" */
/** @import { Drawing } from "./drawings.js" */
/** @import { Point } from "./geometry.js" */
/** @import { Pen } from "./pen.js" */
import { plot } from "./bitmap.js";

/** Room for a piece of 8 dots, a king's inverse video around it, and a mark around that. */
const DOTS = 12;
const DOT = 1 / DOTS;

// biome-ignore format: pictures
const DISC = {
  man: [
    "..####..",
    ".######.",
    "########",
    "########",
    "########",
    "########",
    ".######.",
    "..####..",
  ],
  king: [
    "##########",
    "##########",
    "###....###",
    "##......##",
    "##......##",
    "##......##",
    "##......##",
    "###....###",
    "##########",
    "##########",
  ],
};

// biome-ignore format: pictures
const LETTER_O = {
  man: [
    "..####..",
    ".######.",
    "###..###",
    "##....##",
    "##....##",
    "###..###",
    ".######.",
    "..####..",
  ],
  king: [
    "##########",
    "##########",
    "###....###",
    "##......##",
    "##..##..##",
    "##..##..##",
    "##......##",
    "###....###",
    "##########",
    "##########",
  ],
};

const FULL_ROW = "#".repeat(DOTS);
const FRAME = [FULL_ROW, ...Array(DOTS - 2).fill("#..........#"), FULL_ROW];
const TOP_CORNERS = ["##........##", "#..........#"];
const CORNERS = [...TOP_CORNERS, ...Array(DOTS - 4).fill(""), ...[...TOP_CORNERS].reverse()];
const TARGET = [".##.", "####", "####", ".##."];
const CROSS = ["#..#", ".##.", ".##.", "#..#"];
const BLOCK = ["#"];
/** It points up and to the left. */
const ARROWHEAD = ["######", "#####.", "####..", "#####.", "##.###", "#...##"];

/** @type {Drawing} */
export const PIXELS = {
  reach: (DISC.king.length * DOT) / 2,
  isSquare: true,

  piece(pen, palette, side, isKing) {
    const { man, king } = side === palette["own-side"] ? DISC : LETTER_O;
    plot(pen, isKing ? king : man, { x: 0, y: 0 }, DOT, palette[side]);
  },

  underPieces(pen, { trail, taken, movable, urgent, picked, targets }, palette, centreOf) {
    /** @type {(squares: number[], bitmap: Bitmap, colour: string, dot?: number) => void} */
    const mark = (squares, bitmap, colour, dot = DOT) => {
      for (const square of squares) plot(pen, bitmap, centreOf(square), dot, colour);
    };
    mark([...trail, ...picked], BLOCK, palette["last-move"], 1);
    mark(taken, CROSS, palette.arrow);
    if (picked.length === 0) mark(movable, urgent ? FRAME : CORNERS, palette[urgent ? "urgent" : "movable"]);
    mark(picked.slice(-1), FRAME, palette.urgent);
    mark(targets, TARGET, palette.urgent);
  },

  arrow(pen, points, palette) {
    for (const [index, to] of points.slice(1).entries()) drawShaft(pen, points[index], to, palette.arrow);
    const [from, tip] = points.slice(-2);
    const rows = ARROWHEAD.map((row) => (tip.x > from.x ? [...row].reverse().join("") : row));
    plot(pen, tip.y > from.y ? rows.reverse() : rows, tip, DOT, palette.arrow);
  },

  burst(pen, { x, y, progress }, palette) {
    plot(pen, CORNERS, { x, y }, DOT * (1 + Math.floor(progress * 3) / 3), palette.crown);
  },
};

/** @type {(pen: Pen, from: Point, to: Point, colour: string) => void} */
function drawShaft(pen, from, to, colour) {
  const [right, down] = [Math.sign(to.x - from.x) * DOT, Math.sign(to.y - from.y) * DOT];
  for (let step = 3; step <= Math.abs(to.x - from.x) * DOTS; step++) {
    plot(pen, BLOCK, { x: from.x + step * right, y: from.y + step * down }, 2 * DOT, colour);
  }
}
