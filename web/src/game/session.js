/** @import { Engine } from "../runtime/engine.js" */
/** @import { Answer, LegalMove, Move, Scene, Sitting, View } from "./types.js" */
import { Refusal } from "../runtime/engine.js";
import { phaseOf } from "./sitting.js";

/** From the player's move to the computer's. Any quicker feels like being snapped at. */
const PAUSE_MS = 450;

/**
 * What the player is to see. It lags behind the sitting; `before` is set while `lastMove` is still being shown.
 * @typedef {{phase: "human" | "over", scene: View, lastMove: Move | null}
 *   | {phase: "computer", scene: Scene | null, lastMove: Move | null, before?: Scene}} Moment
 */

/**
 * @typedef {object} Audience
 * @property {(sitting: Sitting) => void} onChange Called before anything is shown, so that a reload loses nothing.
 * @property {(answer: Answer) => void} onResult A move has ended the game.
 * @property {() => void} onMoment
 * @property {(move: Move, before: Scene, after: Scene) => Promise<void>} onMove Settles when the move has been shown.
 * @property {(refusal: Refusal) => void} onRefusal Python cannot use this game.
 */

/** Takes a game from one of the player's turns to the next. */
export class Session {
  /** @type {Moment} */
  moment = { phase: "computer", scene: null, lastMove: null };
  sitting;
  #engine;
  #audience;
  #turn = new AbortController();
  /** @type {{ended: Promise<void>, end: () => void} | null} */
  #pause = null;

  /**
   * @param {Engine} engine
   * @param {Sitting} sitting
   * @param {Audience} audience
   */
  constructor(engine, sitting, audience) {
    this.#engine = engine;
    this.sitting = sitting;
    this.#audience = audience;
  }

  /**
   * Drops whatever is going on, and shows a game as far as it is known without Python.
   * @param {Sitting} sitting
   */
  open(sitting) {
    this.#engine.stop();
    this.sitting = sitting;
    const { view, pending } = sitting;
    const move = view?.moves.find(({ text }) => text === pending);
    if (move) this.#show({ phase: "computer", scene: move.after, lastMove: move });
    else if (view && pending === null) this.#settle(view);
    else this.#show({ phase: "computer", scene: null, lastMove: null });
    this.#proceed(Promise.resolve());
  }

  /** @param {LegalMove} move The player's move, which is shown at once and checked by Python afterwards. */
  play(move) {
    if (this.moment.phase !== "human") return;
    this.#change({ pending: move.text });
    this.#proceed(this.#showMove(move, this.moment.scene, move.after));
  }

  get paused() {
    return this.#pause !== null;
  }

  /** While it is paused, the computer may think, but its move is not shown. */
  set paused(paused) {
    if (!paused) {
      this.#pause?.end();
      this.#pause = null;
    } else if (!this.#pause) {
      let end = () => {};
      const ended = new Promise((resolve) => {
        end = () => resolve(undefined);
      });
      this.#pause = { ended, end };
    }
  }

  /** @param {Promise<void>} shown The end of the player's own move. */
  async #proceed(shown) {
    this.#turn.abort();
    this.#turn = new AbortController();
    const { signal } = this.#turn;
    /** @type {<T>(promise: Promise<T>) => Promise<T>} Goes no further if another turn has begun meanwhile. */
    const wait = (promise) => promise.finally(() => signal.throwIfAborted());
    /** @param {object} request */
    const ask = async (request) => {
      const answer = /** @type {Answer} */ (await wait(this.#engine.ask({ ...request, game: this.sitting.game })));
      if (answer.view.outcome && answer.game.moves.length > this.sitting.game.moves.length) {
        this.#audience.onResult(answer);
      }
      this.#change({ ...answer, pending: null });
      return answer.view;
    };

    try {
      const beat = new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      const move = this.sitting.pending;
      let view = await ask(move === null ? { type: "view" } : { type: "play", move });
      if (phaseOf(this.sitting.game, view) === "computer") {
        if (!this.moment.scene) this.#settle(view);
        const before = view;
        view = await ask({ type: "reply" });
        await wait(Promise.all([beat, shown]));
        while (this.#pause) await wait(this.#pause.ended);
        if (view.lastMove) await wait(this.#showMove(view.lastMove, before, view));
      }
      await wait(shown);
      this.#settle(view);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      this.#audience.onRefusal(error);
    }
  }

  /** @param {Partial<Sitting>} changes */
  #change(changes) {
    this.sitting = { ...this.sitting, ...changes };
    this.#audience.onChange(this.sitting);
  }

  /**
   * @param {Move} move
   * @param {Scene} before
   * @param {Scene} after
   */
  async #showMove(move, before, after) {
    const shown = this.#audience.onMove(move, before, after);
    const moving = /** @type {const} */ ({ phase: "computer", scene: after, lastMove: move, before });
    this.#show(moving);
    await shown;
    if (this.moment === moving) this.#show({ ...moving, before: undefined });
  }

  /** @param {View} view */
  #settle(view) {
    this.#show({ phase: phaseOf(this.sitting.game, view), scene: view, lastMove: view.lastMove });
  }

  /** @param {Moment} moment */
  #show(moment) {
    this.moment = moment;
    this.#audience.onMoment();
  }
}
