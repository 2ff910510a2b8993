/** What each button, key and portal's command does. */
/** @import { App } from "./app.js" */
import { onClick } from "../dom.js";
import { isUnderWay, levelOf, resultOf } from "../game/sitting.js";
import { listenToPortal } from "../portal/messages.js";
import { closeDialogs, Dialog } from "../ui/dialog.js";
import { showHelp } from "../ui/help-dialog.js";
import { listenToKeys } from "../ui/keys.js";
import { askForLevel } from "../ui/level-dialog.js";
import { offerToShare } from "../ui/share-dialog.js";
import { fill, levelWords, words } from "../words.js";

/** @param {App} app */
export function connectControls(app) {
  const abandonDialog = new Dialog("#abandon-dialog");

  /** @param {string} [level] */
  async function newGame(level) {
    if (!isUnderWay(app.session.sitting) || (await abandonDialog.ask())) app.newGame(level);
  }

  async function chooseLevel() {
    const current = levelOf(app.session.sitting.game);
    const level = await askForLevel(current, app.records);
    if (level && (level !== current || !isUnderWay(app.session.sitting))) await newGame(level);
    else if (level) app.lobby.forgetLevel();
  }

  function switchSound() {
    app.settings.set("sound", !app.soundIsOn);
    app.muted = false;
    app.render();
  }

  function share() {
    const { game, view, counted } = app.session.sitting;
    const hasWon = counted && view?.outcome && resultOf(game, view.outcome.winner) === "win";
    offerToShare(hasWon ? fill(words.share.boast, { level: levelWords(levelOf(game)).name }) : words.share.invitation);
  }

  onClick("#new-game", newGame);
  onClick("#rematch", newGame);
  onClick("#choose-level", chooseLevel);
  onClick("#sound", switchSound);
  onClick("#open-help", showHelp);
  onClick("#open-share", share);
  onClick("#see-board", () => app.dismiss());
  onClick("#own-game", () => app.leavePractice());
  onClick("#retry", () => {
    app.engine.start();
    app.table.grid.focus();
  });
  listenToPortal({
    newGame(level) {
      closeDialogs();
      app.newGame(level);
    },
    pause(paused) {
      app.session.paused = paused;
      if (paused) closeDialogs();
      if (paused && app.session.moment.phase === "human") app.table.clear();
      app.render();
    },
    mute(muted) {
      app.muted = muted;
      app.render();
    },
  });
  listenToKeys(app.table.grid, (square) => app.table.pick(square), {
    escape: () => app.dismiss(),
    n: newGame,
    m: switchSound,
  });
}
