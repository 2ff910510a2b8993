/** A diagram for paper: sharp at any size, and clear in black and white. Lengths are in squares. */
/** @import { Point, Shape } from "./geometry.js" */
import { centreOf, distance } from "./geometry.js";

const CROWN = "m-.16 .11l-.03-.22l.11 .09l.08-.15l.08 .15l.11-.09l-.03 .22z";

/** @param {{shape: Shape, board: string, labels: string[], arrows: number[][]}} props */
export function PrintedBoard({ shape, board, labels, arrows }) {
  const centres = shape.cells.map((_, index) => centreOf(shape, index + 1));
  const { size } = shape;
  return (
    <svg class="printed-board" viewBox={`-.03 -.03 ${size + 0.06} ${size + 0.06}`} aria-hidden="true">
      <path fill="#d4d4d4" d={centres.map(({ x, y }) => `M${x - 0.5} ${y - 0.5}h1v1h-1z`).join("")} />
      <rect width={size} height={size} fill="none" stroke="#000" stroke-width=".04" />
      {centres.map((centre, index) => board[index] !== "." && pieceAt(centre, board[index]))}
      {/* Browsers lay out very small type badly, even when it is then enlarged. */}
      <g transform="scale(.01)" font-size="22">
        {centres.map(({ x, y }, index) => (
          <text x={100 * x - 49} y={100 * y - 31}>
            {labels[index]}
          </text>
        ))}
      </g>
      {arrows.map(([from, to]) => arrowBetween(centres[from - 1], centres[to - 1]))}
    </svg>
  );
}

/** @type {(centre: Point, piece: string) => import("preact").VNode} It stands a little aside, clear of the label. */
function pieceAt({ x, y }, piece) {
  const [fill, crown] = piece.toLowerCase() === "r" ? ["#000", "#fff"] : ["#fff", "#000"];
  return (
    <g transform={`translate(${x + 0.05} ${y + 0.06})`}>
      <circle r=".34" fill={fill} stroke="#000" stroke-width=".04" />
      {piece === piece.toUpperCase() && <path d={`M0 0${CROWN}`} fill={crown} />}
    </g>
  );
}

/** @type {(from: Point, to: Point) => import("preact").VNode} */
function arrowBetween(from, to) {
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const neck = distance(from, to) - 0.4;
  return (
    <path
      transform={`translate(${from.x} ${from.y}) rotate(${degrees})`}
      d={`M.25 -.07H${neck}v-.15l.4 .22l-.4 .22v-.15H.25z`}
      fill="#444"
      stroke="#fff"
      stroke-width=".03"
    />
  );
}
