/** What Python sends about a game, and how the page holds it. `checkers_core/app` makes these shapes. */

/** @typedef {"red" | "white"} Side */
/** @typedef {string | (string | number)[]} Text In a list, each number is a square, to be named as the board labels it. */

/**
 * A whole game as one value. Its moves and its start are Python's own text, which the page only compares.
 * @typedef {object} Game
 * @property {number} version
 * @property {string} id
 * @property {number} seed
 * @property {string} variant
 * @property {{drawPlies: number | null, mustCapture: boolean}} rules
 * @property {string} start
 * @property {string[]} moves
 * @property {Record<Side, string>} players "human", "friend" or a level's name.
 * @property {boolean} helped Whether there has been an undo, a hint or an early analysis.
 * @property {string[]} undone The moves taken back, the next one first.
 * @property {{reason: string, side: Side | null} | null} ending A resignation, a loss on time, or a draw agreed or claimed.
 * @property {Side | null} drawOffer
 * @property {Ballot} [ballot] Python deals its three moves when it first sees the game.
 * @property {TimeControl & {spent: number[], dealt?: number}} [clock] With the thinking time of each ply.
 */

/** @typedef {{base: number, increment: number}} TimeControl In milliseconds, as are all times. */

/**
 * When the turn after `ply` moves began by this device's clock, put off by any pauses, and when a pause `stopped` it.
 * @typedef {{ply: number, began: number, stopped?: number}} Turn
 */

/** @typedef {number | "random"} Ballot A number in the tournament deck, or one that the seed picks. */
/** @typedef {{variant: string, opponent: string, side: Side, mustCapture: boolean, ballot?: Ballot, clock?: TimeControl}} Setup The choices for a new game. */

/**
 * What any player can send. With no `side`, it is from the side to move. In a timed game, `send` adds `ms`, the
 * time that the turn has taken, unless the event brings its own.
 * @typedef {{ms?: number} & ({type: "move", move: string, side?: undefined}
 *   | {type: "undo" | "redo" | "resign" | "flag" | "offerDraw" | "claimDraw" | "declineDraw", side?: Side, remark?: string}
 *   | {type: "allowUndo" | "refuseUndo" | "rematch", side?: undefined}
 * )} GameEvent
 */

/** @typedef {{size: number, cells: number[]}} Shape Each square's cell, counted row by row with Red at the bottom. */

/**
 * A position. `board` has a letter for each square: "." if empty, "r" or "w" for a man, a capital for a king.
 * `captured` is what each side has taken, in those letters.
 * @typedef {{fen: string, turn: Side, board: string, counts: Record<Side, number>, captured: Record<Side, string>}} Scene
 */

/**
 * @typedef {object} Move
 * @property {string} text
 * @property {number[]} path
 * @property {number[]} captures
 * @property {boolean} crowns
 * @property {Text} notation
 * @property {Text} announcement
 */

/** @typedef {Move & {after: Scene, ends: boolean, kingFrom?: number}} LegalMove It `ends` the game, or a man goes on as a king from that hop. */
/** @typedef {{move: Move, before: Scene, after: Scene}} Animation */
/** @typedef {{winner: Side | null, reason: string, text: string}} Outcome */

/**
 * @typedef {object} Details
 * @property {string} variant
 * @property {Shape} shape
 * @property {Move | null} lastMove
 * @property {LegalMove[]} moves
 * @property {Text[]} history Each ply's notation, from the first side's. If the other began, that one is "…".
 * @property {boolean} mustJump
 * @property {Record<number, string>} stuck Why the piece on a square cannot be picked.
 * @property {number | null} movesToDraw Set once the draw is near.
 * @property {Outcome | null} outcome
 * @property {string | null} packedMoves Once the game is over, its moves as a past game stores them.
 * @property {boolean} canClaimDraw
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {string | null} opening Its traditional name.
 * @property {{position: Text, moves: Text}} readout
 * @property {{left: Record<Side, number>, isRunning: boolean}} [clock] As the turn began, once Python has seen a timed game.
 */

/** @typedef {Scene & Details} View */
/** @typedef {{game: Game, view: View, remark?: string}} Answer */
/** @typedef {{id: string, name: string, blurb: string, rating: number | null, houseRule: boolean, ponders: boolean}} Level */

/**
 * @typedef {object} Variant A rule set.
 * @property {string} id
 * @property {string} name
 * @property {"red" | "black"} dark What it calls the side "red".
 * @property {boolean} hasBallots
 * @property {"numbers" | "letters"} notation
 * @property {string[]} letters Each square's name.
 * @property {string[]} timex The same, with White at the bottom. They stay in place as the board turns.
 * @property {Game} game A newcomer's.
 * @property {View} view Of its start.
 */

/** @typedef {{levels: Level[], variants: Variant[]}} Opening */

/**
 * @typedef {object} StoredGame
 * @property {Game} game
 * @property {View | null} view Only a cache: Python can always make it again.
 * @property {Pick<View, "turn" | "outcome">} [staleView] Another release's, which still says how the game stands.
 * @property {GameEvent[]} events What the players have sent and Python has not yet applied, the oldest first.
 * @property {boolean} counted Whether its result enters the records.
 * @property {Turn} [turn] In a timed game.
 * @property {import("../live/types.js").Live} [live] If the friend plays live. The game then follows from it.
 * @property {boolean} [flipped]
 * @property {string} [name] What the player calls the friend in a game by link.
 * @property {boolean} [sent] Whether a link has been made of the game as it stands, or has brought it.
 * @property {string} [study] The one that a practice game leads back to.
 * @property {boolean} [isRetry] Whether that game is a try at a fault of the study's review.
 * @property {boolean} [takesTurn] The player is to have the side to move, once Python has read the start.
 * @property {number} [at] When it last changed.
 */

export {};
