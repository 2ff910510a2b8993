/** What the player can ask for, by a button, a key or the menu. */
/** @import { Game, Setup, View } from "../game/types.js" */
/** @import { App } from "./app.js" */
import { find } from "../dom.js";
import { awaitsVerdict, canRedo, canUndo, HUMAN, isUnderWay, otherSide, resultOf, setupOf } from "../game/sitting.js";
import { announce } from "../ui/announcer.js";
import { confirm } from "../ui/confirm.js";
import { showHelp } from "../ui/help-dialog.js";
import { offerToShare } from "../ui/share-dialog.js";
import { fill, levelWords, words } from "../words.js";
import { visitCoach } from "./coach.js";
import { askForHint } from "./hint.js";
import { caughtUp } from "./inquiry.js";
import { exchangeLinks } from "./links.js";
import { askForSetup } from "./sheets/new-game.js";
import { showRecords } from "./sheets/records.js";
import { showSettings } from "./sheets/settings.js";

/** @param {App} app */
export function commandsFor(app) {
  const { session } = app;

  /** @param {Setup} [choices] */
  async function newGame(choices) {
    // The result would go with the game.
    if (awaitsVerdict(session.sitting) && !(await caughtUp(app))) return;
    const replaced = app.lobby.replaced(session.sitting, choices);
    const question = app.lobby.guest === null ? words.abandon : { ...words.abandon, ...words.abandonOwn };
    if (replaced && isUnderWay(replaced) && !(await confirm(question))) return;
    app.newGame(choices);
    announce(fill(words.status.begun, { opponent: levelWords(setupOf(session.game).opponent).name }));
  }

  /** @param {Game} ownGame */
  const review = (ownGame) => visitCoach(app, "analysis", { ownGame, review: true });

  /** @param {"position" | "moves"} what */
  function readOut(what) {
    const { scene } = app.stage.moment;
    const view = scene && "readout" in scene ? /** @type {View} */ (scene) : session.sitting.view;
    const text = view && view.fen === scene?.fen ? view.readout[what] : app.room?.activity?.readout;
    announce(app.labels.say(text ?? words.status.notNow));
  }

  return {
    newGame,
    async chooseGame() {
      const setup = await askForSetup(app.lobby.suggestion(session.sitting), app);
      if (setup) await newGame(setup);
    },
    undo: () => (canUndo(session.sitting) ? app.act("undo") : announce(words.status.noUndo)),
    redo: () => (canRedo(session.sitting) ? app.act("redo") : announce(words.status.noRedo)),
    hint: () => askForHint(app),
    async resign() {
      const setup = setupOf(session.sitting.game);
      const side = words.sides[(setup.opponent === HUMAN && session.moment.scene?.turn) || setup.side];
      if (await confirm({ ...words.resign, title: fill(words.resign.title, { side }) })) app.act("resign");
    },
    async offerDraw() {
      const { opponent } = setupOf(session.sitting.game);
      if (opponent !== HUMAN || (await confirm(words.agree))) app.act("offerDraw");
    },
    flip() {
      if (app.room) app.room.bottom = otherSide(app.bottom);
      else session.change({ flipped: !session.sitting.flipped });
      app.render();
      announce(fill(words.status.flipped, { side: words.sides[app.bottom] }));
    },
    type() {
      app.settings.set("typing", true);
      app.render();
      find("#typed").focus({ preventScroll: true });
    },
    sound() {
      app.settings.set("sound", !app.soundIsOn);
      app.muted = false;
      app.notify(app.soundIsOn ? words.status.soundOn : words.status.soundOff);
    },
    share() {
      const { game, view, counted } = session.sitting;
      const hasWon = counted && !game.helped && view?.outcome && resultOf(game, view.outcome.winner) === "win";
      const level = levelWords(setupOf(game).opponent).name;
      offerToShare(hasWon ? fill(words.share.boast, { level }) : words.share.invitation);
    },
    link: () => exchangeLinks(app),
    review: () => review(session.game),
    async analyse() {
      const isUnsettled = session.isBusy || awaitsVerdict(session.sitting);
      if (!isUnsettled || (await caughtUp(app))) visitCoach(app, "analysis", { ownGame: session.game });
    },
    puzzles: () => visitCoach(app, "puzzles"),
    lessons: () => visitCoach(app, "lessons"),
    files: () => visitCoach(app, "files"),
    records: () => showRecords(app, review),
    settings: () => showSettings(app),
    help: showHelp,
    readPosition: () => readOut("position"),
    readMoves: () => readOut("moves"),
  };
}
