/** The board: a canvas to look at, and over it a grid of cells for the pointer, keys and screen readers. */
/** @import { Listener, Showing } from "./canvas.js" */
/** @import { Picture } from "./picture.js" */
/** @import { Target } from "./pointer.js" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { tr } from "../language.js";
import { BoardCanvas } from "./canvas.js";
import { squareIn } from "./geometry.js";
import { listenToPointer } from "./pointer.js";

/**
 * @typedef {object} GridProps
 * @property {boolean} hasMarkers
 * @property {"red" | "black"} dark What the pieces "r" and "R" are called.
 * @property {(square: number) => string} nameOf
 * @property {number} cursor The cell that is the tab stop.
 * @property {(cell: number) => void} onCursor
 */

/** @param {Showing & Listener & Target & GridProps} props */
export function Board(props) {
  const { picture, hasMarkers } = props;
  const element = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const grid = useRef(/** @type {HTMLDivElement | null} */ (null));
  const canvas = useRef(/** @type {BoardCanvas | null} */ (null));
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    // A compulsory jump is marked whatever the setting, or it would pass for a bug.
    const showing = {
      ...props,
      picture: hasMarkers || picture.urgent ? picture : { ...picture, movable: [], targets: [] },
    };
    if (!canvas.current && element.current && grid.current) {
      canvas.current = new BoardCanvas(element.current, showing, props);
      listenToPointer(grid.current, canvas.current, () => latest.current);
    }
    canvas.current?.show(showing);
  });

  const lines = [...Array(picture.shape.size).keys()];
  return (
    <div id="board">
      <canvas id="canvas" ref={element} aria-hidden="true" />
      <div id="grid" ref={grid} role="grid" aria-label={tr("Checkers board")}>
        {lines.map((row) => (
          <div role="row">{lines.map((column) => cellAt(row * lines.length + column, props))}</div>
        ))}
      </div>
    </div>
  );
}

/** @type {(cell: number, props: GridProps & {picture: Picture}) => import("preact").VNode} */
function cellAt(cell, { picture, dark: colour, nameOf, cursor, onCursor }) {
  const square = squareIn(picture.shape, cell);
  const dark = square && {
    "data-square": square,
    "data-active": picture.movable.includes(square) || picture.targets.includes(square) ? "" : undefined,
    "aria-selected": square === picture.picked.at(-1) || undefined,
  };
  const label = square ? describe(picture, square, nameOf(square), colour) : tr("Light square");
  const tabIndex = cell === cursor ? 0 : -1;
  return <div role="gridcell" tabIndex={tabIndex} aria-label={label} onFocus={() => onCursor(cell)} {...dark} />;
}

/** @type {(picture: Picture, square: number, name: string, dark: string) => string} */
function describe({ pieces, movable, urgent, targets, jumped }, square, name, dark) {
  const [r, R] = dark === "red" ? [tr("red man"), tr("red king")] : [tr("black man"), tr("black king")];
  const contents = { r, R, w: tr("white man"), W: tr("white king") };
  const parts = [name, Reflect.get(contents, pieces[square - 1]) ?? tr("empty")];
  if (movable.includes(square)) parts.push(urgent ? tr("must jump") : tr("can move"));
  if (targets.includes(square)) parts.push(tr("move here"));
  if (jumped.includes(square)) parts.push(tr("jumped"));
  return parts.join(", ");
}
