/** @import { Sitting } from "../game/types.js" */
/** @import { App } from "./app.js" */
import { fragment } from "../address.js";
import { isUnderWay, resultOf } from "../game/sitting.js";
import { progressOf } from "../store/games.js";
import { sacrifices } from "../store/sacrifices.js";
import { closeDialogs } from "../ui/dialog.js";
import { words } from "../words.js";

/** An import in another tab sends thousands of events. */
const SETTLES_MS = 50;

/**
 * Keeps the game on the board and its stored copy the same. Between tabs the stored copy leads: a tab stores a change
 * only on top of what it has seen, and otherwise follows.
 */
export class Keeper {
  #app;
  /** How far the stored copy had come when this tab last looked. */
  #seen = "";
  /** @type {string[]} What happened to the game while the coach had the board. */
  #untold = [];

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  start() {
    const { shelf, records, session, lobby } = this.#app;
    shelf.sacrifices = () => sacrifices(shelf, session.game.id);
    this.#seen = progressOf(lobby.stored);
    let timer = 0;
    // A hidden tab waits, or it would think and make sounds along with the one that is played in.
    const look = () => {
      clearTimeout(timer);
      if (document.hidden) return;
      this.#follow();
      this.#app.render();
    };
    window.addEventListener("storage", ({ key }) => {
      shelf.yieldTo(key ?? "");
      if (key === null || key.includes(":result:")) records.refresh();
      clearTimeout(timer);
      timer = setTimeout(look, SETTLES_MS);
    });
    document.addEventListener("visibilitychange", look);
    // There may be room by now, and this may be the last chance.
    document.addEventListener("visibilitychange", () => document.hidden && shelf.flush());
    window.addEventListener("pagehide", () => shelf.flush());
    // A page that comes back from the browser's history has missed every event.
    window.addEventListener("pageshow", ({ persisted }) => {
      if (!persisted) return;
      records.refresh();
      look();
    });
  }

  /** @param {Sitting} sitting It is about to be put on the board. */
  opening(sitting) {
    const { session, lobby } = this.#app;
    this.#untold = [];
    // Any other has just come from the lobby, which has looked.
    if (sitting !== session.sitting) this.#seen = progressOf(lobby.stored);
    if (!this.#news) this.#record(sitting);
  }

  /** @param {Sitting} sitting */
  keep(sitting) {
    const news = this.#news;
    if (news && progressOf(news) !== progressOf(sitting)) {
      // The session is in the middle of a step.
      queueMicrotask(() => this.#follow(sitting.pending !== null));
      return;
    }
    this.#record(sitting);
    this.#app.lobby.keep(sitting);
    this.#seen = progressOf(sitting);
  }

  /** Shows the stored game, if it has changed behind the session's back. */
  catchUp() {
    const app = this.#app;
    const news = this.#news;
    if (!news) return;
    this.#seen = progressOf(news);
    if (app.room) app.session.sitting = news;
    else app.open(news);
  }

  takeUntold() {
    return this.#untold.splice(0);
  }

  /** The stored game, if this tab has not yet seen it. */
  get #news() {
    const { stored } = this.#app.lobby;
    return progressOf(stored) === this.#seen ? null : stored;
  }

  /** @param {boolean} [isMoveLost] */
  #follow(isMoveLost) {
    const app = this.#app;
    const [shown, news] = [app.session.sitting, this.#news];
    // A friend's link that is being opened has the board.
    if (!news || fragment("g") !== null) return;
    const isOther = news.game.id !== shown.game.id;
    const isBegun = (/** @type {Sitting} */ sitting) => isUnderWay(sitting) || sitting.view?.outcome;
    // A question about one game must not be answered for another.
    if (isOther && !app.room && (isBegun(shown) || isBegun(news))) closeDialogs();
    this.catchUp();
    if (!isBegun(shown) && !isBegun(news)) return;
    const notice = words.notices[isMoveLost ? "otherTabFirst" : isOther ? "otherTabGame" : "otherTab"];
    if (!app.room) app.notify(notice);
    else if (isOther || this.#untold.length === 0) this.#untold = [notice];
  }

  /** @param {Sitting} sitting Whenever it is seen to be over, so that a result that was never stored is made good. */
  #record({ game, view, counted }) {
    if (counted && view?.outcome) this.#app.records.add(game, resultOf(game, view.outcome.winner));
  }
}
