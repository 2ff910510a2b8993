/** @import { App } from "../app.js" */
import { find } from "../../dom.js";
import { confirm } from "../../ui/confirm.js";
import { Dialog } from "../../ui/dialog.js";
import { showLevelRecords } from "../../ui/level-records.js";
import { showPastGames } from "../../ui/past-games.js";
import { words } from "../../words.js";
import { offerTransfer, tell } from "./transfer.js";

const dialog = new Dialog("#records-dialog");

/**
 * @param {App} app
 * @param {(game: import("../../game/types.js").Game) => void} review
 */
export function showRecords(app, review) {
  const { records } = app;
  const paint = () => {
    const isEmpty = records.entries.length === 0;
    find("#records-empty").hidden = !isEmpty;
    for (const part of ["#records-levels", "#records-past", "#reset-records"]) find(part).hidden = isEmpty;
    showLevelRecords(records);
    showPastGames(records, app.theme.labels, review);
  };
  const onChange = () => {
    records.refresh();
    app.keeper.catchUp();
    app.render();
    paint();
  };

  find("#reset-records").onclick = async () => {
    if (!(await confirm(words.records.resetQuestion))) return;
    records.reset();
    onChange();
    find("#export").focus({ preventScroll: true });
    tell(words.records.wasReset);
  };
  offerTransfer(app, onChange);
  paint();
  dialog.ask();
  find(".body", dialog.element).scrollTop = 0;
}
