/** @import { Desk } from "./desk.js" */
import { make } from "../../kit.js";
import { eraseNote } from "../review/notes.js";
import { Review } from "../review/review.js";

/** Holds the review of a study's main line, which goes on while the pane is closed. */
export class ReviewPane {
  element = make("div", { id: "desk-review", hidden: "" });
  /** @type {Review | null} */
  #review = null;
  #mayLead = true;
  #desk;

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
    const follow = () => {
      this.#mayLead = true;
    };
    for (const type of ["pointerdown", "keydown", "click"]) this.element.addEventListener(type, follow, true);
  }

  get isOpen() {
    return !this.element.hidden;
  }

  get isRunning() {
    return this.#review?.isRunning ?? false;
  }

  /** @param {boolean} [keepsPlace] A review ends by going to the turning point, but a reload must not. */
  open(keepsPlace = false) {
    this.#mayLead = !keepsPlace;
    this.#review ??= this.#start();
    this.element.replaceChildren(this.#review.element);
    this.element.hidden = false;
  }

  close() {
    this.#mayLead = false;
    this.element.hidden = true;
  }

  /** The verdict on the whole game goes too, even one that an earlier visit wrote. */
  discard() {
    const review = this.#review;
    this.#review = null;
    this.close();
    review?.stop();
    eraseNote(this.#desk.page.study);
  }

  /** What the review says of the current step, if it is open. */
  show() {
    const { ply, replaced } = this.#desk.stepper.place;
    const comment = this.#review?.show(replaced ? null : ply);
    return this.isOpen ? comment : null;
  }

  #start() {
    const desk = this.#desk;
    const { study, against, drawPlies } = desk.page;
    let written = "";
    return new Review(desk.room, {
      study,
      player: against?.side ?? null,
      drawPlies,
      goTo: (ply) => this.#mayLead && desk.stepper.go(study.line[ply - 1] ?? null),
      goToStep: (step) => desk.stepper.go(step),
      onChange: () => {
        if (!this.#review) return;
        // Most moves get no note, and the list is left alone for them: the player may be scrolling it.
        const text = JSON.stringify(study);
        if (text !== written) desk.tree.survey();
        written = text;
        desk.update();
      },
      playFrom: (ply, task) => desk.playFrom(study.line[ply - 1] ?? null, against, task),
    });
  }
}
