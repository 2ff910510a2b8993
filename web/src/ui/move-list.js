/** @import { Labels } from "../game/labels.js" */
/** @import { Game } from "../game/types.js" */
import { make } from "../dom.js";

let listed = "";

/**
 * @param {Game} game
 * @param {Labels} labels
 */
export function showMoveLists({ start, moves }, labels) {
  const plies = [
    ...(start.startsWith("W") && moves.length > 0 ? ["…"] : []),
    ...moves.map((move) => labels.move(move)),
  ];
  if (plies.join() === listed) return;
  listed = plies.join();
  for (const list of document.querySelectorAll(".move-list")) {
    const turns = plies.flatMap((red, ply) => (ply % 2 ? [] : make("li", {}, `${red}\u2002${plies[ply + 1] ?? ""}`)));
    list.replaceChildren(...turns);
    list.scrollTop = list.scrollHeight;
  }
}
