import { announce, fill, make, setAttribute, setText } from "../../kit.js";
import { button } from "../widgets.js";
import { words } from "../words.js";

/** @typedef {{label: string, run: () => unknown}} Offer */

/** The teacher's side of a lesson: how far it has come, a sentence, and what to do next. */
export class Card {
  #steps = make("div", { class: "steps", role: "img" });
  #text = make("p", { id: "lesson-text" });
  #offers = make("div", { class: "actions" });
  element = make("div", { id: "lesson" }, this.#steps, this.#text, this.#offers);
  #place = "";

  /**
   * Shows a state, and reads out whatever is new in it.
   * @param {{step: number, steps: number, left: number[], state: string, text: string, offers: Offer[]}} content
   */
  show({ step, steps, left, state, text, offers }) {
    const place = fill(words.lessons.step, { step, steps });
    if (place !== this.#place) announce(`${place} ${text}`);
    else if (text !== this.#text.textContent) announce(text);
    this.#place = place;

    const reached = state === "done" ? step : step - 1;
    // A skipped step stays empty.
    const kind = (/** @type {number} */ at) =>
      at <= reached && !left.includes(at) ? "done" : at === step ? "now" : "";
    this.#steps.replaceChildren(...Array.from({ length: steps }, (_, at) => make("i", { class: kind(at + 1) })));
    setAttribute(this.#steps, "aria-label", place);
    setAttribute(this.element, "data-state", state);
    setText(this.#text, text);
    this.#offers.replaceChildren(
      ...offers.map(({ label, run }, at) => button(at === 0 ? { class: "primary" } : {}, run, label)),
    );
  }

  get hasFocus() {
    return this.element.contains(document.activeElement);
  }

  focus() {
    this.#offers.querySelector("button")?.focus({ preventScroll: true });
  }
}
