/** Taps, clicks and drags: one code path for mouse, pen and finger. */
/** @import { Point } from "./geometry.js" */
import { centreOf, distance, SIZE, SQUARES, squareAt } from "./geometry.js";

/**
 * @typedef {object} Hand
 * @property {() => number | undefined} inHand The square of the picked piece.
 * @property {(square: number | null) => void} pick
 * @property {(point: Point | null) => void} hold
 */

/** In squares. A finger wobbles this much in a tap. */
const WOBBLE = 0.25;
/** In squares. A piece let go this near to a dark square's centre counts as on it. */
const SNAP = 0.75;

/**
 * @param {HTMLElement} surface
 * @param {Hand} hand
 */
export function listenToPointer(surface, hand) {
  /** @type {{id: number, start: Point, square: number, wasInHand: boolean, dragging: boolean} | null} */
  let press = null;
  let pressed = false;

  /** @param {MouseEvent} event */
  function pointOf({ clientX, clientY }) {
    const { left, top, width, height } = surface.getBoundingClientRect();
    return { x: ((clientX - left) / width) * SIZE, y: ((clientY - top) / height) * SIZE };
  }

  surface.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    pressed = true;
    const start = pointOf(event);
    const square = squareAt(start);
    // Pressing the picked piece may start a drag, so it is only put back if it is let go without one.
    const wasInHand = square === hand.inHand();
    if (!wasInHand) hand.pick(square);
    press = square === hand.inHand() ? { id: event.pointerId, start, square, wasInHand, dragging: false } : null;
  });

  window.addEventListener("pointermove", (event) => {
    if (press?.id !== event.pointerId || press.square !== hand.inHand()) return;
    const point = pointOf(event);
    press.dragging ||= distance(point, press.start) > WOBBLE;
    if (press.dragging) hand.hold(point);
  });

  window.addEventListener("pointerup", (event) => {
    if (press?.id !== event.pointerId) return;
    const { square, wasInHand, dragging } = press;
    press = null;
    if (square === hand.inHand()) {
      const target = dragging ? nearestSquare(pointOf(event)) : square;
      if (dragging ? target !== square : wasInHand) hand.pick(target);
    }
    hand.hold(null);
  });

  window.addEventListener("pointercancel", () => {
    press = null;
    pressed = false;
    hand.hold(null);
  });

  // A screen reader or a voice command sends a click with no press before it.
  window.addEventListener("click", ({ target }) => {
    const square = target instanceof HTMLElement && surface.contains(target) && target.dataset.square;
    if (square && !pressed) hand.pick(Number(square));
    pressed = false;
  });
}

/** @param {Point} point */
function nearestSquare(point) {
  const away = (/** @type {number} */ square) => distance(point, centreOf(square));
  const nearest = SQUARES.reduce((best, square) => (away(square) < away(best) ? square : best));
  return away(nearest) < SNAP ? nearest : null;
}
