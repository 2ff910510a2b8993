/** The canvas takes its colours from the stylesheet, so that a theme is written in one place. */

const NAMES = /** @type {const} */ ([
  "light-square",
  "dark-square",
  "grain",
  "last-move",
  "movable",
  "urgent",
  "arrow",
  "red-light",
  "red",
  "red-dark",
  "white-light",
  "white",
  "white-dark",
  "crown",
  "crown-line",
]);

/** @typedef {Record<(typeof NAMES)[number], string>} Palette */

export function readPalette() {
  const style = getComputedStyle(document.documentElement);
  const colours = NAMES.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]);
  return /** @type {Palette} */ (Object.fromEntries(colours));
}
