/** @import { Side } from "../../game/types.js" */
/** @import { Room } from "../room.js" */
/** @import { Study } from "../study.js" */
import { make } from "../../kit.js";

/**
 * What a review needs of the analysis board that shows it. A ply counts the main line's moves: 0 is the start.
 * @typedef {object} Host
 * @property {Study} study The review writes marks, comments and variations into the steps of its main line.
 * @property {Side | null} player Whose moves are judged; null for both.
 * @property {number | null} drawPlies The game's automatic draw, if it had one.
 * @property {(ply: number) => void} goTo
 * @property {() => void} onChange The review has moved on, or has written into the study.
 * @property {(ply: number) => void} playFrom Plays on from the position after so many plies, against the computer.
 */

/** Starts at once, and stops when the room is left. */
export class Review {
  element = make("div", { class: "review" });

  /**
   * @param {Room} room
   * @param {Host} host
   */
  constructor(room, host) {
    this.room = room;
    this.host = host;
  }

  /**
   * Called at each redraw of the analysis board.
   * @param {number | null} ply Null in a variation.
   * @returns {{text: string, arrows: number[][]} | null} What the status line and the board are to say of this move.
   */
  show(ply) {
    return ply === null ? null : { text: "", arrows: [] };
  }

  stop() {}
}
