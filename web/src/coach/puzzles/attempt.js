/** @import { Answer, LegalMove } from "../../game/types.js" */
/** @import { PuzzleResult } from "./progress.js" */
/** @import { Room } from "../room.js" */
/** @import { Puzzle } from "./types.js" */
import { fill, pageWords } from "../../kit.js";
import { unlessAborted } from "../waiting.js";
import { words } from "../words.js";

/**
 * @typedef {object} Listener
 * @property {(result: PuzzleResult["result"]) => void} onResult The first that it hears is the one that counts.
 * @property {() => void} onEnd
 */

const BEFORE_A_MOVE_MS = 350;

/** One puzzle on the board, from the opponent's slip to the end of its line. */
export class Attempt {
  /** @type {"moving" | "asking" | "refuted" | "solved" | "shown"} */
  state = "moving";
  /** How much of the line stands on the board. */
  plies = 0;
  puzzle;
  #room;
  #listener;
  #signal;
  #isNudged = false;
  #isUnaided = true;

  /**
   * @param {Room} room
   * @param {Puzzle} puzzle
   * @param {AbortSignal} signal Once it is aborted, nothing that the attempt waits for settles.
   * @param {Listener} listener
   */
  constructor(room, puzzle, signal, listener) {
    this.puzzle = puzzle;
    this.#room = room;
    this.#signal = signal;
    this.#listener = listener;
  }

  get isOver() {
    return this.state === "solved" || this.state === "shown";
  }

  get canBeHelped() {
    return this.state === "asking" || this.state === "refuted";
  }

  /** @param {PuzzleResult["result"]} [earlier] The result that it has already. */
  async begin(earlier) {
    const start = await this.#look([]);
    this.#room.bottom = this.puzzle.solver;
    this.#room.app.table.clear();
    this.#enter("moving", "");
    this.#room.present(start, false);
    await this.#act([], [this.puzzle.slip]);
    const history = earlier ? words.puzzles[earlier === "solved" ? "solvedBefore" : "triedBefore"] : "";
    await this.#invite(`${history} ${this.puzzle.goal}`.trim());
  }

  /** @param {LegalMove} move */
  async play(move) {
    const before = this.#room.moment.scene;
    if (!before) return;
    this.#enter("moving", "");
    const [{ right, replies, text }] = await this.#unlessLeft(
      Promise.all([this.#ask("try", { move: move.text }), this.#room.perform(move, before, move.after)]),
    );
    if (!right) this.#aid("failed");
    await this.#act([...this.#moves, move.text], replies);
    if (!right) return this.#enter("refuted", `${words.puzzles.wrong} ${text}`);
    this.plies += 1 + replies.length;
    this.#isNudged = false;
    if (this.plies < this.puzzle.line.length) return this.#invite(words.puzzles.right);
    this.#listener.onResult("solved");
    this.#end("solved", this.#isUnaided ? words.puzzles.solved : words.puzzles.solvedInTheEnd);
  }

  async retry() {
    if (this.state === "refuted") await this.#invite(`${words.puzzles.again} ${this.puzzle.goal}`);
  }

  /** Points out the piece, and when asked again the move. */
  async hint() {
    if (!this.canBeHelped) return;
    await this.retry();
    const { plies } = this;
    const hint = await this.#ask("hint");
    const { moment, app } = this.#room;
    if (moment.phase !== "human" || plies !== this.plies) return;
    const path = moment.scene.moves.find(({ text }) => text === hint.move)?.path ?? [];
    this.#aid("helped");
    app.table.clear();
    if (this.#isNudged) {
      this.#enter("asking", hint.text, [path]);
    } else {
      this.#isNudged = true;
      this.#room.status = hint.nudge;
      app.table.pick(path[0]);
      // It is picked already, so picking it again would put it back.
      app.notify(`${app.labels.say(hint.nudge)} ${pageWords.status.picked}`);
    }
  }

  async reveal() {
    if (!this.canBeHelped) return;
    this.#aid("failed");
    this.#enter("moving", words.puzzles.showing);
    this.#room.present(await this.#look(this.#moves), false);
    await this.#act(this.#moves, this.puzzle.line.slice(this.plies));
    this.#end("shown", words.puzzles.shown);
  }

  get #moves() {
    return [this.puzzle.slip, ...this.puzzle.line.slice(0, this.plies)];
  }

  /** @param {string} status */
  async #invite(status) {
    this.state = "moving";
    const answer = await this.#look(this.#moves);
    this.#room.present(answer);
    this.#enter("asking", answer.view.mustJump ? fill(words.puzzles.jumpIsDue, { status }) : status);
  }

  /**
   * @param {"solved" | "shown"} state
   * @param {string} status
   */
  #end(state, status) {
    this.#enter(state, `${status} ${this.puzzle.gain}`);
    this.#listener.onEnd();
  }

  /** @param {"helped" | "failed"} result */
  #aid(result) {
    this.#isUnaided = false;
    this.#listener.onResult(result);
  }

  /**
   * @param {Attempt["state"]} state
   * @param {string} status
   * @param {number[][]} arrows
   */
  #enter(state, status, arrows = []) {
    this.state = state;
    Object.assign(this.#room, { status, arrows });
    this.#room.app.notify(null);
  }

  /**
   * @param {string[]} played
   * @param {string[]} moves To act out after those.
   */
  async #act(played, moves) {
    for (const [index, text] of moves.entries()) {
      const position = this.#look([...played, ...moves.slice(0, index)]);
      const [{ view }] = await this.#unlessLeft(Promise.all([position, this.#room.pause(BEFORE_A_MOVE_MS)]));
      const move = view.moves.find((each) => each.text === text);
      if (move) await this.#unlessLeft(this.#room.perform(move, view, move.after));
    }
    // Only a position that Python has described can be read out.
    this.#room.present(await this.#look([...played, ...moves]), false);
  }

  /**
   * @param {string[]} moves
   * @returns {Promise<Answer>}
   */
  #look(moves) {
    return this.#room.look(this.puzzle.before, moves, { signal: this.#signal });
  }

  /** @param {string} verb */
  #ask(verb, fields = {}) {
    const request = { type: `puzzle.${verb}`, puzzle: this.puzzle.id, plies: this.plies, ...fields };
    return this.#room.ask(request, this.#signal);
  }

  /**
   * @template T
   * @param {Promise<T>} promise
   * @returns {Promise<T>}
   */
  #unlessLeft(promise) {
    return unlessAborted(promise, [this.#signal]);
  }
}
