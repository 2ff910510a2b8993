/** @import { Side } from "../../game/types.js" */
/** @import { Room } from "../room.js" */
/** @import { Step, Study } from "../study.js" */
/** @import { Fault } from "./findings.js" */
import { announce, fill, pageWords, Refusal } from "../../kit.js";
import { words } from "../words.js";
import { FAULT_NAMES, faultOf } from "./faults.js";
import { Findings } from "./findings.js";
import { Graph } from "./graph.js";
import { writeBetter, writeFault, writeNote } from "./notes.js";
import { countOf, Panel } from "./panel.js";

/**
 * What a review needs of the analysis board that shows it. A ply counts the main line's moves: 0 is the start.
 * @typedef {object} Host
 * @property {Study} study The review writes marks, comments and variations into the steps of its main line.
 * @property {Side | null} player Whose moves are judged; null for both.
 * @property {number | null} drawPlies The game's automatic draw, if it had one.
 * @property {(ply: number) => void} goTo
 * @property {(step: Step) => void} goToStep Enters a variation.
 * @property {() => void} onChange The review has moved on, or has written into the study.
 * @property {(ply: number, task: string) => void} playFrom Plays on after so many plies, against the computer.
 */

/** Starts at once, and stops when the room is left. If the main line changes, the host stops it and makes another. */
export class Review {
  #room;
  #host;
  #findings;
  #graph;
  #panel;
  /** @type {Map<number, Fault>} The player's, by ply. */
  #faults = new Map();
  /** How many of the judgements are in the graph and the study. */
  #taken = 0;
  /** @type {AbortController | null} */
  #running = null;
  /** Why the review cannot go on, if it cannot. */
  #trouble = "";
  /** The last ply of the main line that was shown. */
  #ply = 0;
  /** @type {Set<number | null>} Every place that has been shown. */
  #visited = new Set();

