/** The chances through the game, as one side's colour rising and falling in the other's. It is also a slider. */
/** @import { Side } from "../../game/types.js" */
/** @import { Fault, Judgement } from "./findings.js" */
import { make, setAttribute } from "../../kit.js";
import { makeSvg } from "../widgets.js";
import { words } from "../words.js";
import { badge } from "./faults.js";

const PLIES_A_PAGE = 10;
/** @type {Record<string, number | undefined>} */
const STEPS = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -PLIES_A_PAGE,
  PageUp: PLIES_A_PAGE,
  Home: -Infinity,
  End: Infinity,
};
/** A won game stops short of the edge, which leaves room for a badge. */
const REACH = 0.84;
/** In pixels: how far a tap may miss, or slip before it is a drag. */
const SLOP = 5;

export class Graph {
  #behind = makeSvg("path", { class: "behind" });
  #area = makeSvg("path", { class: "area" });
  #curve = makeSvg("path", { class: "curve" });
  #badges = make("div", { class: "badges" });
  #cursor = make("div", { class: "cursor" });
  #plot;
  #plies;
  #side;
  #onPick;
  #ply = 0;
  #pressedAt = 0;
  /** @type {number[]} The plies that have a badge. */
  #marked = [];

  /**
   * @param {number} plies
   * @param {Side} side Whose gains go up.
   * @param {(ply: number) => void} onPick
   */
  constructor(plies, side, onPick) {
    this.#plies = plies;
    this.#side = side;
    this.#onPick = onPick;
    const level = makeSvg("path", { class: "level", d: "M-1 .5H2" });
    const box = { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": "true" };
    const drawing = makeSvg("svg", box, this.#behind, this.#area, level, this.#curve);
    this.#plot = make("div", { class: "plot" }, drawing, this.#cursor, this.#badges);
    const range = { "aria-valuemin": "0", "aria-valuemax": String(plies), "aria-valuenow": "0" };
    const slider = { role: "slider", tabindex: "0", "aria-label": words.review.graph, ...range };
    this.element = make("div", { id: "review-graph", "data-side": side, ...slider }, this.#plot);
    this.#listen(this.element);
  }

  /**
   * @param {Judgement[]} judgements
   * @param {Map<number, Fault>} faults By ply.
   */
  draw(judgements, faults) {
    if (judgements.length === 0) return;
    const chances = [judgements[0].before, ...judgements.map(({ after }) => after)];
    const points = chances.map((red, ply) => ({
      x: ply / this.#plies,
      y: 0.5 + (red - 0.5) * (this.#side === "red" ? -REACH : REACH),
    }));
    // The drawing runs on past both ends of the plot, to fill the margins.
    const end = judgements.length === this.#plies ? 2 : judgements.length / this.#plies;
    const curve = `M-1 ${points[0].y}${points.map(({ x, y }) => `L${x} ${y}`).join("")}H${end}`;
    this.#behind.setAttribute("d", `M-1 0H${end}V1H-1z`);
    this.#area.setAttribute("d", `${curve}V1H-1z`);
    this.#curve.setAttribute("d", curve);
    const badges = [...faults].map(([ply, fault]) => {
      const element = badge(fault);
      Object.assign(element.style, { left: `${100 * points[ply].x}%`, top: `${100 * points[ply].y}%` });
      return element;
    });
    this.#badges.replaceChildren(...badges);
    this.#marked = [...faults.keys()];
  }

  /**
   * @param {number} ply
   * @param {string} description
   */
  point(ply, description) {
    this.#ply = ply;
    this.#cursor.style.left = `${(100 * ply) / this.#plies}%`;
    setAttribute(this.element, "aria-valuenow", String(ply));
    setAttribute(this.element, "aria-valuetext", description);
  }

  /** @param {HTMLElement} element */
  #listen(element) {
    element.addEventListener("keydown", (event) => {
      const step = STEPS[event.key];
      if (step === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      this.#pick(this.#ply + step);
    });
    element.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      element.setPointerCapture(event.pointerId);
      // In a variation the cursor's own ply is worth picking too.
      this.#ply = -1;
      this.#pick(this.#badgeNear(event) ?? this.#plyAt(event.clientX));
      this.#pressedAt = event.clientX;
    });
    element.addEventListener("pointermove", ({ pointerId, clientX }) => {
      if (!element.hasPointerCapture(pointerId) || Math.abs(clientX - this.#pressedAt) < SLOP) return;
      this.#pressedAt = -Infinity;
      this.#pick(this.#plyAt(clientX));
    });
  }

  /** @param {number} clientX */
  #plyAt(clientX) {
    const { left, width } = this.#plot.getBoundingClientRect();
    return ((clientX - left) / width) * this.#plies;
  }

  /** @param {PointerEvent} press A ply is narrower than a finger, so a tap near a badge is taken to mean it. */
  #badgeNear({ clientX, pointerType }) {
    const away = (/** @type {number} */ ply) => Math.abs(ply - this.#plyAt(clientX));
    const [nearest] = [...this.#marked].sort((one, other) => away(one) - away(other));
    const reach = this.#plyAt(clientX + (pointerType === "mouse" ? SLOP : 2 * SLOP)) - this.#plyAt(clientX);
    return away(nearest) <= reach ? nearest : null;
  }

  /** @param {number} place */
  #pick(place) {
    const ply = Math.max(0, Math.min(this.#plies, Math.round(place)));
    if (ply === this.#ply) return;
    this.#ply = ply;
    this.#onPick(ply);
  }
}
