/** Taps, clicks and drags: one code path for mouse, pen and finger. */
/** @import { BoardCanvas } from "./canvas.js" */
/** @import { Point } from "./geometry.js" */
/** @import { Picture } from "./picture.js" */
import { distance, nearestSquare, squareAt } from "./geometry.js";

/**
 * While it `isEditable`, any piece can be dragged, and a tap counts only when it is let go.
 * @typedef {object} Target
 * @property {Picture} picture
 * @property {boolean} isEditable
 * @property {(pick: {square: number | null, from?: number}) => void} onPick With `from`, it ends a drag.
 * @property {(square: number) => void} onDragOver
 */

/** In squares. A finger wobbles this much in a tap. */
const WOBBLE = 0.25;
/** In squares. A piece let go this near to a dark square's centre counts as on it. */
const SNAP = 0.75;
/** In squares. A drag this near to a square's centre is meant for it, and not just on its way elsewhere. */
const DEAD_CENTRE = 0.35;

/** @type {(surface: HTMLElement, canvas: BoardCanvas, target: () => Target) => void} */
export function listenToPointer(surface, canvas, target) {
  /** @type {{id: number, start: Point, square: number, picksOnRelease: boolean, isDrag: boolean} | null} */
  let press = null;
  let expectsClick = false;

  const inHand = () => (target().isEditable ? press?.square : target().picture.picked.at(-1));

  /** @param {{clientX: number, clientY: number}} event */
  function pointOf({ clientX, clientY }) {
    const { left, top, width, height } = surface.getBoundingClientRect();
    const { size } = target().picture.shape;
    return { x: ((clientX - left) / width) * size, y: ((clientY - top) / height) * size };
  }

  surface.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    expectsClick = true;
    const { picture, isEditable, onPick } = target();
    const start = pointOf(event);
    const near = event.pointerType === "touch" ? nearestSquare(picture.shape, start, SNAP) : null;
    // On a small board a finger often lands just beside the square that it is meant for.
    const isMeant = near !== null && [...picture.movable, ...picture.targets].includes(near);
    const square = squareAt(picture.shape, start) ?? (isMeant ? near : null);
    // Pressing the picked piece may start a drag, so it is only put back if it is let go without one.
    const picksOnRelease = square !== null && (isEditable ? picture.pieces[square - 1] !== "." : square === inHand());
    if (!picksOnRelease) onPick({ square });
    const holdsPiece = square !== null && (picksOnRelease || square === target().picture.picked.at(-1));
    press = holdsPiece ? { id: event.pointerId, start, square, picksOnRelease, isDrag: false } : null;
  });

  window.addEventListener("pointermove", (event) => {
    const square = inHand();
    if (press?.id !== event.pointerId || !square) return;
    const point = pointOf(event);
    press.isDrag ||= distance(point, press.start) > WOBBLE;
    if (!press.isDrag) return;
    expectsClick = event.pointerType === "mouse"; // No click follows a finger's drag.
    canvas.hold({ square, point });
    const under = nearestSquare(target().picture.shape, point, DEAD_CENTRE);
    if (under && under !== square) target().onDragOver(under);
  });

  // The second half of a double click does not put the piece back.
  surface.addEventListener("mousedown", ({ detail }) => {
    if (press && detail > 1 && !target().isEditable) press.picksOnRelease = false;
  });

  window.addEventListener("pointerup", (event) => {
    if (press?.id !== event.pointerId) return;
    const { picture, isEditable, onPick } = target();
    const from = inHand();
    if (from && press.isDrag) {
      const square = nearestSquare(picture.shape, pointOf(event), SNAP);
      if (square !== from) onPick({ square, from });
      if (!isEditable && inHand() === from) canvas.flyBack(from);
    } else if (from && press.picksOnRelease) onPick({ square: from });
    press = null;
    canvas.hold(null);
  });

  window.addEventListener("pointercancel", () => {
    press = null;
    expectsClick = false;
    canvas.hold(null);
  });

  // A screen reader or a voice command sends a click with no press before it.
  window.addEventListener("click", ({ target: cell }) => {
    const square = cell instanceof HTMLElement && surface.contains(cell) && cell.dataset.square;
    if (square && !expectsClick) target().onPick({ square: Number(square) });
    expectsClick = false;
  });
}
