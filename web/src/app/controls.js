/** Which command each button and key gives. */
/** @import { App } from "./app.js" */
import { find, isCovered, onClick } from "../dom.js";
import { focusEndCard } from "../ui/end-card.js";
import { listenToKeys } from "../ui/keys.js";
import { askMenu } from "../ui/menu.js";

/** @param {App} app */
export function connectControls(app) {
  const { commands } = app;

  onClick("#new-game", commands.chooseGame);
  onClick("#rematch", commands.newGame);
  onClick("#review", commands.review);
  onClick("#learn", commands.lessons);
  onClick("#invitation", commands.lessons);
  onClick("#undo", commands.undo);
  onClick("#redo", commands.redo);
  onClick("#hint", commands.hint);
  onClick("#open-help", commands.help);
  onClick("#send-link", commands.link);
  onClick("#claim-draw", () => app.act("claimDraw"));
  onClick("#accept-draw", () => app.act("offerDraw"));
  onClick("#see-board", () => app.dismiss());
  onClick("#open-menu", async () => {
    const choice = await askMenu(app.session.sitting);
    Reflect.get(commands, choice)?.();
  });
  onClick("#retry", () => {
    app.engine.start();
    app.table.grid.focus();
  });
  window.addEventListener("online", () => {
    if (find("#retry").matches(":focus")) app.table.grid.focus();
    app.engine.start();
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

  // A warning behind a dialog has not been seen. It goes at the next redraw, so no button moves under the finger.
  const acknowledge = () => {
    if (!isCovered()) app.warnings = [];
  };
  for (const type of ["pointerdown", "keydown"]) window.addEventListener(type, acknowledge, true);

  const anywhere = {
    m: commands.sound,
    f: commands.flip,
    t: commands.type,
    p: commands.readPosition,
    l: commands.readMoves,
  };
  const inGame = { n: commands.newGame, u: commands.undo, r: commands.redo, h: commands.hint };
  listenToKeys(app.table.grid, {
    pick: (square) => app.table.pick(square),
    escape: () => app.dismiss(),
    shortcut(key) {
      /** @type {Record<string, (() => unknown) | undefined>} */
      const shortcuts = { ...anywhere, ...(app.room ? app.room.activity?.shortcuts : inGame) };
      return key.length > 1 || app.settings.get("shortcuts") ? shortcuts[key] : undefined;
    },
  });
}
