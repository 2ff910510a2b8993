/** The coach's script. It uses the rest of the page only through kit.js. */
/** @import { App } from "../app/app.js" */
// biome-ignore-all lint/correctness/noUndeclaredVariables: see globals.d.ts
import { openAnalysis } from "./analysis/analysis.js";
import { openSetUp } from "./analysis/set-up.js";
import { openFiles } from "./files/files.js";
import { openLessons } from "./lessons/lessons.js";
import { openPuzzles } from "./puzzles/puzzles.js";
import { Room } from "./room.js";

const ACTIVITIES = {
  analysis: openAnalysis,
  files: openFiles,
  lessons: openLessons,
  puzzles: openPuzzles,
  setup: openSetUp,
};

/** @param {App} app Called once. */
export function furnish(app) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(COACH_STYLE);
  document.adoptedStyleSheets = [sheet];
  return new Room(app, ACTIVITIES);
}
