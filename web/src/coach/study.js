/** A game with its comments and variations. `checkers_core/app/coaching/pdn.py` reads and writes the same shape. */

/**
 * @typedef {object} Step
 * @property {string} move Its full path.
 * @property {string} [mark] Such as "?!" or "??".
 * @property {number[]} [glyphs] A file's other annotations, such as $7.
 * @property {string} [before] A comment that stands before the move.
 * @property {string} [comment]
 * @property {Step[][]} [variations] Lines that take the place of this step.
 */

/**
 * @typedef {object} Study
 * @property {Record<string, string>} tags
 * @property {string} start A FEN.
 * @property {boolean} mustCapture
 * @property {string} result "1-0" if Red won, "0-1", "1/2-1/2" or "*".
 * @property {string} [comment] About the whole game.
 * @property {Step[]} line
 */

export {};
