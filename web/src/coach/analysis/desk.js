/** @import { LegalMove } from "../../game/types.js" */
/** @import { Room } from "../room.js" */
/** @import { Step } from "../study.js" */
/** @import { Notebook, Page } from "./notebook.js" */
import { announce, fill, make, pageWords } from "../../kit.js";
import { unwrapNotes } from "../review/notes.js";
import { words } from "../words.js";
import { Controls } from "./controls.js";
import { Lines } from "./lines.js";
import { MoveTree } from "./move-tree.js";
import { numbered } from "./notation.js";
import { playOut } from "./play-out.js";
import { ReviewPane } from "./review-pane.js";
import { Stepper } from "./stepper.js";
import { Tree } from "./tree.js";

/** In pixels. A panel any lower has room for the review or the lines, but not for both. */
const ROOMY = 460;

/** The analysis board: one study, with its moves, the engine's lines and its review. It is the room's `Activity`. */
export class Desk {
  /** @type {(() => unknown) | undefined} */
  back;

  /**
   * @param {Room} room
   * @param {Notebook} notebook
   * @param {Page} page
   */
  constructor(room, notebook, page) {
    const { settings } = room.app;
    this.room = room;
    this.notebook = notebook;
    this.page = page;
    this.namesSquares = settings.chosen("labels") === undefined;
    this.showsLines = settings.get("lines") && page.study.mustCapture && !page.reviewing;
    this.tree = new Tree(page.study);
    this.stepper = new Stepper(room, this.tree, { onLeave: () => this.#keep(), onArrive: () => this.#readRemarks() });
    this.lines = new Lines(room, (move) => this.#play(move, false));
    this.moves = new MoveTree((step) => this.stepper.go(step));
    /** @type {ReviewPane} */
    this.review = new ReviewPane(this);
    /** @type {Controls} */
    this.controls = new Controls(this);
    const parts = [this.review.element, this.lines.element, this.moves.element, this.controls.bar];
    this.panel = make("div", { id: "desk" }, ...parts);
    this.tools = this.controls.tools;
    this.shortcuts = this.controls.shortcuts;
  }

  get title() {
    return this.review.isOpen ? pageWords.coach.review : words.analysis.title;
  }

  get menu() {
    return this.controls.menu;
  }

  /** @param {boolean} isResumed Whether the player comes back to where they were. */
  open(isResumed) {
    const { room, page } = this;
    const steps = [...this.tree.places.keys()];
    room.bottom = page.bottom;
    document.addEventListener("visibilitychange", () => room.redraw(), { signal: room.signal });
    if (page.reviewing) this.review.open(isResumed);
    this.stepper.go(steps[page.place - 1] ?? null);
    // On a small phone the lines take the place of the moves, and would hide the game.
    if (this.moves.element.offsetHeight === 0 && steps.length > 0) this.showsLines = false;
    room.redraw();
  }

  /** @param {LegalMove} move */
  onMove(move) {
    this.#play(move.text, true);
  }

  render() {
    const { room, stepper, lines } = this;
    const comment = this.review.show();
    stepper.rewind(comment?.arrows[0]);
    const focused = this.panel.querySelector(":focus");
    // No arrow is drawn while a piece is in flight, or over the position that is being left.
    const position = room.moment.scene === stepper.answer?.view ? stepper.answer : null;
    lines.show(this.showsLines ? position : null, this.review.isRunning);
    lines.element.hidden = !this.showsLines;
    room.arrows = position && comment && stepper.shownStep !== stepper.step ? comment.arrows : lines.arrows;
    room.status = comment?.text || this.#situation;
    this.moves.show(this.tree, stepper.step, room.app.labels);
    this.controls.show();
    // The focus must not be left on something that is hidden.
    if (focused?.isConnected && focused.getClientRects().length === 0) this.tools[0].focus({ preventScroll: true });
    if (room.bottom !== this.page.bottom) this.#keep();
  }

  /** Stores and shows a change. */
  update() {
    this.#keep();
    this.room.redraw();
  }

  toggleLines() {
    this.showsLines = !this.showsLines;
    this.room.app.settings.set("lines", this.showsLines);
    if (this.showsLines && this.panel.clientHeight < ROOMY) this.review.close();
    this.update();
    announce(words.analysis.lines[this.showsLines ? "on" : "off"]);
  }

  toggleReview() {
    if (this.page.study.line.length === 0) return this.room.app.notify(words.analysis.nothingToReview);
    if (this.review.isOpen) this.review.close();
    else this.review.open();
    this.showsLines &&= !this.review.isOpen;
    this.update();
  }

  /**
   * @param {Step | null} step
   * @param {Page["against"]} [against] If it is not given, the player is asked.
   * @param {string} [task]
   */
  async playFrom(step, against, task) {
    playOut(this.room, await this.stepper.look(step), () => this.page.id, against, task);
  }

  /**
   * Changes the tree, and goes to the step that the change gives.
   * @param {(tree: Tree) => Step | null} change
   * @param {boolean} [isByHand]
   */
  edit(change, isByHand) {
    const { places, study } = this.tree;
    const mainLine = () => String(study.line.map(({ move }) => move));
    const reviewed = mainLine();
    const step = change(this.tree);
    this.page.edited ||= this.tree.places !== places;
    if (mainLine() !== reviewed) this.review.discard();
    this.stepper.go(step, isByHand);
  }

  /**
   * @param {string} move
   * @param {boolean} isByHand
   */
  #play(move, isByHand) {
    this.edit((tree) => tree.play(this.stepper.shownStep, move), isByHand);
  }

  #readRemarks() {
    const { step } = this.stepper;
    const remarks = step ? [step.before, step.comment] : [this.page.study.comment];
    // The status line tells what a review has to say.
    if (!this.review.isOpen && remarks.some(Boolean)) announce(unwrapNotes(remarks.join(" "), this.room.app.labels));
  }

  #keep() {
    const { page } = this;
    page.place = this.tree.countTo(this.stepper.step);
    page.bottom = this.room.bottom;
    page.reviewing = this.review.isOpen;
    this.notebook.keep(page);
  }

  get #situation() {
    const { room, stepper, page } = this;
    const { step, place, answer } = stepper;
    if (!answer) return room.status;
    const { outcome, turn, mustJump } = answer.view;
    const style = { start: page.study.start, labels: room.app.labels };
    const move = step ? numbered(style, step.move, place.ply, true) + (step.mark ?? "") : "";
    const state =
      outcome?.text ?? fill(words.analysis[mustJump ? "toJump" : "toMove"], { side: pageWords.sides[turn] });
    return step ? fill(words.analysis[place.replaced ? "inVariation" : "after"], { move, state }) : state;
  }
}
