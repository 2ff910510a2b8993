/** @import { App } from "../app/app.js" */
/** @import { Moment } from "../game/session.js" */
/** @import { Answer, Game, LegalMove, Move, Scene, Side } from "../game/types.js" */
import {
  announce,
  buildInfo,
  find,
  fragment,
  HUMAN,
  otherSide,
  pageWords,
  prompt,
  Refusal,
  setFragment,
} from "../kit.js";
import { Frame } from "./frame.js";
import { words } from "./words.js";

/** @typedef {{name: string, label: string, drawing: string, run: () => unknown}} MenuItem */

/**
 * One thing to do with the coach. Each property is read again at every redraw, so it may change or be a getter.
 * @typedef {object} Activity
 * @property {string} title
 * @property {HTMLElement} panel Beside or under the board.
 * @property {HTMLElement[]} tools Six at most.
 * @property {boolean} [hidesBoard] The panel takes the whole room, as a long list needs.
 * @property {boolean} [namesSquares] The board shows its numbers, if it has no other labels.
 * @property {MenuItem[]} [menu]
 * @property {Record<string, () => unknown>} [shortcuts] By `event.key`, in lower case.
 * @property {() => unknown} [back] Where Back leads, if not to the game.
 * @property {(move: LegalMove) => unknown} [onMove] The player has entered a move, which is not yet shown.
 * @property {(square: number) => unknown} [onSquare] If set, it hears each pick, and no move can be entered.
 * @property {() => void} [render] Called at the start of every redraw, which it must not ask for again.
 */

/** @typedef {(room: Room, options: any) => Activity} Opener Options from the address are all text, and unchecked. */

/** @type {Moment} */
const BLANK = { phase: "computer", scene: null, lastMove: null };

/**
 * Lends the board, the status line and the engine to one activity at a time, while the player's game waits.
 * What an activity is waiting for here never settles once it is left, so it need not check after each `await`.
 */
export class Room {
  /** @type {Moment} */
  moment = BLANK;
  /** @type {Game} What typed moves are read against. */
  game = gameOf(buildInfo.opening.game.start, []);
  /** @type {Side} */
  bottom = "red";
  /** The status line, unless the player is in the middle of a move. A square is written as {11}. */
  status = "";
  /** @type {number[][]} Paths to draw on the board. */
  arrows = [];
  /** @type {Activity | null} */
  activity = null;
  app;
  #name = "";
  #openers;
  #visit = new AbortController();
  #frame = new Frame({ onBack: () => this.goBack(), menu: () => this.#menu });

  /**
   * @param {App} app
   * @param {Record<string, Opener>} openers
   */
  constructor(app, openers) {
    this.app = app;
    this.#openers = openers;
  }

  /** Aborted when the activity is left. */
  get signal() {
    return this.#visit.signal;
  }

