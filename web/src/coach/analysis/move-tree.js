/** @import { Labels } from "../../game/labels.js" */
/** @import { Step } from "../study.js" */
/** @import { Tree } from "./tree.js" */
import { make, setAttribute } from "../../kit.js";
import { unwrapNotes } from "../review/notes.js";
import { words } from "../words.js";
import { numbered, playersOf } from "./notation.js";
import { UNFINISHED } from "./tree.js";

/** Deeper variations are indented no further, or they would have no room. */
const DEEPEST_INDENT = 4;

/** The list of a study's moves, as a book prints it. Only the current move is a tab stop. */
export class MoveTree {
  element = make("div", { id: "study-moves", role: "group", "aria-label": words.analysis.moves });
  /** @type {Map<Step | null, HTMLElement>} */
  #buttons = new Map();
  /** @type {HTMLElement | undefined} */
  #current;
  /** @type {unknown[]} What the list was last made from. */
  #source = [];
  #go;

  /** @param {(step: Step | null) => void} go */
  constructor(go) {
    this.#go = go;
    new ResizeObserver(() => this.#reveal()).observe(this.element);
  }

  /**
   * @param {Tree} tree
   * @param {Step | null} step
   * @param {Labels} labels
   */
  show(tree, step, labels) {
    const hadFocus = this.element.contains(document.activeElement);
    const source = [tree.places, labels.of(1)];
    if (source.some((part, at) => part !== this.#source[at])) this.#write(tree, labels);
    this.#source = source;

    const current = this.#buttons.get(step);
    if (!current || current === this.#current) return;
    if (this.#current) mark(this.#current, false);
    mark(current, true);
    this.#current = current;
    this.#reveal();
    if (hadFocus) current.focus({ preventScroll: true });
  }

  /**
   * @param {Tree} tree
   * @param {Labels} labels
   */
  #write(tree, labels) {
    const { study } = tree;
    const page = document.createDocumentFragment();
    this.#buttons.clear();

    /** @type {(text: string | undefined) => HTMLElement[]} */
    const remark = (text) => (text ? [make("span", { class: "remark" }, unwrapNotes(text, labels))] : []);
    /** @type {(depth: number) => HTMLElement} */
    const paragraph = (depth) => page.appendChild(make("p", { "data-depth": `${Math.min(depth, DEEPEST_INDENT)}` }));
    /** @type {(line: Step[], depth: number, opened?: HTMLElement) => void} */
    const writeLine = (line, depth, opened) => {
      let holder = opened;
      line.forEach((step, index) => {
        const opensLine = index === 0 || !holder || Boolean(step.before || line[index - 1].comment);
        const text = numbered({ start: study.start, labels }, step.move, tree.placeOf(step).ply, opensLine);
        holder ??= paragraph(depth);
        holder.append(
          ...remark(step.before),
          this.#button(step, text, depth > 0 && index === 0),
          ...remark(step.comment),
        );
        for (const variation of step.variations ?? []) writeLine(variation, depth + 1);
        if (step.variations?.length) holder = undefined;
      });
    };
    if (playersOf(study)) page.append(make("h3", {}, playersOf(study)));
    if (study.comment) paragraph(0).append(...remark(study.comment));
    const first = paragraph(0);
    first.append(this.#button(null, words.analysis.start, false));
    if (study.line.length === 0) first.append(...remark(words.analysis.noMoves));
    writeLine(study.line, 0, first);
    if (study.result !== UNFINISHED) paragraph(0).append(...remark(Reflect.get(words.analysis.results, study.result)));
    this.element.replaceChildren(page);
  }

  /**
   * @param {Step | null} step
   * @param {string} text
   * @param {boolean} opensVariation
   */
  #button(step, text, opensVariation) {
    const button = make("button", { type: "button", tabindex: "-1" }, text);
    if (opensVariation) button.prepend(make("span", { class: "spoken" }, `${words.analysis.variation} `));
    if (step?.mark) {
      const meaning = make(
        "span",
        { class: "spoken" },
        `, ${Reflect.get(words.analysis.marks, step.mark) ?? step.mark}`,
      );
      button.append(make("b", { "data-mark": step.mark, "aria-hidden": "true" }, step.mark), meaning);
    }
    button.onclick = () => this.#go(step);
    this.#buttons.set(step, button);
    return button;
  }

  /** Not by `scrollIntoView`, which would scroll a portal's page too. */
  #reveal() {
    const { element } = this;
    if (!this.#current) return;
    const { offsetTop, offsetHeight } = this.#current;
    const margin = Math.min(offsetHeight, (element.clientHeight - offsetHeight) / 2);
    const least = offsetTop + offsetHeight + margin - element.clientHeight;
    element.scrollTop = Math.min(offsetTop - margin, Math.max(least, element.scrollTop));
  }
}

/**
 * @param {HTMLElement} button
 * @param {boolean} isCurrent
 */
function mark(button, isCurrent) {
  button.tabIndex = isCurrent ? 0 : -1;
  setAttribute(button, "aria-current", isCurrent ? "step" : null);
}
