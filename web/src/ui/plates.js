/** The two players: their names, their pieces left, and whose turn it is. */
/** @import { Moment } from "../game/session.js" */
import { find, setText } from "../dom.js";

/**
 * @param {Moment} moment
 * @param {{red: string, white: string}} details A second line for each side.
 */
export function showPlates(moment, details) {
  const { phase } = moment;
  const scene = (moment.phase === "computer" && moment.before) || moment.scene;
  for (const side of /** @type {const} */ (["red", "white"])) {
    const plate = find(`.plate[data-side="${side}"]`);
    setText(find(".detail", plate), details[side]);
    setText(find(".count", plate), String(scene?.counts[side] ?? "–"));
    plate.toggleAttribute("data-turn", phase === (side === "red" ? "human" : "computer"));
  }
}
