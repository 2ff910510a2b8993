/** @import { Engine } from "../runtime/engine.js" */
/** @import { Action, Answer, LegalMove, Move, Scene, Sitting, View } from "./types.js" */
import { Refusal } from "../runtime/engine.js";
import { isLevel, phaseOf } from "./sitting.js";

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
 * @property {(answer: Answer) => void} onResult The game has just ended.
 * @property {() => void} onMoment
 * @property {(move: Move, before: Scene, after: Scene) => Promise<void>} onMove Settles when the move has been shown.
 * @property {(action: Action, answer: Answer) => void} onAction
 * @property {(refusal: Refusal) => void} onRefusal Python cannot use this game.
 */

/** @type {Moment} */
const BLANK = { phase: "computer", scene: null, lastMove: null };

/** Takes a game from one of the player's turns to the next. */
export class Session {
  moment = BLANK;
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

  /** Drops whatever is going on, and empties the board. */
  clear() {
    this.#interrupt();
    this.#show(BLANK);
  }

  /**
   * Drops whatever is going on, and shows a game as far as it is known without Python.
   * @param {Sitting} sitting
   */
  open(sitting) {
    this.#interrupt();
    this.sitting = sitting;
    const { view, pending } = sitting;
    const move = view?.moves.find(({ text }) => text === pending);
    if (move) this.#show({ phase: "computer", scene: move.after, lastMove: move });
    else if (!view || pending !== null) this.#show(BLANK);
    else if (this.isBusy) this.#show({ phase: "computer", scene: view, lastMove: view.lastMove });
    else this.#settle(view);
    this.#proceed(Promise.resolve());
  }

  /** @param {LegalMove} move The player's move, which is shown at once and checked by Python afterwards. */
  play(move) {
    if (this.moment.phase !== "human") return;
    this.#interrupt();
    this.change({ pending: move.text });
    this.#proceed(this.#showMove(move, this.moment.scene, move.after));
  }

  /** @param {Action} action It acts on the game as the player sees it, even while the computer thinks. */
  act(action) {
    const { scene, lastMove } = this.moment;
    if (!scene) return;
    if (action === "undo" && !this.isBusy && this.#withdraw()) return;
    this.#interrupt();
    this.change({ queued: [...(this.sitting.queued ?? []), action] });
    this.#show({ phase: "computer", scene, lastMove });
    this.#proceed(Promise.resolve());
  }

  /** @param {Partial<Sitting>} changes */
  change(changes) {
    this.sitting = { ...this.sitting, ...changes };
    this.#audience.onChange(this.sitting);
  }

  get game() {
    return this.sitting.game;
  }

  get isBusy() {
    return Boolean(this.sitting.queued?.length);
  }

  get paused() {
    return this.#pause !== null;
  }

  /** Settles when the pause ends, if there is one. */
  get resumed() {
    return this.#pause?.ended;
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

  /** Takes back a move that Python has not yet seen, if there is one, so that a slip need not wait for the download. */
  #withdraw() {
    const { game, view, pending } = this.sitting;
    if (pending === null || !view) return false;
    const answer = { game: { ...game, helped: true, undone: [pending] }, view: { ...view, canRedo: true } };
    this.change({ ...answer, pending: null });
    this.#audience.onAction("undo", answer);
    this.open(this.sitting);
    return true;
  }

  #interrupt() {
    this.#turn.abort();
    this.#turn = new AbortController();
    this.#engine.stop();
  }

  /** @param {Promise<void>} shown The end of the player's own move. */
  async #proceed(shown) {
    const { signal } = this.#turn;
    /** @type {<T>(promise: Promise<T>) => Promise<T>} Goes no further if another turn has begun meanwhile. */
    const wait = (promise) => promise.finally(() => signal.throwIfAborted());
    /** @param {{type: string, move?: string}} request */
    const ask = async (request) =>
      /** @type {Answer} */ (await wait(this.#engine.ask({ ...request, game: this.sitting.game })));

    try {
      const beat = new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      const move = this.sitting.pending;
      const first = await ask(move === null ? { type: "view" } : { type: "play", move });
      let { game, view } = this.#accept(first, { isChange: move !== null });
      const hasActed = this.isBusy;
      while (this.sitting.queued?.length) {
        const [action, ...rest] = this.sitting.queued;
        const answer = await ask({ type: action });
        ({ game, view } = this.#accept(answer, { queued: rest.length > 0 ? rest : undefined }));
        this.#audience.onAction(action, answer);
      }
      if (!view.outcome && isLevel(game.players[view.turn])) {
        if (hasActed || this.moment.scene?.fen !== view.fen) this.#settle(view);
        const before = view;
        const reply = await ask({ type: "reply" });
        await wait(Promise.all([beat, shown]));
        while (this.#pause) await wait(this.#pause.ended);
        // Not before now, or an undo or a resignation would act on a move that the player has never seen.
        ({ view } = this.#accept(reply));
        // It may have claimed a draw instead of moving.
        if (view.lastMove && view.turn !== before.turn) await wait(this.#showMove(view.lastMove, before, view));
      }
      await wait(shown);
      this.#settle(view);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      this.#audience.onRefusal(error);
    }
  }

  /**
   * @param {Answer} answer
   * @param {{isChange?: boolean, queued?: Action[]}} [options] A fresh view of the same game is no change.
   */
  #accept(answer, { isChange = true, ...changes } = {}) {
    const { game, view } = answer;
    if (isChange && view.outcome && !this.sitting.view?.outcome) this.#audience.onResult(answer);
    this.change({ game, view, pending: null, ...changes });
    return answer;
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
