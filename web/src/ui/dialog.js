import { find, mayTakeFocus } from "../dom.js";
import { focusInSheet } from "./scrolling.js";

/** A modal dialog, closed by Esc, by a click outside, or by a button with `data-close`, whose value is the answer. */
export class Dialog {
  /** @type {HTMLDialogElement} */
  element;
  /** @type {(answer: string) => void} */
  #answer = () => {};

  /** @param {string} selector */
  constructor(selector) {
    const element = /** @type {HTMLDialogElement} */ (find(selector));
    this.element = element;
    // The event comes a frame late, by when the dialog may be asking again.
    element.addEventListener("close", () => element.open || this.#answer(element.returnValue));
    // Only a press that began outside counts, or selecting text could close it; nor does the double click that
    // opened it.
    let pressedOutside = false;
    element.addEventListener("pointerdown", ({ target }) => {
      pressedOutside = target === element;
    });
    // Left to the browser, Esc goes astray if the end card has opened behind the dialog.
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      element.close("");
    });
    element.addEventListener("click", ({ target, detail }) => {
      const closer = target instanceof Element ? target.closest("[data-close]") : null;
      if (closer) element.close(closer.getAttribute("data-close") ?? "");
      else if (pressedOutside && target === element && detail < 2) element.close("");
    });
  }

  /** @returns {Promise<string>} The answer, or "" if there was none. */
  ask() {
    this.#answer(this.element.returnValue);
    this.element.returnValue = "";
    if (!this.element.open) this.#open();
    return new Promise((resolve) => {
      this.#answer = resolve;
    });
  }

  #open() {
    // The focus that `showModal` gives would scroll a portal's page, and an inert dialog gets none.
    this.element.inert = true;
    this.element.showModal();
    this.element.inert = false;
    if (!mayTakeFocus()) return;
    const current = this.element.querySelector("[type=radio]:checked");
    focusInSheet(current instanceof HTMLElement ? current : find("button", this.element), this.element);
  }
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) if (dialog.matches(".sheet")) dialog.close("");
}
