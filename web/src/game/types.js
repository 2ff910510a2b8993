/** What Python sends. `checkers_core/app` makes these shapes. */

/** @typedef {"red" | "white"} Side */

/**
 * A whole game as one value. `players` holds "human", "friend" or a level's name.
 * @typedef {object} Game
 * @property {number} version
 * @property {string} id
 * @property {number} seed
 * @property {{drawPlies: number | null, mustCapture: boolean}} rules
 * @property {string} start
 * @property {string[]} moves
 * @property {Record<Side, string>} players
 * @property {boolean} helped Whether there has been an undo or a hint.
 * @property {string[]} undone
 * @property {{reason: string, side: Side | null} | null} ending A resignation, or a draw agreed or claimed.
 * @property {Side | null} drawOffer
 * @property {Ballot} [ballot] Python deals its three moves when it first sees the game.
 */

/** @typedef {number | "random"} Ballot A number in the tournament deck, or one that the seed picks. */

/**
 * What a player chooses for a new game.
 * @typedef {{opponent: string, side: Side, mustCapture: boolean, ballot?: Ballot}} Setup
 */

/**
 * A position. `board` has a letter for each of the squares 1-32: "." if empty, "r" or "w" for a man, a capital for
 * a king.
 * @typedef {{fen: string, turn: Side, board: string, counts: Record<Side, number>}} Scene
 */

/** @typedef {{text: string, path: number[], captures: number[], crowns: boolean, announcement: string}} Move */
/** @typedef {Move & {after: Scene, ends: boolean}} LegalMove It `ends` if the game is then over. */
/** @typedef {{winner: Side | null, reason: string, text: string}} Outcome */

/**
 * @typedef {object} Prospects
 * @property {Move | null} lastMove
 * @property {LegalMove[]} moves
 * @property {boolean} mustJump
 * @property {Record<number, string>} stuck Why the piece on a square cannot be picked.
 * @property {number | null} movesToDraw Set once the draw is near.
 * @property {Outcome | null} outcome
 * @property {Record<Side, string>} captured What each side has taken, in the letters of a board.
 * @property {boolean} canClaimDraw
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {string | null} opening Its traditional name.
 * @property {{position: string, moves: string}} readout
 */

/** @typedef {Scene & Prospects} View */
/** @typedef {{game: Game, view: View, remark?: string}} Answer */
/** @typedef {{numbers: string[], letters: string[], timex: Record<Side, string[]>}} SquareNames */
/** @typedef {Answer & {levels: string[], houseRuleLevels: string[], labels: SquareNames}} Opening */

/** @typedef {"undo" | "redo" | "resign" | "offerDraw" | "claimDraw"} Action */

/**
 * A game as the page holds it.
 * @typedef {object} Sitting
 * @property {Game} game
 * @property {View | null} view Only a cache: Python can always make it again.
 * @property {string | null} pending A move that the player has made and Python has not yet seen.
 * @property {Action[]} [queued] What the player has asked for since. Each stays until it is answered.
 * @property {boolean} counted Whether its result enters the records.
 * @property {boolean} [flipped]
 */

export {};
