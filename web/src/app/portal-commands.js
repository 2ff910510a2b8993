/** @import { App } from "./app.js" */
import { awaitsVerdict } from "../game/sitting.js";
import { listenToPortal } from "../portal/messages.js";
import { closeDialogs } from "../ui/dialog.js";
import { caughtUp } from "./inquiry.js";

/** @param {App} app */
export function obeyPortal(app) {
  const { lobby, session } = app;
  const hostsFen = lobby.origin === null ? lobby.fen : null;
  /** @type {Element | null} A pause makes the game inert, which takes the focus from it. */
  let focused = null;

  // After a pause for a hidden tab, the frame may get the focus back only after the pause has ended.
  function restoreFocus() {
    if (!focused || session.paused || !document.hasFocus()) return;
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    if (document.activeElement !== focused) app.table.grid.focus();
    focused = null;
  }
  window.addEventListener("focus", restoreFocus);

  listenToPortal({
    async newGame(opponent) {
      if (awaitsVerdict(session.sitting) && !(await caughtUp(app))) return;
      closeDialogs();
      const choices = opponent ? { opponent } : undefined;
      const leavesCoach = app.room !== null;
      // A position that the player has set up is not what the host means by a game.
      if (lobby.fen === hostsFen) app.newGame(choices);
      else app.open(lobby.next(lobby.goHome(hostsFen), choices));
      if (leavesCoach && document.hasFocus()) app.table.grid.focus();
    },
    pause(paused) {
      if (paused) closeDialogs();
      if (paused && document.activeElement !== document.body) focused = document.activeElement;
      session.paused = paused;
      if (paused && app.stage.moment.phase === "human") app.table.clear();
      app.render();
      restoreFocus();
    },
    mute(muted) {
      app.muted = muted;
      app.render();
    },
  });
}
