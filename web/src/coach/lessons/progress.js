/** Which lessons are done. Each has a key of its own, so that an import or another tab only ever adds to them. */
/** @import { Shelf } from "../../store/shelf.js" */

/** @type {(shelf: Shelf, name: string) => boolean} */
export const isDone = (shelf, name) => shelf.has(`lesson:${name}`);

/**
 * @param {Shelf} shelf
 * @param {string} name
 */
export function markDone(shelf, name) {
  if (!isDone(shelf, name)) shelf.write(`lesson:${name}`, { at: Date.now() });
}
