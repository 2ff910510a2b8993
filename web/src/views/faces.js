/** Each opponent's portrait, in a box of 64 by 64 around the origin. Only the right half is given, and it is mirrored. */

/**
 * An ellipse, a filled path, or with a `width` a line.
 * @typedef {[colour: string, x: number, y: number, across: number, down?: number, tilt?: number]
 *   | [colour: string, path: string, width?: number]} Part
 */

/**
 * @typedef {object} Portrait
 * @property {string} ground
 * @property {Part[]} parts
 * @property {[x: number, y: number]} [eye]
 * @property {number} [mouth] How far down it is.
 */

export const INK = "#2f2019";
export const CREAM = "#fff3df";

/** @type {(colour: string) => Part} */
export const shoulders = (colour) => [colour, 0, 37, 21, 17];

// biome-ignore format: a portrait is easier to read in a few long lines
/** @type {Record<string, Portrait | undefined>} The first opponent's. The second script adds the others. */
export const PORTRAITS = {
  dozy: { ground: "#bfe3a8", eye: [9, 1], mouth: 11.5, parts: [
    shoulders("#96714d"), ["#a9825a", 0, 2, 24, 22], ["#a9825a", "M0-19l2-6 2 6 4-3-1 5z"], [CREAM, 0, 4, 19, 15.5],
    ["#c49a6c", 11.5, 2.5, 7.5, 4.8, 24], [INK, 0, 6.5, 3.6, 2.5],
  ] },
};
