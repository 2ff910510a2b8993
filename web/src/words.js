/** The page's words. They all live in words/, so that a translation touches nothing else. */
import words from "../words/game.json";

export { words };

/**
 * Fills each {name} in a sentence.
 * @param {string} sentence
 * @param {Record<string, string | number>} values
 */
export function fill(sentence, values) {
  return sentence.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {string} level Or another kind of opponent. */
export function levelWords(level) {
  /** @type {Record<string, {name: string, blurb: string}>} */
  const levels = { ...words.levels, ...words.people };
  return levels[level] ?? { name: level, blurb: "" };
}
