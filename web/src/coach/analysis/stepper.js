/** @import { Answer } from "../../game/types.js" */
/** @import { Room } from "../room.js" */
/** @import { Step } from "../study.js" */
/** @import { Tree } from "./tree.js" */
import { announce, fill } from "../../kit.js";
import { words } from "../words.js";

/** Keeps the board at one step of a study. However quickly it is moved, the last step asked for is the one shown. */
export class Stepper {
  /** @type {Step | null} */
  step = null;
  /** @type {Answer | null} The position after `shownStep`, once Python has given it. */
  answer = null;
  #isRewound = false;
  #hasArrived = false;
  #room;
  #tree;
  #listener;
  /** @type {Map<Step | null, Answer>} No change to the tree alters the moves that lead to a step. */
  #seen = new Map();
  #going = new AbortController();

  /**
   * @param {Room} room
   * @param {Tree} tree
   * @param {{onLeave: () => void, onArrive: () => void}} listener
   */
  constructor(room, tree, listener) {
    this.#room = room;
    this.#tree = tree;
    this.#listener = listener;
  }

  get place() {
    return this.#tree.placeOf(this.step);
  }

  /** The step whose position is on the board. */
  get shownStep() {
    return this.#isRewound ? this.place.before : this.step;
  }

  /** @param {number[]} [advice] The path of a better move. With one, the board shows the position before the step. */
  async rewind(advice) {
    const isWanted = advice !== undefined;
    if (!this.#hasArrived || isWanted === this.#isRewound) return;
    const { signal } = this.#going;
    this.#hasArrived = false;
    const wanted = isWanted ? this.place.before : this.step;
    const answer = await this.look(wanted, signal).catch((refusal) => this.#room.app.notify(refusal.message));
    if (!answer || signal.aborted) return;
    [this.answer, this.#isRewound, this.#hasArrived] = [answer, isWanted, true];
    this.#room.present(answer);
    if (!advice) return;
    const [from, to] = [advice[0], advice[advice.length - 1]].map((square) => this.#room.app.labels.of(square));
    announce(fill(words.analysis.rewound, { from, to }));
  }

  /** @returns {Step | undefined} */
  get next() {
    return this.#tree.choicesAfter(this.step)[0];
  }

  forward() {
    if (this.next) this.go(this.next);
    else announce(words.analysis.atEnd);
  }

  back() {
    if (this.step) this.go(this.place.before);
    else announce(words.analysis.atStart);
  }

  toEnd() {
    if (this.next) this.go(this.place.line.at(-1) ?? null);
    else announce(words.analysis.atEnd);
  }

  /** @param {1 | -1} direction Goes to another move that was tried in place of this one. */
  aside(direction) {
    const rivals = this.step ? this.#tree.choicesAfter(this.place.before) : [];
    if (this.step && rivals.length > 1)
      this.go(rivals.at((rivals.indexOf(this.step) + direction) % rivals.length) ?? null);
    else announce(words.analysis.noVariation);
  }

  /**
   * @param {Step | null} step
   * @param {boolean} [isByHand] Whether the player has already taken the piece some of the way.
   */
  async go(step, isByHand = false) {
    const room = this.#room;
    this.#going.abort();
    this.#going = new AbortController();
    const { signal } = this.#going;
    const before = isByHand || this.#tree.placeOf(step).before === this.shownStep ? this.answer?.view : undefined;
    const move = before?.moves.find(({ text }) => text === step?.move);
    this.step = step;
    [this.answer, this.#isRewound, this.#hasArrived] = [null, false, false];
    // What was said while the study was being opened has yet to be read.
    if (room.moment.scene) room.app.notices = [];
    this.#listener.onLeave();

    if (!isByHand) room.app.table.clear();
    // No move may be entered on the position that is being left.
    room.moment = { phase: "computer", scene: room.moment.scene, lastMove: room.moment.lastMove };
    const shown = before && move ? room.perform(move, before, move.after) : room.redraw();
    const answer = await this.look(step, signal).catch((refusal) => room.app.notify(refusal.message));
    if (!answer || signal.aborted) return;
    this.answer = answer;
    const { lastMove } = answer.view;
    if (!move) announce(lastMove ? room.app.labels.say(lastMove.announcement) : words.analysis.atStart);
    this.#listener.onArrive();
    await shown;
    if (signal.aborted) return;
    this.#hasArrived = true;
    room.present(answer);
  }

  /**
   * @param {Step | null} step
   * @param {AbortSignal} [signal]
   */
  async look(step, signal) {
    const { start, mustCapture } = this.#tree.study;
    const moves = this.#tree.movesTo(step);
    const answer = this.#seen.get(step) ?? (await this.#room.look(start, moves, { mustCapture, signal }));
    this.#seen.set(step, answer);
    return answer;
  }
}
