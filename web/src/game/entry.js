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
 * @param {{keepsPiece: boolean, hasMarkers: boolean}} how A piece that is kept stays picked, whatever is on the square.
 * @returns {{move: LegalMove} | {path: number[], objection?: string, isIllegal?: boolean}} A whole move, or the squares now picked.
 */
export function pickSquare(view, path, square, { keepsPiece, hasMarkers }) {
  const objection = objectionToEmpty(view, path, hasMarkers);
  if (square === null) return { path, objection };
  const refused = { path, objection, isIllegal: true };

  const longer = [...path, square];
  const [next] = candidates(view, longer);
  if (next) return next.path.length === longer.length ? { move: next } : { path: longer };
  if (square === path[0] || square === path.at(-1)) return { path: [] };

  // Going straight to the end of a long jump is understood, if only one path leads there.
  const open = path.length > 0 ? candidates(view, path) : [];
  const endingHere = open.filter((move) => move.path.at(-1) === square);
  // Paths that lead to the same board are as good as one.
  const outcomes = new Set(endingHere.map(({ after }) => after.board)).size;
  if (outcomes === 1) return { move: endingHere[0] };
  if (outcomes > 1) return { path, objection: tr("More than one way leads there. Pick each landing in turn.") };
  const isVictim = open.some((move) => move.captures.includes(square));
  if (isVictim) return { path, objection: tr("Jump over it: pick the square behind it.") };
  if (keepsPiece) return refused;

  if (nextSquares(view, []).includes(square)) return { path: [square] };
  return path.length > 1 || !view.stuck[square] ? refused : { path: [], objection: view.stuck[square] };
}

/**
 * Whether a drag over this square makes a hop of a long jump. A flying king may be on its way to a further landing.
 * @type {(view: View, path: number[], square: number) => boolean}
 */
export function isSureLanding(view, path, square) {
  const [move] = candidates(view, [...path, square]);
  const hop = path.length - 1;
  const overSame = candidates(view, path).filter(({ captures }) => captures[hop] === move?.captures[hop]);
  return move?.path.length > path.length + 1 && overSame.every((each) => each.path[path.length] === square);
}

/** @type {(view: View, path: number[], hasMarkers: boolean) => string} A compulsory jump is always marked. */
function objectionToEmpty(view, path, hasMarkers) {
  if (path.length > 1 || (path.length === 0 && view.mustJump)) return prompt(view, path);
  if (view.mustJump) return tr("This piece can jump, so it must. Pick a dotted square.");
  if (path.length === 0) return hasMarkers ? tr("First pick one of the outlined pieces.") : tr("First pick a piece.");
  return hasMarkers ? tr("It cannot go there. Pick a dotted square.") : tr("It cannot go there.");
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
