/** @import { LegalMove } from "../../game/types.js" */
/** @import { Room } from "../room.js" */
/** @import { Step } from "../study.js" */
/** @import { Notebook, Page } from "./notebook.js" */
import { announce, fill, make, pageWords } from "../../kit.js";
import { Review } from "../review/review.js";
import { words } from "../words.js";
import { Controls } from "./controls.js";
import { Lines } from "./lines.js";
import { MoveTree } from "./move-tree.js";
import { numbered } from "./notation.js";
import { playOut } from "./play-out.js";
import { Stepper } from "./stepper.js";
import { Tree } from "./tree.js";

/** In pixels. A panel any lower has room for the review or the lines, but not for both. */
const ROOMY = 460;

/** The analysis board: one study, with its moves, the engine's lines and its review. It is the room's `Activity`. */
export class Desk {
  title = words.analysis.title;
  /** @type {(() => unknown) | undefined} */
  back;
  showsLines;
  showsReview = false;
  /** @type {Review | null} */
  #review = null;
  #reviewHolder = make("div", { id: "desk-review" });

  /**
   * @param {Room} room
   * @param {Notebook} notebook
   * @param {Page} page
   */
  constructor(room, notebook, page) {
    this.room = room;
    this.notebook = notebook;
    this.page = page;
    this.tree = new Tree(page.study);
    this.stepper = new Stepper(room, this.tree, () => this.#onStep());
    this.lines = new Lines(room, (move) => this.#play(move, false));
    this.moves = new MoveTree((step) => this.stepper.go(step));
    this.showsLines = room.app.settings.get("lines") && page.study.mustCapture;
    /** @type {Controls} */
    this.controls = new Controls(this);
    const parts = [this.#reviewHolder, this.lines.element, this.moves.element, this.controls.bar];
    this.panel = make("div", { id: "desk" }, ...parts);
    this.tools = this.controls.tools;
    this.shortcuts = this.controls.shortcuts;
  }

  get menu() {
    return this.controls.menu;
  }

  open() {
    const { room, page } = this;
    room.bottom = page.bottom;
    document.addEventListener("visibilitychange", () => room.redraw(), { signal: room.signal });
    this.stepper.go([...this.tree.places.keys()][page.place - 1] ?? null);
    if (page.reviewing) this.toggleReview();
  }

  /** @param {LegalMove} move */
  onMove(move) {
    this.#play(move.text, true);
  }

  render() {
    const { room, stepper, lines } = this;
    const { ply, replaced } = stepper.place;
    const review = this.#review?.show(replaced ? null : ply);
    const comment = this.showsReview ? review : null;
    // The engine keeps out of the way of a piece in flight, and of a review.
    const position = room.moment.scene === stepper.answer?.view ? stepper.answer : null;
    lines.show(this.showsLines ? position : null, this.#review?.element.dataset.stage === "running");
    room.arrows = comment?.arrows.length && position ? comment.arrows : lines.arrows;
    room.status = comment?.text || this.#situation;

    this.#reviewHolder.hidden = !this.showsReview;
    lines.element.hidden = !this.showsLines;
    this.moves.show(this.tree, stepper.step, room.app.labels);
    this.controls.show();
    if (room.bottom !== this.page.bottom) this.#keep();
  }

  toggleLines() {
    this.showsLines = !this.showsLines;
    this.room.app.settings.set("lines", this.showsLines);
    if (this.showsLines && this.panel.clientHeight < ROOMY) this.showsReview = false;
    this.#keep();
    this.room.redraw();
  }

  toggleReview() {
    const { room, page } = this;
    if (page.study.line.length === 0) return room.app.notify(words.analysis.nothingToReview);
    this.showsReview = !this.showsReview;
    if (this.showsReview) this.showsLines = false;
    this.#review ??= new Review(room, {
      study: page.study,
      player: page.against?.side ?? null,
      drawPlies: page.drawPlies,
      goTo: (ply) => this.stepper.go(page.study.line[ply - 1] ?? null),
      onChange: () => {
        this.tree.survey();
        this.#keep();
        room.redraw();
      },
      playFrom: (ply) => this.playFrom(page.study.line[ply - 1] ?? null, page.against),
    });
    this.#reviewHolder.replaceChildren(this.#review.element);
    this.#keep();
    room.redraw();
  }

  /**
   * @param {Step | null} step
   * @param {Page["against"]} [against] If it is not given, the player is asked.
   */
  async playFrom(step, against) {
    const { start, mustCapture } = this.page.study;
    playOut(this.room, await this.room.look(start, this.tree.movesTo(step), { mustCapture }), against);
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
    const review = mainLine() === reviewed ? null : this.#review;
    this.stepper.go(step, isByHand);
    if (!review) return;
    // It was a review of other moves.
    this.#review = null;
    this.showsReview = false;
    review.stop();
  }

  /**
   * @param {string} move
   * @param {boolean} isByHand
   */
  #play(move, isByHand) {
    this.edit((tree) => tree.play(this.stepper.step, move), isByHand);
  }

  #onStep() {
    this.room.app.notices = [];
    this.#keep();
    const { step } = this.stepper;
    const remarks = step ? [step.before, step.comment] : [this.page.study.comment];
    // The status line tells what a review has to say.
    if (!this.showsReview && remarks.some(Boolean)) announce(remarks.join(" "));
  }

  #keep() {
    const { page, stepper } = this;
    page.place = stepper.step ? [...this.tree.places.keys()].indexOf(stepper.step) + 1 : 0;
    page.bottom = this.room.bottom;
    page.reviewing = this.showsReview;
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
