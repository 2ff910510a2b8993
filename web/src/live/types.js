/** How the page holds a live game. `checkers_core/app/live` makes most of it. */
/** @import { Side } from "../game/types.js" */

/**
 * Stored with the game, and never exported. Until Python has answered, a host's has only `isWaiting`.
 * @typedef {object} Live
 * @property {boolean} isWaiting Whether the second seat is still free.
 * @property {import("./sealing.js").Identity} [identity]
 * @property {string} [secret]
 * @property {{code: string}} [room] Python's. The `code` is the invitation's.
 * @property {string | null} [outgoing] The message that the relay should hold from this device.
 * @property {string | null} [turnMessage] What that was as the current turn began.
 * @property {boolean} [isTooLong] Whether the outgoing message is too long to send.
 * @property {boolean} [isHost]
 * @property {Side | null} [takeback] Who is asking for one.
 * @property {Side | null} [rematch] The same.
 * @property {string} [status] What to say while the player waits.
 * @property {number} [changedAt]
 */

/** @typedef {{sender: string, text: string, age: number, at: number}} Heard It came `at` that time, already `age` old. */

/**
 * The connection to the relay, for the game on the board.
 * @typedef {object} Line
 * @property {string} secret
 * @property {boolean} [isUp] Not known until the first try has ended.
 * @property {"away" | "quota" | null} trouble What makes a link the better way to go on.
 * @property {boolean} isSendFailing
 * @property {Heard[]} heard What the relay holds.
 * @property {number} arrivals Counts each time that there was news in it.
 * @property {number} read How many of those Python has seen.
 */

export {};
