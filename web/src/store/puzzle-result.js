/** @typedef {{result: "solved" | "helped" | "failed", grade: number, at: number}} PuzzleResult */

/**
 * The coach keeps these. An import checks them without it.
 * @param {any} value
 * @returns {value is PuzzleResult}
 */
export function isPuzzleResult(value) {
  return ["solved", "helped", "failed"].includes(value.result) && [value.grade, value.at].every(Number.isSafeInteger);
}
