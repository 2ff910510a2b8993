/** What is drawn on the squares and over the pieces. The pen measures in squares. */
/** @import { Drawing } from "./drawings.js" */
/** @import { Point } from "./geometry.js" */
/** @import { Pen } from "./pen.js" */
import { distance } from "./geometry.js";
import { disc, ring, TURN } from "./pen.js";

const SPARKS = 10;

/** @type {Drawing["underPieces"]} */
export function drawUnderPieces(pen, { trail, taken, movable, urgent, picked, targets }, palette, centreOf) {
  pen.fillStyle = palette["last-move"];
  for (const { x, y } of [...new Set(trail), ...picked].map(centreOf)) pen.fillRect(x - 0.5, y - 0.5, 1, 1);
  pen.strokeStyle = palette["last-move-line"];
  pen.lineWidth = 0.05;
  for (const { x, y } of trail.map(centreOf)) pen.strokeRect(x - 0.46, y - 0.46, 0.92, 0.92);
  for (const centre of taken.map(centreOf)) {
    drawCross(pen, centre, palette["last-move"]);
    drawCross(pen, centre, palette["last-move-line"]);
  }

  // With a piece in hand the others step back, so that its targets stand out.
  pen.globalAlpha = picked.length > 0 ? 0.35 : 1;
  for (const centre of movable.map(centreOf)) {
    ring(pen, centre, 0.445, palette[urgent ? "urgent" : "movable"], urgent ? 0.1 : 0.04);
  }
  pen.globalAlpha = 1;
  for (const centre of picked.slice(-1).map(centreOf)) ring(pen, centre, 0.455, palette.urgent, 0.07);
  for (const centre of targets.map(centreOf)) {
    disc(pen, centre, 0.19, "rgb(0 0 0 / 22%)");
    disc(pen, centre, 0.15, palette.movable);
  }
}

/** @type {(pen: Pen, centre: Point, colour: string) => void} */
function drawCross(pen, { x, y }, colour) {
  pen.strokeStyle = colour;
  pen.lineWidth = 0.07;
  pen.lineCap = "round";
  pen.stroke(new Path2D(`M${x - 0.14} ${y - 0.14}l.28 .28m0-.28l-.28 .28`));
}

/** @type {Drawing["arrow"]} */
export function drawArrow(pen, points, palette) {
  const [from, tip] = points.slice(-2);
  const length = distance(from, tip);
  /** A point so far back from the tip, and so far to one side. */
  const nearTip = (/** @type {number} */ back, /** @type {number} */ aside) => {
    const [dx, dy] = [(tip.x - from.x) / length, (tip.y - from.y) / length];
    return `${tip.x - dx * back - dy * aside} ${tip.y - dy * back + dx * aside}`;
  };
  const start = points[0];
  const clear = 0.3 / distance(start, points[1]);
  const bends = points.slice(1, -1).map(({ x, y }) => `L${x} ${y}`);
  const tail = `${start.x + (points[1].x - start.x) * clear} ${start.y + (points[1].y - start.y) * clear}`;
  const shaft = new Path2D(`M${tail}${bends.join("")}L${nearTip(0.36, 0)}`);
  const head = new Path2D(`M${nearTip(0, 0)}L${nearTip(0.4, 0.22)}L${nearTip(0.4, -0.22)}Z`);

  pen.lineCap = pen.lineJoin = "round";
  for (const [colour, extra] of /** @type {const} */ ([
    [palette["crown-line"], 0.05],
    [palette.arrow, 0],
  ])) {
    pen.strokeStyle = pen.fillStyle = colour;
    pen.lineWidth = 0.14 + extra;
    pen.stroke(shaft);
    pen.lineWidth = 0.02 + extra;
    pen.stroke(head);
    pen.fill(head);
  }
}

/** @type {Drawing["burst"]} The flourish of a crowning. */
export function drawBurst(pen, { x, y, progress }, palette) {
  const reach = 0.4 + 0.45 * Math.sqrt(progress);
  pen.globalAlpha = 1 - progress;
  ring(pen, { x, y }, reach * 0.85, palette.crown, 0.06 * (1 - progress));
  for (let spark = 0; spark < SPARKS; spark++) {
    const angle = (TURN * spark) / SPARKS;
    disc(pen, { x: x + reach * Math.sin(angle), y: y - reach * Math.cos(angle) }, 0.05, palette.crown);
  }
  pen.globalAlpha = 1;
}
