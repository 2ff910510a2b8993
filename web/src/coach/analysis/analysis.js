/** @import { Activity, Room } from "../room.js" */
import { make } from "../../kit.js";
import { words } from "../words.js";

/**
 * @param {Room} room
 * @returns {Activity}
 */
export function openAnalysis(room) {
  room.look(room.game.start, []).then((answer) => room.present(answer));
  return { title: words.analysis.title, panel: make("div", {}), tools: [] };
}
