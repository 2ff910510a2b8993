/** @import { App } from "../app/app.js" */
/** @import { Activity, MenuItem } from "./activity.js" */
import { make, pageWords } from "../kit.js";
import { askSheet, icon } from "./widgets.js";
import { words } from "./words.js";

/**
 * Offers the activity's own items and then the page's, and runs the one that is chosen.
 * @param {App} app
 * @param {Activity | null} activity
 */
export async function showMenu(app, activity) {
  const items = [...(activity?.menu ?? []), ...pageItems(app, activity)];
  const buttons = items.map(({ name, label, drawing }) =>
    make("button", { type: "button", "data-close": name }, icon(drawing), label),
  );
  const choice = await askSheet(
    { id: "room-menu", title: words.room.more },
    make("div", { class: "menu" }, ...buttons),
  );
  items.find(({ name }) => name === choice)?.run();
}

/**
 * @param {App} app
 * @param {Activity | null} activity
 * @returns {MenuItem[]}
 */
function pageItems(app, activity) {
  /** @type {(name: keyof typeof pageWords.menu & keyof App["commands"], drawing: string) => MenuItem} */
  const command = (name, drawing) => ({ name, label: pageWords.menu[name], drawing, run: app.commands[name] });
  const forBoard = [
    command("flip", "#icon-flip"),
    ...(activity?.onSquare ? [] : [command("type", "#icon-type")]),
    command("readPosition", "#icon-sound"),
    command("readMoves", "#icon-sound"),
  ];
  return [
    ...(activity?.hidesBoard ? [] : forBoard),
    command("settings", "#icon-settings"),
    { name: "help", label: pageWords.tools.help, drawing: "#icon-help", run: app.commands.help },
    { name: "leave", label: words.room.leave, drawing: "#icon-undo", run: () => app.returnToGame() },
  ];
}
