/** Entering a move is filtering the view's legal paths by the squares picked so far. */
/** @import { LegalMove, View } from "./types.js" */
import { fill, words } from "../words.js";

/**
 * What a pick leads to: a finished move, or the squares now picked and perhaps an objection.
 * @typedef {{move: LegalMove} | {path: number[], objection?: string}} Pick
 */

/**
 * @param {View} view
 * @param {number[]} path
 */
export function candidates(view, path) {
  return view.moves.filter((move) => path.every((square, index) => move.path[index] === square));
}

/**
 * The squares that can come next: with nothing picked, the pieces that can move.
 * @param {View} view
 * @param {number[]} path
 */
export function nextSquares(view, path) {
  return [...new Set(candidates(view, path).map((move) => move.path[path.length]))];
}

/**
 * @param {View} view
 * @param {number[]} path
 * @param {number | null} square Null is a light square.
 * @param {boolean} keepsPiece Whether the piece in hand stays picked, whatever stands on the square.
 * @returns {Pick}
 */
export function pick(view, path, square, keepsPiece) {
  if (square === null) return { path, objection: objectionToEmpty(view, path) };

  const longer = [...path, square];
  const [next] = candidates(view, longer);
  if (next) return next.path.length === longer.length ? { move: next } : { path: longer };
  if (square === path[0] || square === path.at(-1)) return { path: [] };

  // Going straight to the end of a long jump is understood, if only one path leads there.
  const open = path.length > 0 ? candidates(view, path) : [];
  const endingHere = open.filter((move) => move.path.at(-1) === square);
  if (endingHere.length === 1) return { move: endingHere[0] };
  if (endingHere.length > 1) return { path, objection: words.status.whichWay };
  if (open.some((move) => move.captures.includes(square))) return { path, objection: words.status.jumpOver };
  if (keepsPiece) return { path, objection: objectionToEmpty(view, path) };

  if (nextSquares(view, []).includes(square)) return { path: [square] };
  if (path.length > 1 || !view.stuck[square]) return { path, objection: objectionToEmpty(view, path) };
  return { path: [], objection: view.stuck[square] };
}

/**
 * @param {View} view
 * @param {number[]} path
 */
function objectionToEmpty(view, path) {
  if (path.length === 0) return view.mustJump ? prompt(view, path) : words.status.pickFirst;
  if (path.length > 1) return words.status.keepJumping;
  return view.mustJump ? words.status.onlyJumps : words.status.notThere;
}

/**
 * What the marks on the board show, for a player who cannot see them. A square is written as {11}.
 * @param {View} view
 * @param {number[]} path
 */
export function describePick(view, path) {
  if (path.length === 0) return "";
  const targets = nextSquares(view, path).map((square) => `{${square}}`);
  const onward = fill(words.board.onward, { squares: targets.join(words.board.or) });
  if (path.length === 1) return onward;
  const over = candidates(view, path)[0].captures[path.length - 2];
  return `${fill(words.board.hopped, { over: `{${over}}`, square: `{${path.at(-1)}}` })} ${onward}`;
}

/**
 * What the player should do next.
 * @param {View} view
 * @param {number[]} path
 */
export function prompt(view, path) {
  if (path.length > 1) return words.status.keepJumping;
  if (path.length === 1) return view.mustJump ? words.status.pickedToJump : words.status.picked;
  if (!view.mustJump) return words.status.yourMove;
  return nextSquares(view, path).length === 1 ? words.status.mustJump : words.status.mustJumpChoice;
}
