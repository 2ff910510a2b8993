/** @import { App } from "../app/app.js" */
/** @import { Moment } from "../game/session.js" */
/** @import { Answer, Game, LegalMove, Move, Scene, Side } from "../game/types.js" */
/** @import { Activity, Opener } from "./activity.js" */
/** @import { Address } from "./address.js" */
import { announce, buildInfo, find, fragment, pageWords, prompt, Refusal } from "../kit.js";
import { readAddress, writeAddress } from "./address.js";
import { Frame } from "./frame.js";
import { freeGame } from "./free-game.js";
import { showMenu } from "./menu.js";
import { unlessAborted } from "./waiting.js";
import { words } from "./words.js";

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
  game = freeGame(buildInfo.opening.game.start, []);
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
  #frame = new Frame({ onBack: () => this.goBack(), onMenu: () => showMenu(this.app, this.activity) });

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
   * @param {object} [options] The page's own, or else the address, of which only the public names are read.
   */
  enter(name, options = {}) {
    if (options instanceof URLSearchParams) {
      this.#follow(name, options);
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
    if (fragment("coach") !== null) writeAddress(this.app.lobby.guest, {});
  }

  /** @param {Address} address A reload opens the activity with it. */
  remember(address) {
    writeAddress(this.app.lobby.guest, { coach: this.#name, ...address });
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
    return this.ask({ type: "view", game: freeGame(start, moves, { mustCapture }) }, signal);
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

  /**
   * @param {string} name
   * @param {URLSearchParams} address
   */
  #follow(name, address) {
    try {
      this.enter(name, readAddress(name, address));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (this.activity) this.app.returnToGame();
      else this.close();
      this.app.notify(error.message);
    }
  }

  #reset() {
    this.#visit.abort();
    this.#visit = new AbortController();
    // A reader who browses the page would come upon moves from another board.
    find("#announcer").replaceChildren();
    Object.assign(this, { activity: null, moment: BLANK, bottom: "red", status: "", arrows: [] });
  }
}
