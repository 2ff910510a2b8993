/** What the sides, the players and their records are called. */
/** @import { Game, Side, StoredGame, Variant } from "./types.js" */

import { tr, trc, trn } from "../language.js";
import { FRIEND, HUMAN, isWatched, levelOf, resultOf, setupOf } from "./stored-game.js";
import { colourOf, variantOf } from "./variants.js";

/** A friend who plays live is a `FRIEND` in the game. This is only for a name and a face. */
export const LIVE = "live";

/** @type {(stored: StoredGame) => string} As the player chose it. */
export const opponentOf = ({ game, live }) => (live ? LIVE : setupOf(game).opponent);

/** @type {(variant: Variant, side: Side) => string} */
export const sideName = (variant, side) =>
  ({ red: tr("Red"), black: tr("Black"), white: tr("White") })[colourOf(variant, side)];

/** @param {Variant} variant */
export const describeRules = ({ name }) => tr("Rules: {name}", { name });

/** @param {string} opponent A level, even one that this release lacks, or a kind of person. */
export function opponentName(opponent) {
  if (opponent === HUMAN) return tr("Two players");
  if (opponent === LIVE) return trc("a way to play a friend", "Live");
  return opponent === FRIEND ? tr("By link") : (levelOf(opponent)?.name ?? opponent);
}

/** @type {(variant: Variant, side: Side) => string} */
export const describeTurn = (variant, side) =>
  ({ red: tr("Red to move."), black: tr("Black to move."), white: tr("White to move.") })[colourOf(variant, side)];

/** @param {{win: number, loss: number, draw: number}} tally */
export const describeTally = ({ win, loss, draw }) =>
  [
    trn("{count} won", "{count} won", win),
    trn("{count} lost", "{count} lost", loss),
    trn("{count} drawn", "{count} drawn", draw),
  ].join(" · ");

/** @type {(game: Game, winner: Side | null) => {title: string, sentence: string}} */
export function describeResult(game, winner) {
  const { opponent } = setupOf(game);
  const cheer = (/** @type {string} */ title) => ({ title, sentence: title });
  if (winner === null) return { title: tr("It’s a draw"), sentence: tr("It’s a draw.") };
  const cheers = { red: tr("Red wins!"), black: tr("Black wins!"), white: tr("White wins!") };
  if (opponent === HUMAN || isWatched(game)) return cheer(cheers[colourOf(variantOf(game), winner)]);
  if (resultOf(game, winner) === "win") return cheer(tr("You win!"));
  if (opponent === FRIEND) return { title: tr("Your friend wins"), sentence: tr("Your friend wins.") };
  const name = opponentName(opponent);
  return { title: tr("{name} wins", { name }), sentence: tr("{name} wins.", { name }) };
}
