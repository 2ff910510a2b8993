/** A move in flight, as a function of time. */
/** @import { Point } from "./geometry.js" */
import { distance } from "./geometry.js";

/** @typedef {Point & {piece: string, lift?: number, scale?: number, alpha?: number}} Sprite */

/**
 * @typedef {object} Motion
 * @property {string} piece
 * @property {Point} from Where the piece is now: a square's centre, or wherever a drag let go of it.
 * @property {Point[]} landings The squares that it has still to land on.
 * @property {Sprite[]} victims In order. The last ones belong to the hops still to come.
 * @property {boolean} crowns
 */

export const JUMPED_ALPHA = 0.4;

const DROP_MS = 70;
const STEP_MS = 200;
const HOP_MS = 270;
const FADE_MS = 200;
/** A flying king takes this much longer for each further square. */
const SQUARE_MS = 30;
const CROWN_MS = 480;
/** A leg longer than this, in squares, is flown high. */
const HOP_LENGTH = 2;

const clamp = (/** @type {number} */ share) => Math.min(1, Math.max(0, share));
const ease = (/** @type {number} */ share) => share * share * (3 - 2 * share);

export class Flight {
  /** When the piece lands on each square, in milliseconds from the start. */
  landsAt;
  /** When the move is done, though a crowning may still sparkle. */
  doneAt;
  endsAt;
  #motion;
  #points;
  #arrivesAt;

  /** @param {Motion} motion */
  constructor(motion) {
    this.#motion = motion;
    this.#points = [motion.from, ...motion.landings];
    let time = 0;
    this.landsAt = motion.landings.map((_, leg) => {
      const length = distance(this.#points[leg], this.#points[leg + 1]);
      time += length > HOP_LENGTH ? HOP_MS + SQUARE_MS * Math.max(0, length - 3) : length > 1 ? STEP_MS : DROP_MS;
      return time;
    });
    this.#arrivesAt = time;
    this.doneAt = motion.victims.length > 0 ? time - DROP_MS + FADE_MS : time;
    this.endsAt = Math.max(this.doneAt, time + (motion.crowns ? CROWN_MS : 0));
  }

  /**
   * @param {number} time
   * @returns {Sprite[]}
   */
  sprites(time) {
    const { victims, landings } = this.#motion;
    // As the rules have it, the pieces that are taken stay until the move ends.
    const gone = clamp((time - this.#arrivesAt + DROP_MS) / FADE_MS);
    const fading = victims.map((victim, index) => {
      const leg = index - (victims.length - landings.length);
      const alpha = leg < 0 || (leg < landings.length - 1 && time > this.landsAt[leg] - DROP_MS) ? JUMPED_ALPHA : 1;
      return { ...victim, alpha: alpha * (1 - gone), scale: 1 - 0.35 * gone };
    });
    return [...fading, this.#mover(time)];
  }

  /** @param {number} time */
  burst(time) {
    if (!this.#motion.crowns || time < this.#arrivesAt) return null;
    return { ...this.#points[this.#points.length - 1], progress: clamp((time - this.#arrivesAt) / CROWN_MS) };
  }

  /**
   * @param {number} time
   * @returns {Sprite}
   */
  #mover(time) {
    const { piece } = this.#motion;
    const burst = this.burst(time);
    if (burst) return { ...burst, piece: piece.toUpperCase(), scale: 1 + 0.22 * Math.sin(Math.PI * burst.progress) };

    const leg = Math.min(this.landsAt.filter((landed) => landed <= time).length, this.landsAt.length - 1);
    const began = this.landsAt[leg - 1] ?? 0;
    const share = clamp((time - began) / (this.landsAt[leg] - began));
    const [from, to] = this.#points.slice(leg);
    return {
      piece,
      x: from.x + (to.x - from.x) * ease(share),
      y: from.y + (to.y - from.y) * ease(share),
      lift: Math.sin(Math.PI * share) * (distance(from, to) > HOP_LENGTH ? 1 : 0.2),
    };
  }
}
