/** The coach's words, a file for each part of it. */
import analysis from "../../words/coach/analysis.json";
import files from "../../words/coach/files.json";
import lessons from "../../words/coach/lessons.json";
import puzzles from "../../words/coach/puzzles.json";
import review from "../../words/coach/review.json";
import room from "../../words/coach/room.json";
import { fill } from "../kit.js";

export const words = { analysis, files, lessons, puzzles, review, room };

/**
 * @param {{one: string, other: string}} forms
 * @param {number} count
 */
export function counted({ one, other }, count) {
  return fill(count === 1 ? one : other, { count: count.toLocaleString(document.documentElement.lang) });
}
