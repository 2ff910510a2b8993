/** @import { LegalMove } from "../../game/types.js" */
/** @import { Activity } from "../activity.js" */
/** @import { Room } from "../room.js" */
/** @import { Study } from "../study.js" */
/** @import { Puzzle, Standing } from "./types.js" */
import { confirm, fill, Refusal, setAttribute } from "../../kit.js";
import { dayOf, today } from "../days.js";
import { enable, tool } from "../widgets.js";
import { words } from "../words.js";
import { Attempt } from "./attempt.js";
import { Panel } from "./panel.js";
import { Progress } from "./progress.js";

const EYE = "M2 12s3.5-6.5 10-6.5S22 12 22 12s-3.5 6.5-10 6.5S2 12 2 12zM9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0";
const CALENDAR = "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4";
const ONWARD = "M4 12h15M13 6l6 6-6 6";

/** @typedef {{puzzle?: string, daily?: string}} Choice A puzzle's id, or the date of a daily one. */

/**
 * @param {Room} room
 * @param {Choice} options
 * @returns {Activity}
 */
export function openPuzzles(room, options) {
  return new Puzzles(room, options);
}

/** Chooses puzzles, and keeps their results. */
class Puzzles {
  #room;
  #progress;
  /** @type {Attempt | null} */
  #attempt = null;
  /** @type {Standing | null} */
  #standing = null;
  /** The date, if the puzzle is a daily one. */
  #daily = "";
  #turn = new AbortController();
  #panel = new Panel(() => this.#goOn());
  panel = this.#panel.element;

  shortcuts = {
    h: () => this.#run(this.#attempt?.hint()),
    s: () => this.#run(this.#attempt?.reveal()),
    d: () => this.#openDaily(today()),
    a: () => this.#analyse(),
    n: () => this.#openNext(),
  };
  #hint = tool("puzzle-hint", words.puzzles.hint, "#icon-hint", this.shortcuts.h);
  #solution = tool("puzzle-solution", words.puzzles.solution, EYE, this.shortcuts.s);
  #analysis = tool("puzzle-analyse", words.puzzles.analyse, "#icon-analyse", this.shortcuts.a);
  #today = tool("puzzle-daily", words.puzzles.daily, CALENDAR, this.shortcuts.d);
  #next = tool("puzzle-next", words.puzzles.next, ONWARD, this.shortcuts.n);
  tools = [this.#hint, this.#solution, this.#analysis, this.#today, this.#next];
  menu = [{ name: "reset", label: words.puzzles.reset, drawing: "#icon-records", run: () => this.#reset() }];

  /**
   * @param {Room} room
   * @param {Choice} options
   */
  constructor(room, { puzzle, daily }) {
    this.#room = room;
    this.#progress = new Progress(room.app.shelf);
    if (daily) this.#openDaily(daily);
    else if (puzzle) this.#open({ type: "puzzle.open", puzzle }, { puzzle });
    else this.#openNext();
  }

  get title() {
    return this.#daily ? words.puzzles.dailyTitle : words.puzzles.title;
  }

  /** Only while the status line names a square, since numbers distract from seeing the shot. */
  get namesSquares() {
    return this.#room.status.includes("{");
  }

  /** After a wrong try, a touch on the board is as good as the button. */
  get onSquare() {
    return this.#attempt?.state === "refuted" ? () => this.#goOn() : undefined;
  }

  /** @param {LegalMove} move */
  onMove(move) {
    this.#run(this.#attempt?.play(move));
  }

  render() {
    const attempt = this.#attempt;
    const hadFocus = this.panel.contains(document.activeElement);
    this.#panel.showAttempt(attempt);
    this.#panel.showStanding(this.#standing);
    // The panel's button goes away once it is pressed.
    if (hadFocus && attempt?.state === "moving") this.#room.app.table.grid.focus();
    for (const help of [this.#hint, this.#solution]) enable(help, attempt?.canBeHelped ?? false);
    enable(this.#analysis, this.#canAnalyse);
    const { isDailyDone } = this.#progress;
    this.#today.toggleAttribute("data-done", isDailyDone);
    setAttribute(this.#today, "aria-label", isDailyDone ? words.puzzles.dailyDone : null);
  }

  /** The analysis gives the solution away, so it waits until the puzzle has a result. */
  get #canAnalyse() {
    return this.#attempt !== null && this.#progress.has(this.#attempt.puzzle);
  }

  #goOn() {
    if (this.#attempt?.isOver) this.#openNext();
    else this.#run(this.#attempt?.retry());
  }

  #openNext() {
    this.#open({ type: "puzzle.next", log: this.#progress.log, after: this.#attempt?.puzzle.id });
  }

  /** @param {string} date */
  #openDaily(date) {
    this.#open({ type: "puzzle.daily", day: dayOf(date) }, { daily: date });
  }

  /**
   * @param {object} request
   * @param {Choice} [address] What names the puzzle, if the player has chosen one.
   */
  async #open(request, address) {
    const room = this.#room;
    this.#turn.abort();
    this.#turn = new AbortController();
    const { signal } = this.#turn;
    if (address) room.remember(address);
    if (this.#attempt) this.#attempt.state = "moving";
    try {
      /** @type {Puzzle} */
      const puzzle = await room.ask(request, signal);
      room.remember(address ?? { puzzle: puzzle.id });
      this.#daily = address?.daily ?? "";
      this.#attempt = new Attempt(room, puzzle, signal, {
        onResult: (result) => this.#progress.add(puzzle, result),
        onEnd: () => this.#finish(),
      });
      this.#run(this.#attempt.begin(this.#progress.resultOf(puzzle)));
      this.#run(this.#updateStanding());
    } catch (error) {
      this.#explain(error);
    }
  }

  #finish() {
    if (this.#attempt?.state === "solved") {
      if (this.#daily) this.#progress.finishDaily(this.#daily);
      this.#room.app.sound.play("win");
    }
    this.#run(this.#updateStanding());
  }

  async #updateStanding() {
    const room = this.#room;
    /** @type {Standing} */
    const standing = await room.ask({ type: "puzzle.standing", log: this.#progress.log });
    const hasRisen = this.#standing && standing.grade > this.#standing.grade && this.#attempt?.isOver;
    if (hasRisen) room.status += ` ${fill(words.puzzles.promoted, standing)}`;
    this.#standing = standing;
    room.redraw();
  }

  #analyse() {
    if (!this.#attempt || !this.#canAnalyse) return;
    const { id, before, slip, line } = this.#attempt.puzzle;
    const [first, ...rest] = line;
    const steps = [{ move: slip, mark: "?" }, { move: first, mark: "!" }, ...rest.map((move) => ({ move }))];
    /** @type {Study} */
    const study = { tags: { Event: words.puzzles.event }, start: before, mustCapture: true, result: "*", line: steps };
    const choice = this.#daily ? { daily: this.#daily } : { puzzle: id };
    this.#room.enter("analysis", { study, place: 1, bottom: this.#room.bottom, from: "puzzles", ...choice });
  }

  async #reset() {
    if (!(await confirm(words.puzzles.resetQuestion))) return;
    this.#progress.reset();
    this.#openNext();
  }

  /** @param {Promise<void> | undefined} work */
  #run(work) {
    work?.catch((error) => this.#explain(error));
  }

  /** @param {unknown} error */
  #explain(error) {
    if (!(error instanceof Refusal)) throw error;
    this.#room.status = fill(words.puzzles.refused, { reason: error.message });
    this.#room.redraw();
  }
}
