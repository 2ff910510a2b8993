/** @import { Action, Answer, Move, Scene, Sitting } from "../game/types.js" */
/** @import { Reporter } from "../portal/reporter.js" */
/** @import { Refusal } from "../runtime/engine.js" */
/** @import { App } from "./app.js" */
import { HUMAN, resultOf, setupOf } from "../game/sitting.js";
import { announce } from "../ui/announcer.js";
import { clearOfflineNews } from "../ui/offline-note.js";
import { fill, words } from "../words.js";
import { tellAsides } from "./asides.js";

/** Long enough to see a piece land before the board turns under it. */
const TURNING_MS = 400;
/** Notices that the computer's move makes out of date. */
const FLEETING = [words.status.notNow, words.status.soundOn, words.status.soundOff];

/** What the page does about each thing that happens in the session: it stores, shows, sounds and reports it. */
export class Audience {
  #app;
  #reporter;
  /** The game is over, and the player is yet to see it. */
  #justEnded = false;

  /**
   * @param {App} app
   * @param {Reporter} reporter
   */
  constructor(app, reporter) {
    this.#app = app;
    this.#reporter = reporter;
  }

  /** @param {Sitting} sitting */
  onChange(sitting) {
    this.#app.keeper.keep(sitting);
  }

  onResult() {
    this.#justEnded = true;
    this.#app.endCardWanted = true;
    this.#app.shelf.persist();
  }

  onMoment() {
    const app = this.#app;
    app.render();
    const { sitting, moment } = app.session;
    const outcome = moment.phase === "over" && moment.scene.outcome;
    if (outcome && this.#justEnded) {
      const isShared = setupOf(sitting.game).opponent === HUMAN && outcome.winner;
      app.sound.play(isShared ? "win" : resultOf(sitting.game, outcome.winner));
      this.reportEnding();
    }
    tellAsides(app);
  }

  /**
   * @param {Move} move
   * @param {Scene} before
   * @param {Scene} after
   */
  async onMove(move, before, after) {
    const app = this.#app;
    const { game } = app.session;
    if (game.players[before.turn] === HUMAN) {
      app.notices = [];
      clearOfflineNews();
    }
    app.notices = app.notices.filter((notice) => !FLEETING.includes(notice));
    app.pointer = null;
    this.#reporter.moved(game, move, before, after);
    announce(app.labels.say(move.announcement));
    await app.table.act(move, before);
    if (app.isTurning) await new Promise((resolve) => setTimeout(resolve, TURNING_MS));
  }

  /**
   * @param {Action} action
   * @param {Answer} answer
   */
  onAction(action, { view, remark }) {
    const { labels } = this.#app;
    if (remark) this.#app.notices = [labels.say(remark)];
    if (action === "undo" || action === "redo")
      announce(`${words.status[action]} ${labels.say(view.readout.position)}`);
  }

  /** @param {Refusal} refusal */
  onRefusal({ code, message: reason }) {
    const app = this.#app;
    const { lobby, session } = app;
    const isBadFen = code === "bad_position" && lobby.fen !== null;
    app.warn(fill(isBadFen ? words.notices.badFen : words.notices.badGame, { reason }));
    app.games.setAside(session.sitting);
    // The ballot may be what was refused.
    app.open(isBadFen || lobby.guest ? lobby.goHome() : lobby.fresh(session.sitting, { ballot: undefined }));
  }

  /** Tells the portal of an ending that it has not yet heard of. */
  reportEnding() {
    const { sitting } = this.#app.session;
    if (this.#justEnded && sitting.view?.outcome) this.#reporter.ended(sitting, sitting.view.outcome);
    this.#justEnded = false;
  }
}
