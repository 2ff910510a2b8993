/** @typedef {{result: "solved" | "helped" | "failed", grade: number, at: number}} PuzzleResult */

/**
 * The coach keeps these. An import checks them without it.
 * @param {any} value
 * @returns {value is PuzzleResult}
 */
export function isPuzzleResult({ result, grade, at }) {
  return ["solved", "helped", "failed"].includes(result) && [grade, at].every(Number.isSafeInteger);
}
