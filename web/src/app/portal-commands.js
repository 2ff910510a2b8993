/** @import { App } from "./app.js" */
import { listenToPortal } from "../portal/messages.js";
import { closeDialogs } from "../ui/dialog.js";

/** @param {App} app */
export function obeyPortal(app) {
  listenToPortal({
    newGame(opponent) {
      closeDialogs();
      app.newGame(opponent ? { opponent } : undefined);
    },
    pause(paused) {
      app.session.paused = paused;
      if (paused) closeDialogs();
      if (paused && app.stage.moment.phase === "human") app.table.clear();
      app.render();
    },
    mute(muted) {
      app.muted = muted;
      app.render();
    },
  });
}
