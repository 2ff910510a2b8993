/** @import { StoredGame } from "./types.js" */
import { isLevel, resultOf, setupOf } from "./stored-game.js";

/** In plies. A shorter game was given up before anything happened. */
const SHORTEST = 4;

/** @type {(stored: StoredGame | null) => string | null} Names a game as it stands, if it has a turning point to look for. */
export function lossOf(stored) {
  if (!stored?.view?.outcome) return null;
  const { game, view } = stored;
  const isLoss = isLevel(setupOf(game).opponent) && resultOf(game, view.outcome?.winner ?? null) === "loss";
  return isLoss && game.rules.mustCapture && game.moves.length >= SHORTEST ? `${game.id} ${game.moves}` : null;
}
