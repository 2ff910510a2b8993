/** @import { Point } from "./geometry.js" */
/** @import { Motion } from "./motion.js" */
/** @import { Picture, ShownMove } from "./picture.js" */
import { centreOf } from "./geometry.js";
import { Flight } from "./motion.js";
import { Painter } from "./painter.js";
import { pixelsAcross } from "./pen.js";

/**
 * `slowness` is 1 at the usual pace, and 0 for no animation. `linger` is how long to wait after a move.
 * @typedef {{picture: Picture, shownMove?: ShownMove, slowness: number, linger: number, look: string}} Showing
 * @typedef {{onLanding: (landing: {isJump: boolean, crowns: boolean}) => void, onMoveShown: () => void}} Listener
 */

const HELD_LIFT = 0.6;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Paints each picture, and flies the pieces from one to the next. No frame is asked for while nothing moves. */
export class BoardCanvas {
  #canvas;
  #listener;
  /** @type {Showing} */
  #showing;
  /** @type {Painter | null} */
  #painter = null;
  /** @type {{square: number, point: Point} | null} A piece that is being dragged. */
  #held = null;
  /** @type {{flight: Flight, square: number, began: number, slowness: number}[]} Each is bound for its square. */
  #flights = [];
  /** @type {number[]} Timers and not frames tell of landings, since a hidden page gets no frames. */
  #landingTimers = [];
  #moveTimer = 0;
  #frame = 0;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Showing} showing
   * @param {Listener} listener
   */
  constructor(canvas, showing, listener) {
    this.#canvas = canvas;
    this.#showing = { ...showing, shownMove: undefined };
    this.#listener = listener;
    new ResizeObserver(() => this.#restyle()).observe(canvas);
    this.#watchPixelRatio();
    // A phone may take a hidden page's pixels away.
    canvas.addEventListener("contextrestored", () => this.#restyle());
  }

  /** @param {Showing} showing */
  show(showing) {
    const before = this.#showing;
    const { picture, shownMove } = showing;
    const { picked } = before.picture;
    this.#showing = showing;
    if (shownMove !== before.shownMove && this.#moveTimer) this.#land();
    if (picture.shape.cells[0] !== before.picture.shape.cells[0]) this.#flights = [];

    if (shownMove && shownMove !== before.shownMove) {
      const { move, before: position } = shownMove;
      const doneAt = this.#fly(position.board, move, move.path[0] === picked[0] ? picked.length : 1);
      this.#moveTimer = setTimeout(() => {
        this.#moveTimer = 0;
        this.#listener.onMoveShown();
      }, doneAt + showing.linger);
    } else if (picked.length > 0 && picture.picked.length > picked.length) {
      this.#fly(before.picture.pieces, { path: picture.picked.slice(-2), captures: [], crowns: false }, 1, true);
    } else if (picture.pieces !== before.picture.pieces) this.#land();

    if (showing.look !== before.look || picture.shape.size !== before.picture.shape.size) this.#restyle();
    else if (JSON.stringify(picture) !== JSON.stringify(before.picture)) this.#redraw();
  }

  /** @param {{square: number, point: Point} | null} held */
  hold(held) {
    this.#held = held;
    this.#redraw();
  }

  /** @param {number} square A dragged piece that was let go in vain slides back there. */
  flyBack(square) {
    const piece = this.#showing.picture.pieces[square - 1];
    const landings = [centreOf(this.#showing.picture.shape, square)];
    if (this.#held) this.#start({ piece, from: this.#held.point, landings, victims: [], crowns: false }, square);
  }

  /**
   * Acts out the part of a move that the player has not made by hand.
   * @param {string} pieces As they stand before it.
   * @param {ShownMove["move"]} move
   * @param {number} reached How many of its squares the piece has stood on.
   * @returns {number} When it is done, in milliseconds from now.
   */
  #fly(pieces, { path, captures, crowns }, reached, isJump = captures.length > 0) {
    const centre = (/** @type {number} */ square) => centreOf(this.#showing.picture.shape, square);
    const motion = {
      piece: pieces[path[0] - 1],
      from: this.#held?.point ?? centre(path[reached - 1]),
      landings: path.slice(this.#held ? -1 : reached).map(centre),
      victims: captures.map((square) => ({ ...centre(square), piece: pieces[square - 1] })),
      crowns,
    };
    // A piece that flies on, or is taken, leaves its earlier flight.
    this.#flights = this.#flights.filter(({ square }) => ![...path, ...captures].includes(square));
    const { landsAt, doneAt } = this.#start(motion, path[path.length - 1]);
    this.#landingTimers = landsAt.map((time, leg) =>
      setTimeout(() => this.#listener.onLanding({ isJump, crowns: crowns && leg === landsAt.length - 1 }), time),
    );
    return doneAt;
  }

  /**
   * @param {Motion} motion
   * @param {number} square
   */
  #start(motion, square) {
    const { slowness } = this.#showing;
    this.#redraw();
    if (reducedMotion.matches || slowness === 0) return { landsAt: [0], doneAt: 0 };
    const flight = new Flight(motion);
    this.#flights.push({ flight, square, began: performance.now(), slowness });
    return { landsAt: flight.landsAt.map((time) => time * slowness), doneAt: flight.doneAt * slowness };
  }

  /** Ends every flight at once. */
  #land() {
    for (const timer of [...this.#landingTimers, this.#moveTimer]) clearTimeout(timer);
    this.#moveTimer = 0;
    this.#flights = [];
  }

  #restyle() {
    this.#painter = new Painter(this.#canvas, pixelsAcross(this.#canvas), this.#showing.picture.shape);
    this.#paint();
  }

  #watchPixelRatio() {
    const onChange = () => {
      this.#restyle();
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
    const { picture } = this.#showing;
    const held = this.#held;
    this.#flights = this.#flights.filter(
      ({ flight, square, began, slowness }) => now - began < flight.endsAt * slowness && square !== held?.square,
    );
    const lifted = this.#flights.map(({ square }) => square);
    const sprites = this.#flights.flatMap(({ flight, began, slowness }) => flight.sprites((now - began) / slowness));
    const bursts = this.#flights.flatMap(({ flight, began, slowness }) => flight.burst((now - began) / slowness) ?? []);
    if (held && picture.pieces[held.square - 1] !== ".") {
      lifted.push(held.square);
      sprites.push({ ...held.point, piece: picture.pieces[held.square - 1], lift: HELD_LIFT });
    }
    this.#painter?.paint(picture, { lifted, sprites, bursts });
    if (this.#flights.length > 0) this.#redraw();
  }
}
