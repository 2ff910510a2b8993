/** Taps, clicks and drags: one code path for mouse, pen and finger. */
/** @import { Point } from "./geometry.js" */
import { centreOf, distance, SIZE, SQUARES, squareAt } from "./geometry.js";

/**
 * @typedef {object} Hand
 * @property {() => number | undefined} inHand The square of the picked piece.
 * @property {(square: number) => boolean} lift Takes a piece in hand without picking it, if a pick would change it.
 * @property {(square: number | null) => void} pick
 * @property {(point: Point | null) => void} hold
 * @property {(square: number) => void} passOver
 * @property {(square: number | null) => void} drop
 */

/** In squares. A finger wobbles this much in a tap. */
const WOBBLE = 0.25;
/** In squares. A piece let go this near to a dark square's centre counts as on it. */
const SNAP = 0.75;
/** In squares. A drag this near to a square's centre is meant for it, and not just on its way elsewhere. */
const DEAD_CENTRE = 0.35;

/**
 * @param {HTMLElement} surface
 * @param {Hand} hand
 */
export function listenToPointer(surface, hand) {
  /** @type {{id: number, start: Point, wasInHand: boolean, dragging: boolean} | null} */
  let press = null;
  let pressed = false;

  /** @param {{clientX: number, clientY: number}} event */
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
    const wasInHand = square === hand.inHand() || (square !== null && hand.lift(square));
    if (!wasInHand) hand.pick(square);
    press = square === hand.inHand() ? { id: event.pointerId, start, wasInHand, dragging: false } : null;
  });

  window.addEventListener("pointermove", (event) => {
    if (press?.id !== event.pointerId || !hand.inHand()) return;
    const point = pointOf(event);
    press.dragging ||= distance(point, press.start) > WOBBLE;
    if (!press.dragging) return;
    pressed = event.pointerType === "mouse"; // No click follows a finger's drag.
    hand.hold(point);
    const under = nearestSquare(point, DEAD_CENTRE);
    if (under) hand.passOver(under);
  });

  // The second half of a double click does not put the piece back.
  surface.addEventListener("mousedown", ({ detail }) => {
    if (press && detail > 1) press.wasInHand = false;
  });

  window.addEventListener("pointerup", (event) => {
    if (press?.id !== event.pointerId) return;
    const { wasInHand, dragging } = press;
    const square = hand.inHand();
    press = null;
    if (square && dragging) hand.drop(nearestSquare(pointOf(event), SNAP));
    else if (square && wasInHand) hand.pick(square);
    hand.hold(null);
  });

  window.addEventListener("pointercancel", () => {
    press = null;
    pressed = false;
    hand.hold(null);
  });

  // A screen reader or a voice command sends a click with no press before it.
  window.addEventListener("click", ({ target }) => {
    if (!pressed && target instanceof HTMLElement && surface.contains(target) && target.dataset.square) {
      const { left, top, width, height } = target.getBoundingClientRect();
      hand.pick(squareAt(pointOf({ clientX: left + width / 2, clientY: top + height / 2 })));
    }
    pressed = false;
  });
}

/**
 * @param {Point} point
 * @param {number} reach
 */
function nearestSquare(point, reach) {
  const away = (/** @type {number} */ square) => distance(point, centreOf(square));
  const nearest = SQUARES.reduce((best, square) => (away(square) < away(best) ? square : best));
  return away(nearest) < reach ? nearest : null;
}
