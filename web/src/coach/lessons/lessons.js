/** @import { Activity, Room } from "../room.js" */
import { make } from "../../kit.js";
import { words } from "../words.js";

/**
 * @param {Room} room
 * @returns {Activity}
 */
export function openLessons(room) {
  room.look(room.game.start, []).then((answer) => room.present(answer));
  return { title: words.lessons.title, panel: make("div", {}), tools: [] };
}
