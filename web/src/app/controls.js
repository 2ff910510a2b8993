/** What each button and key does. */
/** @import { Setup } from "../game/types.js" */
/** @import { App } from "./app.js" */
import { find, isCovered, onClick } from "../dom.js";
import { HUMAN, isUnderWay, resultOf, setupOf } from "../game/sitting.js";
import { announce } from "../ui/announcer.js";
import { confirm } from "../ui/confirm.js";
import { focusEndCard } from "../ui/end-card.js";
import { showHelp } from "../ui/help-dialog.js";
import { listenToKeys } from "../ui/keys.js";
import { askMenu } from "../ui/menu.js";
import { askForSetup } from "../ui/new-game-dialog.js";
import { showRecords } from "../ui/records-dialog.js";
import { showSettings } from "../ui/settings-dialog.js";
import { offerToShare } from "../ui/share-dialog.js";
import { fill, levelWords, words } from "../words.js";
import { askForHint } from "./hint.js";
import { exchangeLinks } from "./links.js";

/** @param {App} app */
export function connectControls(app) {
  const commands = commandsFor(app);

  onClick("#new-game", commands.chooseGame);
  onClick("#rematch", commands.newGame);
  onClick("#undo", commands.undo);
  onClick("#redo", commands.redo);
  onClick("#hint", commands.hint);
  onClick("#open-help", showHelp);
  onClick("#send-link", commands.link);
  onClick("#claim-draw", () => app.act("claimDraw"));
  onClick("#accept-draw", () => app.act("offerDraw"));
  onClick("#see-board", () => app.dismiss());
  onClick("#own-game", () => app.open(app.lobby.goHome()));
  onClick("#open-menu", async () => {
    const choice = await askMenu(app.session.sitting);
    Reflect.get(commands, choice)?.();
  });
  onClick("#retry", () => {
    app.engine.start();
    app.table.grid.focus();
  });

  // What had the focus before a dialog opened may have gone, or be under the end card by now.
  document.addEventListener(
    "close",
    ({ target }) => {
      if (target === find("#end-card") || isCovered() || !document.hasFocus()) return;
      if (document.activeElement?.matches("body, dialog:not([open]) *")) app.table.grid.focus();
      if (app.table.grid.hasFocus) focusEndCard();
    },
    true,
  );

  const letters = {
    n: commands.newGame,
    m: commands.sound,
    u: commands.undo,
    r: commands.redo,
    h: commands.hint,
    f: commands.flip,
    t: commands.type,
    p: commands.readPosition,
    l: commands.readMoves,
  };
  listenToKeys(app.table.grid, {
    pick: (square) => app.table.pick(square),
    escape: () => app.dismiss(),
    shortcuts: () => (app.settings.get("shortcuts") ? letters : {}),
  });
}

/** @param {App} app */
function commandsFor(app) {
  const { session } = app;

  /** @param {Setup} [choices] */
  async function newGame(choices) {
    const replaced = app.lobby.replaced(session.sitting, choices);
    const question = app.lobby.guest === null ? words.abandon : { ...words.abandon, ...words.abandonOwn };
    if (!replaced || !isUnderWay(replaced) || (await confirm(question))) app.newGame(choices);
  }

  /** @param {"position" | "moves"} what */
  function readOut(what) {
    const { view } = session.sitting;
    const isShown = view && view.fen === session.moment.scene?.fen;
    announce(isShown ? app.labels.say(view.readout[what]) : words.status.notNow);
  }

  return {
    newGame: () => newGame(),
    async chooseGame() {
      const setup = await askForSetup(app.lobby.suggestion(session.sitting), app);
      if (setup) await newGame(setup);
    },
    undo: () => (session.sitting.view?.canUndo || session.sitting.pending !== null) && app.act("undo"),
    redo: () => session.sitting.view?.canRedo && session.sitting.pending === null && app.act("redo"),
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
      session.change({ flipped: !session.sitting.flipped });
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
    records: () => showRecords(app),
    settings: () => showSettings(app),
    readPosition: () => readOut("position"),
    readMoves: () => readOut("moves"),
  };
}
