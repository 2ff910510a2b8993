/** @import { Labels } from "../game/labels.js" */
/** @import { Placing } from "./orientation.js" */
/** @import { Picture } from "./picture.js" */
import { make, setAttribute } from "../dom.js";
import { fill, words } from "../words.js";
import { SIZE, squareAt } from "./geometry.js";

/** The cells that lie over the canvas, for keys and screen readers. One of them, the cursor, is a tab stop. */
export class Grid {
  #element;
  /** @type {{cell: HTMLElement, place: number | null}[]} Row by row from the top left. */
  #cells = [];
  #cursor = 0;
  #steered = false;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
    for (let y = 0; y < SIZE; y++) {
      const row = element.appendChild(make("div", { role: "row" }));
      for (let x = 0; x < SIZE; x++) {
        const place = squareAt({ x, y });
        const cell = row.appendChild(
          make("div", { role: "gridcell", tabindex: "-1", "aria-label": words.board.light }),
        );
        const index = this.#cells.push({ cell, place }) - 1;
        cell.addEventListener("focus", () => {
          this.#steered = true;
          this.#steerTo(index);
        });
      }
    }
    this.#steerTo(0);
  }

  get hasFocus() {
    return this.#element.contains(document.activeElement);
  }

  /** The square under the cursor, or null on a light one. */
  get square() {
    return Number(this.#cells[this.#cursor].cell.dataset.square) || null;
  }

  /**
   * @param {Picture} picture
   * @param {Placing} placing
   * @param {Labels} labels
   */
  show(picture, placing, labels) {
    for (const { cell, place } of this.#cells) {
      if (!place) continue;
      const square = placing(place);
      setAttribute(cell, "data-square", String(square));
      setAttribute(cell, "data-label", labels.style === "off" ? null : labels.of(square));
      setAttribute(cell, "aria-label", describe(picture, square, labels.of(square)));
      setAttribute(cell, "aria-selected", square === picture.picked.at(-1) ? "true" : null);
      cell.toggleAttribute("data-active", picture.movable.includes(square) || picture.targets.includes(square));
    }
    // Until the player takes it somewhere, the cursor waits on a piece that can move.
    const suggested = picture.movable[picture.movable.length >> 1];
    if (!this.#steered && suggested) this.#steerTo(this.#cells.findIndex(({ place }) => place === placing(suggested)));
  }

  /** Lets the cursor find a movable piece again, unless the player is using it. */
  release() {
    this.#steered = this.#cells[this.#cursor].cell.matches(":focus-visible");
    if (!this.#steered) this.#cells[this.#cursor].cell.blur();
  }

  focus() {
    this.#cells[this.#cursor].cell.focus({ preventScroll: true });
  }

  /**
   * Moves the cursor as far as the board's edge allows.
   * @param {number} right
   * @param {number} down
   */
  step(right, down) {
    const within = (/** @type {number} */ line) => Math.min(SIZE - 1, Math.max(0, line));
    this.#steerTo(within(Math.floor(this.#cursor / SIZE) + down) * SIZE + within((this.#cursor % SIZE) + right));
    this.focus();
  }

  /** @param {number} index */
  #steerTo(index) {
    this.#cells[this.#cursor].cell.tabIndex = -1;
    this.#cursor = index;
    this.#cells[index].cell.tabIndex = 0;
  }
}

/**
 * @param {Picture} picture
 * @param {number} square
 * @param {string} name
 */
function describe({ pieces, movable, urgent, targets, jumped }, square, name) {
  /** @type {Record<string, string>} */
  const contents = words.board.contents;
  const parts = [fill(words.board.square, { square: name, contents: contents[pieces[square - 1]] })];
  if (movable.includes(square)) parts.push(urgent ? words.board.mustJump : words.board.movable);
  if (targets.includes(square)) parts.push(words.board.target);
  if (jumped.includes(square)) parts.push(words.board.jumped);
  return parts.join(", ");
}
