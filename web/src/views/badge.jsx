/** A medal for each badge in checkers_core/coach/progress/badges.py. The box runs from -32 to 32, and y points down. */
/** @import { VNode } from "preact" */

const [TACTICS, WINS, LEARNING] = ["#1f6f68", "#34508f", "#74408a"];
const [RED, WHITE, GOLD, DARK] = ["#e8523d", "#fbf3df", "#ffd45e", "#3a2410"];
const CROWN = "M-7 5-9-5l5 3.5 4-6 4 6 5-3.5-2 10z";

/** @type {(d: string, colour?: string, width?: number) => VNode} */
const line = (d, colour = GOLD, width = 2.4) => <path d={d} fill="none" stroke={colour} stroke-width={width} />;
/** @type {(d: string, colour?: string) => VNode} */
const shape = (d, colour = GOLD) => <path d={d} fill={colour} stroke={colour} />;

/** @type {(colour: string, isKing?: boolean) => (x: number, y: number, radius?: number) => VNode} */
const piece =
  (colour, isKing) =>
  (x, y, radius = 5.5) => (
    <g transform={`translate(${x} ${y}) scale(${radius / 14})`} stroke={DARK}>
      <circle r="14" fill={colour} stroke-width="2" />
      {isKing ? (
        <path d={CROWN} fill={GOLD} stroke-width="1.5" />
      ) : (
        <circle r="8" fill="none" opacity=".3" stroke-width="2" />
      )}
    </g>
  );
const [red, white, redKing, whiteKing] = [piece(RED), piece(WHITE), piece(RED, true), piece(WHITE, true)];

/** @type {Record<string, [ground: string, ...picture: VNode[]]>} */
const MEDALS = {
  "first-king": [TACTICS, redKing(0, 0, 16)],
  "double-jump": [TACTICS, line("M-17 3q8-24 17 0q8-24 17 0m-5-3 5 3 1-6"), white(-8.5, 7), white(8.5, 7)],
  "triple-jump": [
    TACTICS,
    line("M-19 1q6.3-20 12.6 0q6.4-20 12.8 0q6.3-20 12.6 0"),
    ...[-12.5, 0, 12.5].map((x) => white(x, 7, 5)),
  ],
  "two-for-one": [
    TACTICS,
    red(-13, 0, 6.5),
    line("M-3 0h7m-3-3.5 3.5 3.5L1 3.5"),
    white(11, -8, 6.5),
    white(11, 8, 6.5),
  ],
  "king-hunter": [
    TACTICS,
    whiteKing(0, 0, 10),
    line("M-15 0a15 15 0 1 0 30 0 15 15 0 1 0-30 0M0-20v7M0 20v-7M-20 0h7M20 0h-7"),
  ],
  "back-row": [TACTICS, shape("M0-19l9 3v7q0 7-9 11-9-4-9-11v-7z"), ...[-12.5, 0, 12.5].map((x) => red(x, 10))],
  "trade-down": [
    TACTICS,
    red(-10, 0, 6.5),
    white(10, 0, 6.5),
    line("M-10-11q10-9 20 0m-1-6 1 6-6 0M10 11q-10 9-20 0m1 6-1-6 6 0"),
  ],
  comeback: [TACTICS, line("M-17-7-5 10 14-12m-9 0h9v9", GOLD, 3.4), red(-5, 10, 6.5)],
  ending: [TACTICS, redKing(-10, 7, 8), redKing(10, 7, 8), whiteKing(0, -10, 8)],
  blockade: [TACTICS, white(0, 0, 6.5), ...[-10, 10].flatMap((x) => [red(x, -10), red(x, 10)])],
  "clean-sweep": [TACTICS, red(0, -13), red(-6, -2.5), red(6, -2.5), red(-12, 8), red(0, 8), red(12, 8)],
  "held-draw": [TACTICS, redKing(0, -8, 9), line("M-10 8h20M-10 15h20", GOLD, 3.4)],
  "first-win": [
    WINS,
    shape("M-9-14h18v9a9 9 0 0 1-7 9v6l6 2v3H-8v-3l6-2V4a9 9 0 0 1-7-9z"),
    line("M-9-10h-6q0 9 8 10M9-10h6q0 9-8 10"),
  ],
  "second-player": [WINS, red(-7, -4, 10), whiteKing(5, 4, 13)],
  "hat-trick": [
    WINS,
    shape("M-9-15h18l-1 23H-8zM-17 8h34v4h-34z", WHITE),
    shape("M-8 1H8v5H-8z", RED),
    line("M-4-9v4M0-9v4M4-9v4", DARK, 1.8),
  ],
  "five-rungs": [WINS, line("M-8-18v36M8-18v36", WHITE, 3), line("M-8-13H8M-8-6.5H8M-8 0H8M-8 6.5H8M-8 13H8")],
  "ten-rungs": [
    WINS,
    shape("M-18 12-4-15l8 15 5-6 9 18z", "#9db7e8"),
    shape("M-4-15l5.5 10.5-4-1.5-2 4-2-4-3 1.5z", WHITE),
  ],
  "top-rung": [WINS, shape("M-13 8-17-10l9 7 8-13 8 13 9-7-4 18z"), line("M-12 13.5h24", GOLD, 3), red(0, 1, 3.5)],
  rules: [LEARNING, shape("M-2-8q-6-5-15-3v21q9-2 15 3zM2-8q6-5 15-3v21q-9-2-15 3z", WHITE), line("M6 1l3 3 5-7", RED)],
  shots: [LEARNING, white(0, 0, 16), red(0, 0, 6.5), line("M0 0 15-15m-4-2v6h6", GOLD, 2.8)],
  endings: [
    LEARNING,
    line("M-12-15v32"),
    shape("M-10-14h24V4h-24z", WHITE),
    shape("M-10-14h5v5h-5zM2-14h5v5H2zM-4-7.5h5v5h-5zM9-7.5h5v5H9zM-10-1h5v5h-5zM2-1h5v5H2z", DARK),
  ],
  "ten-puzzles": [LEARNING, shape("M-14-8h8a5.5 5.5 0 1 1 6 0h8v8a5.5 5.5 0 1 1 0 6v8h-22z")],
  "hard-puzzle": [LEARNING, shape("M-19 0q19-22 38 0-19 22-38 0z", WHITE), red(0, 0, 8)],
  week: [
    LEARNING,
    shape("M1-19c2 10 12 13 12 23a13 13 0 0 1-26 0q0-6 5-11l3 5q5-6 6-17z", "#ff9838"),
    shape("M0 1q6 6 5 10a5 5 0 0 1-10 0q0-5 5-10z"),
  ],
};

/** @param {{id: string}} props It is decoration: the badge's name always stands beside it. */
export function Medal({ id }) {
  const [ground, ...picture] = MEDALS[id];
  return (
    <svg class="medal" viewBox="-32 -32 64 64" aria-hidden="true">
      <circle r="28" fill="#e3a72f" stroke="#e3a72f" stroke-width="7" pathLength="20" stroke-dasharray="0 1" />
      <circle r="25.5" fill={ground} stroke={GOLD} stroke-width="2.5" />
      {picture}
    </svg>
  );
}