  /**
   * @param {Room} room
   * @param {Host} host
   */
  constructor(room, host) {
    this.#room = room;
    this.#host = host;
    this.#findings = Findings.of(host.study, host.drawPlies, host.player);
    this.#graph = new Graph(host.study.line.length, host.player ?? "red", (ply) => host.goTo(ply));
    this.#panel = new Panel(this.#graph.element, {
      previous: () => host.goTo(this.#previous ?? this.#ply),
      next: () => host.goTo(this.#next ?? this.#ply),
      toggle: () => (this.#running ? this.stop() : this.#run()),
      turn: () => host.goTo(this.#turningPly ?? this.#ply),
      better: () => this.#showBetter(),
      retry: () => this.#retry(),
    });
    this.element = this.#panel.element;
    this.#run();
  }

  /**
   * Called at each redraw of the analysis board.
   * @param {number | null} ply Null in a variation.
   * @returns {{text: string, arrows: number[][]} | null} What the status line and the board are to say of this move.
   */
  show(ply) {
    const { judgements, moves, turn } = this.#findings;
    const { labels } = this.#room.app;
    this.#ply = ply ?? this.#ply;
    this.#visited.add(ply);
    const isNoted = ply !== null && (this.#faults.has(ply) || ply === this.#turningPly);
    const better = isNoted ? judgements[ply - 1].better : [];

    this.element.hidden = this.#trouble !== "" && judgements.length === 0;
    this.#graph.point(this.#ply, this.#describe(this.#ply));
    this.#panel.show({
      stage: this.#running ? "running" : turn ? "done" : "stopped",
      done: judgements.length,
      total: moves.length,
      whose: this.#whose,
      faults: [...this.#faults.values()],
      better: unbroken(better.map((move) => labels.move(move)).join(", ")),
      turn: unbroken(labels.say(turn?.sentence ?? "")),
      can: { previous: !!this.#previous, next: !!this.#next, turn: !!this.#turningPly, retry: isNoted },
    });
    const text = ply === null ? "" : this.#trouble || unbroken(labels.say(this.#comment(ply)));
    return text ? { text, arrows: better.slice(0, 1).map((move) => move.split(/[-x]/).map(Number)) } : null;
  }

  get isRunning() {
    return this.#running !== null;
  }

  stop() {
    this.#running?.abort();
    this.#running = null;
    this.#host.onChange();
  }

  async #run() {
    const running = new AbortController();
    this.#running = running;
    this.#trouble = "";
    // The host is still being put together when a review starts.
    await this.#room.pause(0);
    try {
      while (!running.signal.aborted && !this.#takeIn()) await this.#findings.advance(this.#room, running.signal);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#trouble = error.message;
    }
    if (running.signal.aborted) return;
    this.stop();
    if (this.#findings.turn) this.#conclude();
  }

  /** @returns {boolean} Puts what is new into the graph and the study, and tells whether the review is complete. */
  #takeIn() {
    const { judgements, turn } = this.#findings;
    for (; this.#taken < judgements.length; this.#taken++) {
      const fault = faultOf(judgements[this.#taken]);
      if (!fault || !this.#isPlayers(this.#taken + 1)) continue;
      this.#faults.set(this.#taken + 1, fault);
      writeFault(this.#host.study.line[this.#taken], fault, judgements[this.#taken]);
    }
    if (turn) writeNote(this.#host.study, turn.sentence);
    this.#graph.draw(judgements, this.#faults);
    this.#host.onChange();
    return turn !== null;
  }

  /** The player's own fault is played again, and the opponent's is answered. */
  #retry() {
    const ply = this.#ply;
    const move = unbroken(this.#room.app.labels.move(this.#findings.moves[ply - 1]));
    if (this.#isPlayers(ply)) this.#host.playFrom(ply - 1, fill(words.review.findBetter, { move }));
    else this.#host.playFrom(ply, fill(words.review.findAnswer, { move }));
  }

  #showBetter() {
    const step = this.#host.study.line[this.#ply - 1];
    const first = writeBetter(step, this.#findings.judgements[this.#ply - 1]);
    this.#host.onChange();
    this.#host.goToStep(first);
  }

  #conclude() {
    const counts = FAULT_NAMES.map((fault) => countOf([...this.#faults.values()], fault).join(" ")).join(", ");
    announce(fill(words.review.finished, { whose: this.#whose, counts }));
    // A player who has begun to look around is left where they are.
    if (this.#turningPly && this.#visited.size <= 1) this.#host.goTo(this.#turningPly);
  }

  /** @param {number} ply */
  #comment(ply) {
    const { judgements, moves, turn } = this.#findings;
    const judgement = judgements[ply - 1];
    if (turn && ply === this.#turningPly) return `${turn.sentence} ${judgement.reason}`;
    if (turn && (ply === 0 || (ply === moves.length && !this.#faults.has(ply)))) return turn.sentence;
    if (!judgement || !this.#isPlayers(ply)) return "";
    const move = this.#room.app.labels.move(moves[ply - 1]);
    return `${fill(words.review.verdicts[judgement.verdict], { move })} ${judgement.reason}`;
  }

  /** @param {number} ply */
  #describe(ply) {
    if (ply === 0) return words.review.start;
    const judgement = this.#findings.judgements[ply - 1];
    const move = this.#room.app.labels.move(this.#findings.moves[ply - 1]);
    if (!judgement) return fill(words.review.unjudged, { move });
    const { number, side, outlook } = judgement;
    const fault = this.#faults.get(ply);
    const named = fault ? `${move}, ${words.review.faults[fault].one}` : move;
    return fill(words.review.place, { number, side: pageWords.sides[side], move: named, outlook });
  }

  /** @param {number} ply */
  #isPlayers(ply) {
    return this.#host.player === null || this.#findings.judgements[ply - 1].side === this.#host.player;
  }

  get #whose() {
    return words.review.whose[this.#host.player ? "player" : "both"];
  }

  get #turningPly() {
    const index = this.#findings.turn?.index ?? null;
    return index === null ? null : index + 1;
  }

  get #previous() {
    return [...this.#faults.keys()].filter((ply) => ply < this.#ply).at(-1);
  }

  get #next() {
    return [...this.#faults.keys()].find((ply) => ply > this.#ply);
  }
}

/** @param {string} text A word joiner keeps a line from ending at the hyphen of a move. */
function unbroken(text) {
  return text.replace(/(\d)-(\w)/g, "$1-\u2060$2");
}