  /**
   * @param {string} name
   * @param {object} [options]
   */
  enter(name, options = {}) {
    if (!Object.hasOwn(this.#openers, name)) {
      this.#setAddress({});
      this.app.notify(words.room.noSuchActivity);
      return;
    }
    this.#reset();
    this.#name = name;
    this.app.lendBoard(this);
    this.remember({});
    this.activity = this.#openers[name](this, options);
    this.redraw();
    this.#frame.focus();
  }

  goBack() {
    if (this.activity?.back) this.activity.back();
    else this.app.returnToGame();
  }

  /** The app calls this when it takes the board back. */
  close() {
    this.#reset();
    this.#frame.hide();
    if (fragment("coach") !== null) this.#setAddress({});
  }

  /** @param {Record<string, string>} options They go in the address, so that a reload opens the activity with them. */
  remember(options) {
    this.#setAddress({ coach: this.#name, ...options });
  }

  /**
   * @param {object} request With `background: true`, it gives way to other requests.
   * @param {AbortSignal} [signal] Stops it, as leaving the activity does.
   * @returns {Promise<any>} Rejects with a Refusal, whose message is for the player.
   */
  ask(request, signal) {
    const signals = signal ? [this.signal, signal] : [this.signal];
    return unlessAborted(this.app.engine.ask(request, signals), signals);
  }

  /**
   * @param {string} start
   * @param {string[]} moves
   * @param {{mustCapture?: boolean, signal?: AbortSignal}} [options]
   * @returns {Promise<Answer>} The position after the moves, in a game with no automatic draw.
   */
  look(start, moves, { mustCapture, signal } = {}) {
    return this.ask({ type: "view", game: gameOf(start, moves, mustCapture) }, signal);
  }

  /**
   * @param {Answer} answer
   * @param {boolean} [isPlayable]
   */
  present({ game, view }, isPlayable = true) {
    const { lastMove } = view;
    this.game = game;
    if (view.outcome) this.moment = { phase: "over", scene: view, lastMove };
    else this.moment = isPlayable ? { phase: "human", scene: view, lastMove } : { ...BLANK, scene: view, lastMove };
    if (this.app.table.picked.length > 0) this.app.table.clear();
    this.redraw();
  }

  /**
   * Announces a move and acts it out. No move can be entered until the next `present`.
   * @param {Move} move
   * @param {Scene} before
   * @param {Scene} after
   */
  async perform(move, before, after) {
    announce(this.app.labels.say(move.announcement));
    const shown = this.app.table.act(move, before);
    /** @type {Moment} */
    const moving = { phase: "computer", scene: after, lastMove: move, before };
    this.moment = moving;
    this.app.notify(null);
    await unlessAborted(shown, [this.signal]);
    if (this.moment !== moving) return;
    this.moment = { ...moving, before: undefined };
    this.redraw();
  }

  /** @param {number} milliseconds It lasts longer if a portal has paused the game. */
  pause(milliseconds) {
    const waited = new Promise((resolve) => setTimeout(resolve, milliseconds)).then(() => this.app.session.resumed);
    return unlessAborted(waited, [this.signal]);
  }

  /** @param {LegalMove} move */
  play(move) {
    if (this.moment.phase === "human") this.activity?.onMove?.(move);
  }

  flip() {
    this.bottom = otherSide(this.bottom);
    this.redraw();
  }

  redraw() {
    this.app.render();
  }

  /** @returns {string} Brings the frame up to date, and gives the status line. The app's redraw calls this. */
  paint() {
    const { activity, app } = this;
    activity?.render?.();
    if (activity) this.#frame.show(this.#name, activity);
    const { picked } = app.table;
    if (this.moment.phase === "human" && picked.length > 0) return prompt(this.moment.scene, picked);
    if (app.engine.knowledge.awaited) return pageWords.status.needsKnowledge;
    return app.labels.say(this.status) || (app.opponent.state.name === "ready" ? "" : words.room.waiting);
  }

  get #menu() {
    /** @type {(name: keyof typeof pageWords.menu & keyof App["commands"], drawing: string) => MenuItem} */
    const shared = (name, drawing) => ({ name, label: pageWords.menu[name], drawing, run: this.app.commands[name] });
    const forBoard = [
      shared("flip", "#icon-flip"),
      shared("type", "#icon-type"),
      shared("readPosition", "#icon-sound"),
      shared("readMoves", "#icon-sound"),
    ];
    const help = { name: "help", label: pageWords.tools.help, drawing: "#icon-help", run: this.app.commands.help };
    const leave = { name: "leave", label: words.room.leave, drawing: "#icon-undo", run: () => this.app.returnToGame() };
    const always = [shared("settings", "#icon-settings"), help, leave];
    return [...(this.activity?.menu ?? []), ...(this.activity?.hidesBoard ? [] : forBoard), ...always];
  }

  #reset() {
    this.#visit.abort();
    this.#visit = new AbortController();
    // A reader who browses the page would come upon moves from another board.
    find("#announcer").replaceChildren();
    Object.assign(this, { activity: null, moment: BLANK, bottom: "red", status: "", arrows: [] });
  }

  /** @param {Record<string, string>} values */
  #setAddress(values) {
    const { guest } = this.app.lobby;
    const query = new URLSearchParams(guest === null ? values : { game: guest, ...values });
    // A FEN reads better with its own punctuation.
    setFragment(String(query).replace(/%3A|%2C/g, decodeURIComponent));
  }
}

/**
 * @param {string} start
 * @param {string[]} moves
 * @returns {Game}
 */
function gameOf(start, moves, mustCapture = true) {
  const players = { red: HUMAN, white: HUMAN };
  return { ...buildInfo.opening.game, start, moves, players, rules: { drawPlies: null, mustCapture } };
}

/**
 * @template T
 * @param {Promise<T>} promise
 * @param {AbortSignal[]} signals
 * @returns {Promise<T>}
 */
function unlessAborted(promise, signals) {
  const isWanted = () => !signals.some(({ aborted }) => aborted);
  return new Promise((resolve, reject) => {
    promise.then(
      (value) => isWanted() && resolve(value),
      (error) => (isWanted() || !(error instanceof Refusal)) && reject(error),
    );
  });
}
