/** @import { Listed } from "./game-file.js" */
import { make, setAttribute } from "../../kit.js";
import { words } from "../words.js";
import { cellsOf } from "./rows.js";

/** Rows beyond each edge, so that a quick scroll shows no gap. */
const SPARE_ROWS = 8;

/** A list box of any length. Only the rows in sight, and the active one, are in the document. */
export class GameList {
  element = make("div", { id: "files-list", role: "listbox", tabindex: "0", "aria-label": words.files.list });
  /** @type {Listed[]} */
  #games = [];
  /** @type {Map<number, HTMLElement>} By index. */
  #rows = new Map();
  #active = 0;
  /** The browser forgets this when the list leaves the document. */
  #scrolled = 0;
  #onChoose;

  /** @param {(game: Listed) => void} onChoose */
  constructor(onChoose) {
    this.#onChoose = onChoose;
    this.element.addEventListener("keydown", (event) => this.#press(event));
    this.element.addEventListener("scroll", () => {
      if (this.element.isConnected) this.#scrolled = this.element.scrollTop;
      this.#draw();
    });
    new ResizeObserver(() => this.#draw()).observe(this.element);
  }

  get length() {
    return this.#games.length;
  }

  clear() {
    this.#games = [];
    this.#rows.clear();
    this.element.replaceChildren();
    this.#active = this.#scrolled = this.element.scrollTop = 0;
  }

  /** @param {Listed[]} games */
  add(games) {
    this.#games = this.#games.concat(games);
    this.element.hidden = this.length === 0;
    this.element.style.setProperty("--rows", String(this.length));
    this.#draw();
  }

  /** Goes back to where the player left it. */
  resume() {
    this.element.scrollTop = this.#scrolled;
    this.#draw();
    this.focus();
  }

  focus() {
    if (document.hasFocus()) this.element.focus({ preventScroll: true });
  }

  get #rowHeight() {
    return this.#rows.get(this.#active)?.getBoundingClientRect().height || 1;
  }

  #draw() {
    if (this.length === 0) return;
    const active = this.#row(this.#active);
    const { scrollTop, clientHeight } = this.element;
    const height = this.#rowHeight;
    const first = Math.max(0, Math.floor(scrollTop / height) - SPARE_ROWS);
    const end = Math.min(this.length, Math.ceil((scrollTop + clientHeight) / height) + SPARE_ROWS);
    for (let index = first; index < end; index++) this.#row(index);
    for (const [index, row] of this.#rows) {
      if (row === active || (index >= first && index < end)) {
        setAttribute(row, "aria-selected", String(row === active));
        setAttribute(row, "aria-setsize", String(this.length));
      } else {
        row.remove();
        this.#rows.delete(index);
      }
    }
    setAttribute(this.element, "aria-activedescendant", active.id);
  }

  /** @param {number} index */
  #row(index) {
    const existing = this.#rows.get(index);
    if (existing) return existing;
    const game = this.#games[index];
    const attributes = { id: `files-game-${game.number}`, role: "option", "aria-posinset": String(index + 1) };
    const row = make("div", attributes, ...cellsOf(game));
    row.style.setProperty("--row", String(index));
    row.addEventListener("click", () => this.#choose(index));
    // A screen reader goes by the order of the document.
    const following = Math.min(...[...this.#rows.keys()].filter((other) => other > index));
    this.element.insertBefore(row, this.#rows.get(following) ?? null);
    this.#rows.set(index, row);
    return row;
  }

  /** @param {number} index */
  #choose(index) {
    this.#active = index;
    this.#draw();
    this.#onChoose(this.#games[index]);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const page = Math.max(1, Math.floor(this.element.clientHeight / this.#rowHeight));
    /** @type {Record<string, number>} */
    const steps = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, End: this.length, Home: -this.length };
    if (event.key === "Enter" || event.key === " ") this.#choose(this.#active);
    else if (event.key in steps && !event.altKey) this.#goTo(this.#active + steps[event.key]);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {number} index */
  #goTo(index) {
    const height = this.#rowHeight;
    this.#active = Math.max(0, Math.min(index, this.length - 1));
    const top = this.#active * height;
    const { scrollTop, clientHeight } = this.element;
    this.element.scrollTop = Math.min(top, Math.max(scrollTop, top + height - clientHeight));
    this.#draw();
  }
}
