/** @import { Game, Move, Outcome, Scene, Sitting } from "../game/types.js" */
/** @import { EngineState } from "../runtime/engine.js" */
import { isLevel, resultOf, setupOf } from "../game/sitting.js";
import { tellPortal } from "./messages.js";

/** Turns what happens in the game into the portal's events. */
export class Reporter {
  #percent = -1;

  /** @param {EngineState} state */
  engine(state) {
    const percent = state.name === "loading" ? Math.floor(state.progress * 100) : -1;
    if (state.name === "ready") tellPortal("ready");
    else if (state.name === "failed") tellPortal("failed", { cause: state.cause });
    else if (percent !== this.#percent) tellPortal("loading", { progress: percent / 100 });
    this.#percent = percent;
  }

  /** @param {Sitting} sitting */
  opened(sitting) {
    const { game, view, pending } = sitting;
    if (view?.outcome) return;
    tellPortal("gameStarted", { ...about(sitting), resumed: game.moves.length > 0 || pending !== null });
  }

  /**
   * @param {Game} game
   * @param {Move} move
   * @param {Scene} before
   * @param {Scene} after
   */
  moved(game, move, { turn }, { fen }) {
    const by = isLevel(game.players[turn]) ? "computer" : "human";
    tellPortal("move", { gameId: game.id, move: move.text, side: turn, by, fen });
  }

  /**
   * @param {Sitting} sitting
   * @param {Outcome} outcome
   */
  ended(sitting, { winner, reason }) {
    const { game } = sitting;
    tellPortal("gameOver", { ...about(sitting), result: resultOf(game, winner), winner, reason, helped: game.helped });
  }
}

/** @param {Sitting} sitting */
function about({ game, counted }) {
  const { opponent } = setupOf(game);
  return { gameId: game.id, level: isLevel(opponent) ? opponent : null, counted };
}
