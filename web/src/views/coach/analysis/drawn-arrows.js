/** A study's own arrows, which have colours. They lie on a canvas of their own, over the board's. */
/** @import { Shape } from "../../../board/geometry.js" */
/** @import { State } from "../../../state/state.js" */
import { useLayoutEffect } from "preact/hooks";
import { drawingOf } from "../../../board/drawings.js";
import { centreOf } from "../../../board/geometry.js";
import { readPalette } from "../../../board/palette.js";
import { penOf, pixelsAcross } from "../../../board/pen.js";
import { settingsOf } from "../../../state/selectors.js";
import { pictureOf } from "../../game-board.jsx";

/** @typedef {{path: number[], colour: string}} DrawnArrow The colour is PDN's letter for it. */

/** @type {Record<string, string | undefined>} Light enough to show on every theme's dark squares. */
const COLOURS = { G: "#5fe06b", R: "#ff6b6b", B: "#5cb8ff", Y: "#ffe94d" };

const boardCanvas = () => /** @type {HTMLCanvasElement} */ (document.getElementById("canvas"));

/** @type {(canvas: HTMLCanvasElement, shape: Shape, arrows: DrawnArrow[]) => void} In the manner of the board's theme. */
export function paintArrows(canvas, shape, arrows) {
  const [pen, palette] = [penOf(canvas), readPalette(boardCanvas())];
  pen.scale(canvas.width / shape.size, canvas.width / shape.size);
  for (const { path, colour } of arrows) {
    const points = path.map((square) => centreOf(shape, square));
    drawingOf(palette).arrow(pen, points, { ...palette, arrow: COLOURS[colour] ?? palette.arrow });
  }
}

/** @type {(state: State, arrows: DrawnArrow[]) => void} Like the board's own arrows, they wait while a piece moves. */
export function useDrawnArrows(state, arrows) {
  const { shape } = pictureOf(state);
  const shown = state.picked.length < 2 && state.animations.length === 0 && !state.coach?.played ? arrows : [];
  useLayoutEffect(() => {
    if (shown.length === 0) return;
    const canvas = Object.assign(document.createElement("canvas"), { id: "drawn-arrows", ariaHidden: "true" });
    boardCanvas().after(canvas);
    const sizes = new ResizeObserver(() => {
      canvas.width = canvas.height = pixelsAcross(boardCanvas());
      paintArrows(canvas, shape, shown);
    });
    sizes.observe(boardCanvas());
    return () => {
      sizes.disconnect();
      canvas.remove();
    };
  }, [JSON.stringify([shown, shape]), settingsOf(state).theme, state.isDark]);
}
