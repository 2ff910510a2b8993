/** What Python has found about a game so far, and the asking for more. */
/** @import { Game, Side } from "../../game/types.js" */
/** @import { Room } from "../room.js" */
/** @import { Study } from "../study.js" */
import { buildInfo } from "../../kit.js";
import { freeGame } from "../free-game.js";
import { readCache, writeCache } from "../tab-cache.js";

/** @typedef {"inaccuracy" | "mistake" | "blunder"} Fault */

/**
 * @typedef {object} Judgement
 * @property {Side} side
 * @property {number} number The move's number in the game.
 * @property {Fault | "forced" | "book" | "best" | "good"} verdict
 * @property {number} before Red's chances with the best move, from 0 to 1.
 * @property {number} after
 * @property {string} outlook Who is ahead after it, in words.
 * @property {string} reason
 * @property {string[]} better For a fault, the line to play instead.
 */

/** @type {Map<string, Findings>} By game, for as long as the page is open. */
const known = new Map();

export class Findings {
  /** @type {Judgement[]} */
  judgements = [];
  /** @type {{index: number | null, sentence: string} | null} The last thing to be found. */
  turn = null;
  #game;
  #player;
  /** The latest review is cached under this, so that it outlives a reload but not a new build. */
  #subject;

  /**
   * @param {Study} study
   * @param {number | null} drawPlies
   * @param {Side | null} player
   */
  static of({ start, line, mustCapture }, drawPlies, player) {
    const moves = line.map(({ move }) => move);
    const game = freeGame(start, moves, { drawPlies, mustCapture });
    const key = JSON.stringify([game, player]);
    const findings = known.get(key) ?? new Findings(game, player);
    known.set(key, findings);
    return findings;
  }

  /**
   * @param {Game} game
   * @param {Side | null} player
   */
  constructor(game, player) {
    this.#player = player;
    this.moves = game.moves;
    this.#game = game;
    this.#subject = JSON.stringify([game, player, buildInfo.files, buildInfo.knowledge]);
    const { subject, judgements, turn } = readCache("review");
    if (subject === this.#subject && Array.isArray(judgements)) Object.assign(this, { judgements, turn });
  }

  /**
   * Judges one more move, or after the last one finds the turning point.
   * @param {Room} room
   * @param {AbortSignal} signal
   */
  async advance(room, signal) {
    const { judgements, moves } = this;
    if (judgements.length < moves.length) {
      const game = { ...this.#game, moves: moves.slice(0, judgements.length + 1) };
      judgements.push(await room.ask({ type: "review.judge", game, background: true }, signal));
    } else {
      const swings = judgements.map(({ verdict, before, after }) => ({ verdict, before, after }));
      this.turn = await room.ask(
        { type: "review.turningPoint", game: this.#game, swings, player: this.#player },
        signal,
      );
    }
    writeCache("review", { subject: this.#subject, judgements, turn: this.turn });
  }
}
