/** A small, still picture of a position. */
/** @import { Point, Shape } from "./geometry.js" */
import { useEffect, useRef } from "preact/hooks";
import { centreOf } from "./geometry.js";
import { Painter } from "./painter.js";
import { penOf, pixelsAcross } from "./pen.js";
import { emptyPicture } from "./picture.js";

/** @param {{shape: Shape, board: string, arrows: number[][], focus?: number[], label?: string, theme?: string, dark?: string}} props */
export function Diagram({ shape, board, arrows, focus = [], label, theme, dark }) {
  const element = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useEffect(() => {
    const canvas = element.current;
    if (!canvas) return;
    const occupied = [...board].flatMap((piece, index) => (piece === "." ? [] : [index + 1]));
    const points = (arrows.length > 0 ? [...arrows.flat(), ...focus] : occupied).map((square) =>
      centreOf(shape, square),
    );
    const { left, top, across } = closeUp(points, shape.size);
    const cell = Math.ceil(pixelsAcross(canvas) / across);
    const whole = document.createElement("canvas");
    new Painter(whole, cell * shape.size, shape, canvas).paint({ ...emptyPicture(shape), pieces: board, arrows });
    canvas.width = canvas.height = cell * across;
    penOf(canvas).drawImage(whole, -left * cell, -top * cell);
  }, []);
  return (
    <canvas
      ref={element}
      class="diagram"
      data-theme={theme}
      data-dark={dark}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    />
  );
}

/** @type {(points: Point[], size: number) => Record<"left" | "top" | "across", number>} A whole board is too small to read. */
function closeUp(points, size) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const span = (/** @type {number[]} */ values) => Math.max(...values) - Math.min(...values);
  const across = Math.min(size, Math.max(span(xs), span(ys)) + 2);
  const start = (/** @type {number[]} */ values) =>
    Math.min(size - across, Math.max(0, Math.round(Math.min(...values) + (span(values) - across) / 2)));
  return { left: start(xs), top: start(ys), across };
}
