/** @import { Activity } from "../activity.js" */
/** @import { Room } from "../room.js" */
import { Lesson } from "./lesson.js";
import { lessonList } from "./list.js";

/**
 * @param {Room} room
 * @param {{lesson?: string, step?: string, moves?: string}} options Without a lesson, the list opens.
 * @returns {Activity}
 */
export function openLessons(room, { lesson, step = "1", moves }) {
  if (!lesson) return lessonList(room);
  return new Lesson(room, lesson, Number(step), moves ? moves.split(",") : []);
}
