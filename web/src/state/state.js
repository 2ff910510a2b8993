/** All that the page knows. Only an action makes the next one. */
/** @import { CoachEvent, Screen } from "../game/coach-types.js" */
/** @import { Animation, Move, Scene, Setup, StoredGame, Text } from "../game/types.js" */
/** @import { EngineStatus } from "../runtime/engine.js" */
/** @import { Summary } from "../storage/records.js" */
/** @import { Settings } from "../storage/settings.js" */

/** @typedef {[name: string, payload?: unknown]} Action One to dispatch later. */
/** @typedef {{title: string, text: string, yes: string, no: string, action: Action, otherwise?: Action}} Question */

/**
 * Which game the address asks for: a `linkGame`, by its id, or else the one from the set position `fen`, or
 * else the player's own. A set position has its `variant`, and may come from a `study`.
 * @typedef {{fen: string | null, variant?: string | null, study: string | null, linkGame: string | null}} Place
 */

/**
 * A brief one goes at either side's next move. An objection has the squares that were `tried`, and then perhaps a
 * `variant` that allows them.
 * @typedef {{text: Text, kind?: "objection" | "brief", tried?: number[], variant?: string | null}} Notice
 */

/**
 * @typedef {object} Coach
 * @property {string} activity
 * @property {Record<string, string>} address
 * @property {object | null} state Python's, which the page only hands back.
 * @property {Screen | null} screen
 * @property {CoachEvent[]} events Those that Python has not yet answered, the oldest first.
 * @property {Animation | null} played The player's move, until Python has answered it.
 * @property {boolean} flipped
 */

/**
 * @typedef {object} State
 * @property {Record<string, StoredGame>} games Every game that is kept, by its id.
 * @property {Record<string, string>} bookmarks The id of the player's own game, and of the one from each set position.
 * @property {Place} place
 * @property {{reviewing: boolean} | null} origin The place's study, unless the player has deleted it.
 * @property {Partial<Setup>} defaults What the address asks of new games, until the player chooses otherwise.
 * @property {string} shown The id of the game on the board.
 * @property {number} timesOpened Counts each time that a game is put on the board.
 * @property {boolean} isChecked Whether Python has seen that game since.
 * @property {boolean} isFirstVisit Whether the page opened with no game stored.
 * @property {import("../game/first-replies.js").FirstReplies | null} firstReplies
 * @property {StoredGame | null} ended The latest game to end on this page.
 * @property {boolean} wantsEndCard
 * @property {{loss: string, text: Text, fault?: string, mark?: string} | null} turningPoint Of the latest loss.
 * @property {Action | null} deferred It waits until Python has applied all events.
 * @property {{code: string, isPasted?: boolean} | null} link A friend's, which Python is reading.
 * @property {import("../live/types.js").Line | null} line
 * @property {Coach | null} coach Set while the coach has the board, and the game waits.
 *
 * @property {Animation[]} animations The moves still to be acted out. The first is on the board.
 * @property {number[]} picked The squares of the move being entered.
 * @property {number | null} cursor The cell that the player has gone to by keys.
 * @property {{text: Text, path: number[], isAwaited?: boolean} | null} advice A hint or a task, until the next move.
 * @property {{ply: number, shown?: {scene: Scene, lastMove: Move | null, readout: Text}} | null} lookingBack
 * @property {{text: string, sent?: {text: string}, isRefused?: boolean}} typed
 *
 * @property {string[]} warnings About the player's data. Only the player's next touch or key clears them.
 * @property {Notice | null} notice
 * @property {string | null} missedNotice About the game, from while the coach had the board.
 * @property {{text: Text} | null} speech The latest thing said to a screen reader alone.
 * @property {{on: string} | null} focus The latest request for it: an element's id, or a name that focus.js knows.
 * @property {({name: string} & Record<string, any>) | null} dialog
 * @property {Question | null} question It may lie over a dialog.
 * @property {import("../later.js").LaterViews | null} laterViews The second script's, once it has arrived.
 *
 * @property {Partial<Settings>} settings Those that the player has chosen.
 * @property {string | null} defaultTheme The address's, until the player chooses one.
 * @property {Summary} records
 * @property {import("../game/progress.js").Progress | null} progress Null until it is known, and for a newcomer.
 * @property {boolean} isUnsaved Something that the player has made could not be stored.
 * @property {"new" | "told" | null} mayBeCleared Set once the browser has refused to keep the storage for good.
 * @property {{prompt: () => unknown} | null} installer The browser's offer to install the game as an app.
 * @property {EngineStatus} engine
 * @property {"held" | "justHeld" | "updated" | "notHeld" | null} offline
 * @property {boolean} isOfflineNews
 * @property {boolean} paused By a portal.
 * @property {boolean | "locked"} muted By a portal, which leaves the player's own setting as it is.
 * @property {boolean} isHidden
 * @property {boolean} needsContrast
 * @property {boolean} isDark
 */

/** @typedef {"engine" | "settings" | "progress" | "isHidden" | "needsContrast" | "isDark"} Fact What the page finds out by looking. */

/** @type {(known: Pick<State, "games" | "bookmarks" | Fact>) => State} Before any game is shown. */
export const initialState = (known) => ({
  ...known,
  place: { fen: null, study: null, linkGame: null },
  origin: null,
  defaults: {},
  shown: "",
  timesOpened: 0,
  isChecked: false,
  isFirstVisit: Object.keys(known.games).length === 0,
  firstReplies: null,
  ended: null,
  wantsEndCard: true,
  turningPoint: null,
  deferred: null,
  link: null,
  line: null,
  coach: null,
  animations: [],
  picked: [],
  cursor: null,
  advice: null,
  lookingBack: null,
  typed: { text: "" },
  warnings: [],
  notice: null,
  missedNotice: null,
  speech: null,
  focus: null,
  dialog: null,
  question: null,
  laterViews: null,
  defaultTheme: null,
  records: { tallies: {}, isNewcomer: false, first: null },
  isUnsaved: false,
  mayBeCleared: null,
  installer: null,
  offline: null,
  isOfflineNews: false,
  paused: false,
  muted: false,
});
