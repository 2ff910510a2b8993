/** What the board shows while nothing moves. The canvas and the accessible grid both work from this. */
/** @import { Moment } from "../game/session.js" */
import { candidates, nextSquares } from "../game/entry.js";

/**
 * @typedef {object} Picture
 * @property {string} pieces A letter for each square, as in a view.
 * @property {number[]} trail The path of the last move.
 * @property {number[]} taken Where the last move took pieces.
 * @property {number[]} movable
 * @property {boolean} urgent Whether the movable pieces have to jump.
 * @property {number[]} picked The squares picked so far. The piece stands on the last.
 * @property {number[]} targets
 * @property {number[]} jumped Pieces that the move being entered has passed over.
 * @property {number[][]} arrows
 */

/** @type {Picture} */
export const BARE = {
  pieces: ".".repeat(32),
  trail: [],
  taken: [],
  movable: [],
  urgent: false,
  picked: [],
  targets: [],
  jumped: [],
  arrows: [],
};

/**
 * @param {Moment} moment
 * @param {number[]} picked
 * @param {boolean} puzzled Whether the player has just tried something that cannot be done.
 * @returns {Picture}
 */
export function pictureOf(moment, picked, puzzled) {
  const { scene } = moment;
  const lastMove = moment.phase === "computer" && moment.before ? null : moment.lastMove;
  const still = {
    ...BARE,
    pieces: scene?.board ?? BARE.pieces,
    trail: lastMove?.path ?? [],
    taken: lastMove?.captures ?? [],
  };
  if (moment.phase !== "human") return still;

  const view = moment.scene;
  const moves = candidates(view, picked);
  const hopsMade = Math.max(0, picked.length - 1);
  const pieces = [...view.board];
  if (hopsMade > 0) [pieces[picked[0] - 1], pieces[picked[hopsMade] - 1]] = [".", pieces[picked[0] - 1]];
  return {
    ...still,
    pieces: pieces.join(""),
    movable: hopsMade > 0 ? [] : nextSquares(view, []),
    urgent: view.mustJump,
    picked,
    targets: picked.length > 0 ? nextSquares(view, picked) : [],
    jumped: moves[0].captures.slice(0, hopsMade),
    arrows: puzzled && view.mustJump ? moves.map(({ path }) => path.slice(hopsMade, hopsMade + 2)) : [],
  };
}
