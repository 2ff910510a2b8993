/** What `checkers_core/app/coaching/puzzle.py` sends. */

/**
 * @typedef {object} Puzzle
 * @property {string} id
 * @property {number} grade
 * @property {string} before The FEN before the opponent's slip.
 * @property {string} slip
 * @property {string[]} line The solver's moves and the replies, in turn.
 * @property {import("../../game/types.js").Side} solver
 * @property {string} goal
 * @property {string} gain What the line comes to.
 */

/** @typedef {{grade: number, topGrade: number, steps: number, stepsAGrade: number, solved: number}} Standing */

export {};
