/** The review's controls. Where there is little room, review.css shows only those that matter at the move shown. */
/** @import { Fault } from "./findings.js" */
import { fill, make, setAttribute, setText } from "../../kit.js";
import { button, enable, icon } from "../widgets.js";
import { words } from "../words.js";
import { badge, FAULT_NAMES } from "./faults.js";

const PREVIOUS = "M11 6l-6 6 6 6M17 8l3.5 4-3.5 4-3.5-4z";
const NEXT = "M13 6l6 6-6 6M7 8l3.5 4L7 16l-3.5-4z";

/** @typedef {"previous" | "next" | "toggle" | "turn" | "better" | "retry"} Command */

/**
 * @typedef {object} State
 * @property {"running" | "stopped" | "done"} stage
 * @property {number} done
 * @property {number} total
 * @property {string} whose Whose faults are counted.
 * @property {Fault[]} faults
 * @property {string} better The line to play instead of the move shown, if there is one.
 * @property {string} turn The sentence about the turning point.
 * @property {Record<Exclude<Command, "toggle" | "better">, boolean>} can
 */

export class Panel {
  #buttons;
  #progress = make("span", { role: "progressbar", "aria-label": words.review.title, "aria-valuemin": "0" });
  #counts = FAULT_NAMES.map((fault) => ({ fault, number: make("b", {}), name: make("span", {}) }));
  #whose = make("li", {});
  #better = make("span", {});
  #turn = make("p", {});
  #parts;
  #graph;

  /**
   * @param {HTMLElement} graph
   * @param {Record<Command, () => unknown>} commands
   */
  constructor(graph, commands) {
    const { review } = words;
    /** @type {(name: Command, attributes: Record<string, string>, ...children: (Node | string)[]) => HTMLElement} */
    const control = (name, attributes, ...children) =>
      button({ id: `review-${name}`, ...attributes }, commands[name], ...children);
    const buttons = {
      previous: control("previous", { "aria-label": review.previous, title: review.previous }, icon(PREVIOUS)),
      next: control("next", { "aria-label": review.next, title: review.next }, icon(NEXT)),
      toggle: control("toggle", { class: "small" }, ""),
      turn: control("turn", { class: "small" }, review.turningPoint),
      retry: control("retry", { class: "small primary" }, review.tryAgain, make("span", {}, ` ${review.fromHere}`)),
      better: control("better", {}, make("span", {}, make("b", {}, review.better), " ", this.#better)),
    };
    const counts = this.#counts.map(({ fault, number, name }) => make("li", {}, badge(fault), number, " ", name));
    this.#buttons = buttons;
    this.#graph = graph;
    this.#parts = {
      chart: make("div", { class: "chart" }, buttons.previous, graph, buttons.next),
      advice: make("div", { class: "row advice" }, buttons.better, buttons.retry),
      progress: make("div", { class: "row progress" }, this.#progress, buttons.toggle),
      summary: make("div", { class: "row summary" }, make("ul", {}, this.#whose, ...counts), this.#turn, buttons.turn),
    };
    this.element = make("div", { class: "review" }, ...Object.values(this.#parts));
  }

  /** @param {State} state */
  show({ stage, done, total, whose, faults, better, turn, can }) {
    const { review } = words;
    const focused = this.element.contains(document.activeElement) ? document.activeElement : null;
    setAttribute(this.element, "data-stage", stage);

    this.#parts.progress.hidden = stage === "done";
    setText(this.#progress, fill(stage === "stopped" ? review.stopped : review.progress, { done, total }));
    setAttribute(this.#progress, "aria-valuenow", String(done));
    setAttribute(this.#progress, "aria-valuemax", String(total));
    setText(this.#buttons.toggle, stage === "stopped" ? review.goOn : review.stop);

    this.#parts.advice.hidden = !can.retry;
    setText(this.#better, better);
    setText(this.#whose, stage === "done" && faults.length === 0 ? `${whose} ${review.noFaults}` : whose);
    this.#whose.hidden = stage !== "done" && faults.length === 0;
    for (const { fault, number, name } of this.#counts) {
      const [count, noun] = countOf(faults, fault);
      setText(number, String(count));
      setText(name, noun);
      number.parentElement?.toggleAttribute("hidden", count === 0);
    }
    setText(this.#turn, turn);
    this.#buttons.turn.hidden = !can.turn;
    enable(this.#buttons.previous, can.previous);
    enable(this.#buttons.next, can.next);
    // A button that has done its work gives way to another, and the focus must not go with it.
    if (focused?.getClientRects().length === 0) this.#graph.focus({ preventScroll: true });
  }
}

/**
 * @param {Fault[]} faults
 * @param {Fault} fault
 * @returns {[count: number, noun: string]}
 */
export function countOf(faults, fault) {
  const count = faults.filter((each) => each === fault).length;
  return [count, words.review.faults[fault][count === 1 ? "one" : "many"]];
}
