/** @import { Sitting } from "../game/types.js" */
import { find, setText } from "../dom.js";
import { fill, words } from "../words.js";
import { Dialog } from "./dialog.js";
import { describeHaul } from "./plates.js";

const dialog = new Dialog("#menu-dialog");

/**
 * @param {Sitting} sitting
 * @returns {Promise<string>} The name of a command, or "".
 */
export function askMenu({ view }) {
  for (const button of dialog.element.querySelectorAll("[data-close=resign], [data-close=offerDraw]")) {
    button.toggleAttribute("disabled", !view || view.outcome !== null);
  }
  const hauls = /** @type {const} */ (["red", "white"]).map((side) =>
    fill(words.menu.haul, { side: words.sides[side], haul: describeHaul(view?.captured[side] ?? "") }),
  );
  setText(find("#hauls"), hauls.join(" "));
  return dialog.ask();
}
