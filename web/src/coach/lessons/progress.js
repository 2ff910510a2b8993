/** Which lessons are done. Each has a key of its own, so that an import or another tab only ever adds to them. */
/** @import { Shelf } from "../../store/shelf.js" */

/** @type {(shelf: Shelf, name: string) => boolean} */
export const isDone = (shelf, name) => shelf.has(`lesson:${name}`);

/** @type {(name: string, step: number) => string} */
const stepKey = (name, step) => `lesson-step:${name}:${step}`;

/** @type {(steps: number) => number[]} */
const upTo = (steps) => Array.from({ length: steps }, (_, index) => index + 1);

/** @type {(shelf: Shelf, name: string, steps: number) => number[]} */
export const stepsLeft = (shelf, name, steps) =>
  isDone(shelf, name) ? [] : upTo(steps).filter((step) => !shelf.has(stepKey(name, step)));

/**
 * Keeps a finished step. When none is left, the lesson's own key takes the place of theirs.
 * @param {Shelf} shelf
 * @param {string} name
 * @param {number} step
 * @param {number} steps
 */
export function markStep(shelf, name, step, steps) {
  if (isDone(shelf, name)) return;
  shelf.write(stepKey(name, step), { at: Date.now() });
  if (stepsLeft(shelf, name, steps).length > 0) return;
  shelf.write(`lesson:${name}`, { at: Date.now() });
  shelf.persist();
  for (const each of upTo(steps)) shelf.remove(stepKey(name, each));
}
