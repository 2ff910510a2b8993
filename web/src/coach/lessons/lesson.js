/** @import { Answer, LegalMove } from "../../game/types.js" */
/** @import { Room } from "../room.js" */
/** @import { Offer } from "./card.js" */
import { announce, fill, find, levelWords, pageWords, prompt, Refusal } from "../../kit.js";
import { enable, tool } from "../widgets.js";
import { words } from "../words.js";
import { Card } from "./card.js";
import { isDone, markStep, stepsLeft } from "./progress.js";

/**
 * What Python says of a step; see docs/coach.md.
 * @typedef {object} Teaching
 * @property {string} title
 * @property {number} steps
 * @property {string | null} invites
 * @property {"playing" | "circling" | "mistake" | "done"} state
 * @property {string} text
 * @property {string} remark
 * @property {number[][]} arrows
 * @property {string | null} reply
 */

const REPLY_PAUSE_MS = 350;
const AGAIN = "M4 4v5h5M4.5 9a8 8 0 1 1-.2 5";
const SKIP = "M6 6l7 6-7 6M17 6v12";

/** One lesson, step by step. Python judges every move, and this only shows what it says. */
export class Lesson {
  title = words.lessons.title;
  #card = new Card();
  panel = this.#card.element;
  #takeBackTool = tool("lesson-back", pageWords.tools.undo, "#icon-undo", () => this.#takeBack());
  #hintTool = tool("lesson-hint", pageWords.tools.hint, "#icon-hint", () => this.#hint());
  #againTool = tool("lesson-again", words.lessons.again, AGAIN, () => this.#goTo(this.#step, []));
  #skipTool = tool("lesson-skip", words.lessons.skip, SKIP, () => this.#goTo(this.#step + 1, []));
  tools = [this.#takeBackTool, this.#hintTool, this.#againTool, this.#skipTool];
  shortcuts = { u: () => this.#takeBack(), h: () => this.#hint() };
  #room;
  #name;
  #step = 1;
  /** @type {string[]} */
  #moves = [];
  /** @type {(Answer & Teaching) | null} */
  #shown = null;
  #isTyping = false;
  /** Aborted by whatever the player does next. */
  #turn = new AbortController();

  /**
   * @param {Room} room
   * @param {string} name
   * @param {number} step
   * @param {string[]} moves
   */
  constructor(room, name, step, moves) {
    this.#room = room;
    this.#name = name;
    this.#goTo(step, moves);
  }

  /** Only while a hint names squares. */
  get namesSquares() {
    return this.#room.status.includes("{");
  }

  back() {
    this.#room.enter("lessons");
  }

  /** @param {LegalMove} move */
  onMove(move) {
    if (!this.#shown) return;
    this.#isTyping = find("#typing").contains(document.activeElement);
    this.#room.status = "";
    this.#room.arrows = [];
    this.#goTo(this.#step, [...this.#moves, move.text], this.#room.perform(move, this.#shown.view, move.after));
  }

  render() {
    const shown = this.#shown;
    enable(this.#takeBackTool, this.#moves.length > 0);
    enable(this.#hintTool, shown !== null && shown.state !== "done");
    enable(this.#againTool, this.#moves.length > 0);
    enable(this.#skipTool, shown !== null && this.#step < shown.steps);
  }

  /**
   * Shows a place in the lesson, after White's reply if one is due.
   * @param {number} step
   * @param {string[]} moves
   * @param {Promise<void>} [moved] The end of a move that is being acted out.
   * @returns {Promise<void>}
   */
  async #goTo(step, moves, moved) {
    const room = this.#room;
    this.#turn.abort();
    this.#turn = new AbortController();
    const { signal } = this.#turn;
    this.#step = step;
    this.#moves = moves;
    room.remember({ lesson: this.#name, step: String(step), moves: moves.join() });
    if (!moved && this.#shown) {
      room.app.table.clear();
      room.present(this.#shown, false);
    }
    try {
      /** @type {[Answer & Teaching, void]} */
      const [answer] = await Promise.all([this.#ask("view"), moved]);
      const reply = answer.view.moves.find(({ text }) => text === answer.reply);
      if (reply) await room.pause(REPLY_PAUSE_MS);
      if (signal.aborted) return;
      if (reply) await this.#goTo(step, [...moves, reply.text], room.perform(reply, answer.view, reply.after));
      else this.#show(answer, moved !== undefined);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.back();
      room.app.notify(error.message);
    }
  }

  /** @param {string} verb */
  #ask(verb) {
    const request = { type: `lesson.${verb}`, lesson: this.#name, step: this.#step, moves: this.#moves };
    return this.#room.ask(request, this.#turn.signal);
  }

  /**
   * @param {Answer & Teaching} answer
   * @param {boolean} isAfterMove
   */
  #show(answer, isAfterMove) {
    const room = this.#room;
    const { app } = room;
    const { state, steps, view } = answer;
    const wasDone = isDone(app.shelf, this.#name);
    if (state === "done") markStep(app.shelf, this.#name, this.#step, steps);
    const isLast = state === "done" && this.#step === steps;
    const isFinished = (isLast || !wasDone) && isDone(app.shelf, this.#name);
    const isPlayable = state === "playing" || state === "circling";
    const verdict = state === "mistake" ? "mistake" : isFinished ? "lessonDone" : "stepDone";
    if (isFinished && isAfterMove) app.sound.play("win");

    const cardHadFocus = this.#card.hasFocus;
    this.#shown = answer;
    this.title = answer.title;
    const text = isLast && !isFinished ? words.lessons.stepsLeft : app.labels.say(answer.text);
    const left = stepsLeft(app.shelf, this.#name, steps);
    this.#card.show({ step: this.#step, steps, left, state, text, offers: this.#offers(answer) });
    room.arrows = answer.arrows;
    room.status = isPlayable ? answer.remark || prompt(view, []) : words.lessons[verdict];
    room.present(answer, isPlayable);
    app.notify(null);
    // The focus follows the work, so that Enter alone goes from a finished step to the next one's board.
    if (isPlayable && cardHadFocus) (this.#isTyping ? find("#typed") : app.table.grid).focus();
    else if (!isPlayable && document.hasFocus()) this.#card.focus();
  }

  /**
   * @param {Teaching} teaching
   * @returns {Offer[]}
   */
  #offers({ state, steps, invites }) {
    const said = words.lessons;
    if (state === "playing" || state === "circling") return [];
    if (state === "mistake") return [{ label: said.tryAgain, run: () => this.#takeBack() }];
    const next = this.#step + 1;
    if (next <= steps) return [{ label: said.next, run: () => this.#goTo(next, []) }];
    const more = { label: said.moreLessons, run: () => this.back() };
    const [left] = stepsLeft(this.#room.app.shelf, this.#name, steps);
    if (left) return [{ label: fill(said.goToStep, { step: left }), run: () => this.#goTo(left, []) }, more];
    if (!invites) return [more];
    return [{ label: fill(said.play, { level: levelWords(invites).name }), run: () => this.#play(invites) }, more];
  }

  /** Goes back to the player's last turn. The player moves first, so those have an even number of moves. */
  async #takeBack() {
    const { length } = this.#moves;
    if (length === 0) return;
    announce(pageWords.status.undo);
    await this.#goTo(this.#step, this.#moves.slice(0, length - 2 + (length % 2)));
  }

  async #hint() {
    if (this.#shown?.state === "mistake" && this.#shown.game.moves.join() === this.#moves.join())
      await this.#takeBack();
    const room = this.#room;
    if (room.moment.phase !== "human") return;
    const { path, text } = await this.#ask("hint");
    room.arrows = [path];
    room.status = text;
    room.app.dismiss();
  }

  /** @param {string} level */
  #play(level) {
    const { app } = this.#room;
    app.returnToGame();
    if (app.lobby.isAway) app.open(app.lobby.goHome());
    app.commands.newGame({ opponent: level, side: "red", mustCapture: true, ballot: undefined });
    app.table.grid.focus();
  }
}
