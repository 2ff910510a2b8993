/** The canvas takes its colours and its manner of drawing from the stylesheet, so that a theme is written in one place. */

const NAMES = /** @type {const} */ ([
  "drawing",
  "own-side",
  "light-square",
  "dark-square",
  "grain",
  "last-move",
  "last-move-line",
  "movable",
  "urgent",
  "arrow",
  "red-light",
  "red",
  "red-dark",
  "red-mark",
  "white-light",
  "white",
  "white-dark",
  "crown",
  "crown-line",
]);

/** @typedef {Record<(typeof NAMES)[number], string>} Palette */

/** @param {Element} element */
export function readPalette(element) {
  const style = getComputedStyle(element);
  const colours = NAMES.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]);
  return /** @type {Palette} */ (Object.fromEntries(colours));
}
