/** Entering a move is filtering the view's legal paths by the squares picked so far. */
/** @import { LegalMove, View } from "./types.js" */
import { tr } from "../language.js";

/** @type {(view: View, path: number[]) => LegalMove[]} */
export const candidates = (view, path) =>
  view.moves.filter((move) => path.every((square, index) => move.path[index] === square));

/** @type {(view: View, path: number[]) => number[]} With nothing picked, these are the pieces that can move. */
export const nextSquares = (view, path) => [...new Set(candidates(view, path).map((move) => move.path[path.length]))];

/**
 * @param {View} view
 * @param {number[]} path
 * @param {number | null} square Null is a light square.
 * @param {boolean} keepsPiece Whether the piece in hand stays picked, whatever stands on the square.
 * @returns {{move: LegalMove} | {path: number[], objection?: string}} A whole move, or the squares now picked.
 */
export function pickSquare(view, path, square, keepsPiece) {
  const refused = { path, objection: objectionToEmpty(view, path) };
  if (square === null) return refused;

  const longer = [...path, square];
  const [next] = candidates(view, longer);
  if (next) return next.path.length === longer.length ? { move: next } : { path: longer };
  if (square === path[0] || square === path.at(-1)) return { path: [] };

  // Going straight to the end of a long jump is understood, if only one path leads there.
  const open = path.length > 0 ? candidates(view, path) : [];
  const endingHere = open.filter((move) => move.path.at(-1) === square);
  if (endingHere.length === 1) return { move: endingHere[0] };
  if (endingHere.length > 1)
    return { path, objection: tr("More than one way leads there. Pick a dotted square first.") };
  const isVictim = open.some((move) => move.captures.includes(square));
  if (isVictim) return { path, objection: tr("Jump over it: pick the dot behind it.") };
  if (keepsPiece) return refused;

  if (nextSquares(view, []).includes(square)) return { path: [square] };
  return path.length > 1 || !view.stuck[square] ? refused : { path: [], objection: view.stuck[square] };
}

/** @type {(view: View, path: number[]) => string} */
function objectionToEmpty(view, path) {
  if (path.length === 0 && !view.mustJump) return tr("First pick one of the outlined pieces.");
  if (path.length !== 1) return prompt(view, path);
  if (view.mustJump) return tr("This piece can jump, so it must. Pick a dotted square.");
  return tr("It cannot go there. Pick a dotted square.");
}

/** @type {(view: View, path: number[]) => string} What the player should do next. */
export function prompt(view, path) {
  if (path.length > 1) return tr("Keep jumping, or pick the piece again to go back.");
  if (path.length === 1)
    return view.mustJump ? tr("You must jump: pick a dotted square.") : tr("Now pick a dotted square.");
  if (!view.mustJump) return tr("Your move.");
  if (nextSquares(view, path).length === 1) return tr("You must jump! Pick the marked piece.");
  return tr("You must jump! Pick one of the marked pieces.");
}
