/** @import { Point } from "./geometry.js" */
/** @import { Motion } from "./motion.js" */
/** @import { Picture } from "./picture.js" */
import { Flight } from "./motion.js";
import { Painter } from "./painter.js";
import { pixelsAcross } from "./pen.js";
import { BARE } from "./picture.js";

const HELD_LIFT = 0.6;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** The canvas. Changes are gathered into one frame, and no frame is asked for while nothing moves. */
export class Board {
  /** @type {Point | null} Where the picked piece is being dragged. */
  held = null;
  #canvas;
  /** @type {Painter | null} */
  #painter = null;
  #picture = BARE;
  /** @type {{flight: Flight, began: number, slowness: number}[]} */
  #flights = [];
  #frame = 0;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    new ResizeObserver(() => this.restyle()).observe(canvas);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.restyle());
    this.#watchPixelRatio();
    // A phone may take a hidden page's pixels away.
    canvas.addEventListener("contextrestored", () => this.restyle());
  }

  /** @param {Picture} picture */
  show(picture) {
    this.#picture = picture;
    if (picture.picked.length === 0) this.held = null;
    this.#redraw();
  }

  /** @param {Point | null} point */
  hold(point) {
    this.held = point;
    this.#redraw();
  }

  /**
   * @param {Motion} motion
   * @param {number} slowness 1 is the usual pace, and 0 is no animation.
   * @returns {{landsAt: number[], doneAt: number}} In milliseconds from now.
   */
  fly(motion, slowness) {
    if (reducedMotion.matches || slowness === 0) return { landsAt: [0], doneAt: 0 };
    const flight = new Flight(motion);
    // A piece that flies on, or is taken, leaves its earlier flight.
    const touched = motion.victims.map(({ square }) => square);
    this.#flights = this.#flights.filter(
      ({ flight: earlier }) => earlier.piece !== motion.piece && !touched.includes(earlier.destination),
    );
    this.#flights.push({ flight, began: performance.now(), slowness });
    this.#redraw();
    return { landsAt: flight.landsAt.map((time) => time * slowness), doneAt: flight.doneAt * slowness };
  }

  /** Ends every flight at once. */
  land() {
    this.#flights = [];
    this.#redraw();
  }

  /** Draws afresh, for a new size or theme. */
  restyle() {
    this.#painter = new Painter(this.#canvas, pixelsAcross(this.#canvas));
    this.#paint();
  }

  #watchPixelRatio() {
    const onChange = () => {
      this.restyle();
      this.#watchPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, { once: true });
  }

  #redraw() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#paint();
    });
  }

  #paint() {
    const now = performance.now();
    const inHand = this.held && this.#picture.picked.at(-1);
    this.#flights = this.#flights.filter(
      ({ flight, began, slowness }) => now - began < flight.endsAt * slowness && flight.destination !== inHand,
    );
    const lifted = this.#flights.map(({ flight }) => flight.destination);
    const sprites = this.#flights.flatMap(({ flight, began, slowness }) => flight.sprites((now - began) / slowness));
    const bursts = this.#flights.flatMap(({ flight, began, slowness }) => flight.burst((now - began) / slowness) ?? []);
    if (this.held && inHand) {
      lifted.push(inHand);
      sprites.push({ ...this.held, piece: this.#picture.pieces[inHand - 1], lift: HELD_LIFT });
    }
    this.#painter?.paint(this.#picture, { lifted, sprites, bursts });
    if (this.#flights.length > 0) this.#redraw();
  }
}
