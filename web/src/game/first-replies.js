/** Finds the replies that the build asked Python for. tools/build/first_replies.py makes their files. */
/** @import { Game, StoredGame, View } from "./types.js" */

import { buildInfo } from "../build-info.js";
import { language } from "../language.js";
import { movesMade, setupOf } from "./stored-game.js";
import { variantNamed } from "./variants.js";

/** @typedef {{url: string, views: Record<string, View>}} FirstReplies By the moves so far, the view after the reply. */

/** @param {Game} game How many seeds, counted from 0, have replies for a game with this start, rules and opponent. */
function seedsFor(game) {
  const { variant, start, rules } = variantNamed().game;
  const isUsual =
    game.variant === variant &&
    !game.ballot &&
    !game.clock &&
    game.start === start &&
    JSON.stringify(game.rules) === JSON.stringify(rules);
  return (isUsual && buildInfo.firstReplies?.seeds[setupOf(game).opponent]) || 0;
}

/** @type {(game: Game) => Game} For a new game. */
export const withShippedSeed = (game) => ({ ...game, seed: game.seed % (seedsFor(game) || Infinity) });

/** @param {Game} game False if none are shipped for it, or it has gone past them. */
export function repliesUrlOf(game) {
  const shipped = buildInfo.firstReplies;
  if (!shipped || game.seed >= seedsFor(game) || game.moves.length >= shipped.plies) return false;
  const { opponent, side } = setupOf(game);
  return `assets/replies-${language}-${opponent}-${side}-${game.seed}.${shipped.hash}.json.gz`;
}

/** @type {(replies: FirstReplies | null, stored: StoredGame) => View | undefined} The view after the reply, if one is due. */
export function replyIn(replies, stored) {
  const { game, view, events } = stored;
  const isPlaying = view && !game.ending && !game.drawOffer && events.every(({ type }) => type === "move");
  return isPlaying && replies?.url === repliesUrlOf(game) ? replies.views[movesMade(stored).join(" ")] : undefined;
}
