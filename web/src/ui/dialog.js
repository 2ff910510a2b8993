import { find } from "../dom.js";

/** A modal dialog, closed by Esc, by a click outside, or by a button with `data-close`, whose value is the answer. */
export class Dialog {
  /** @type {HTMLDialogElement} */
  element;

  /** @param {string} selector */
  constructor(selector) {
    const element = /** @type {HTMLDialogElement} */ (find(selector));
    this.element = element;
    // Only a press that began outside counts, or selecting text could close it.
    let pressedOutside = false;
    element.addEventListener("pointerdown", ({ target }) => {
      pressedOutside = target === element;
    });
    element.addEventListener("click", ({ target }) => {
      const closer = target instanceof Element ? target.closest("[data-close]") : null;
      if (closer) element.close(closer.getAttribute("data-close") ?? "");
      else if (pressedOutside && target === element) element.close("");
    });
  }

  /** @returns {Promise<string>} The answer, or "" if there was none. */
  ask() {
    this.element.returnValue = "";
    if (!this.element.open) this.element.showModal();
    return new Promise((resolve) => {
      this.element.addEventListener("close", () => resolve(this.element.returnValue), { once: true });
    });
  }
}
