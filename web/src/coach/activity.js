/** What the room needs of whatever it lends the board to. */
/** @import { LegalMove } from "../game/types.js" */
/** @import { Room } from "./room.js" */

/** @typedef {{name: string, label: string, drawing: string, run: () => unknown}} MenuItem */

/**
 * One thing to do with the coach. Each property is read again at every redraw, so it may change or be a getter.
 * @typedef {object} Activity
 * @property {string} title
 * @property {HTMLElement} panel Beside or under the board.
 * @property {HTMLElement[]} tools Six at most.
 * @property {boolean} [hidesBoard] The panel takes the whole room, as a long list needs.
 * @property {boolean} [namesSquares] The board shows its numbers, if it has no other labels.
 * @property {string} [readout] What a screen reader is told of a board that Python has not described.
 * @property {MenuItem[]} [menu]
 * @property {Record<string, () => unknown>} [shortcuts] By `event.key`, in lower case.
 * @property {() => unknown} [back] Where Back leads, if not to the game.
 * @property {(move: LegalMove) => unknown} [onMove] The player has entered a move, which is not yet shown.
 * @property {(square: number, from?: number) => unknown} [onSquare] If set, it hears each pick, and each drag of a
 *   piece `from` its square. No move can be entered.
 * @property {() => void} [render] Called at the start of every redraw, which it must not ask for again.
 */

/** @typedef {(room: Room, options: any) => Activity} Opener */

export {};
