/** The coach's words, a file for each part of it. */
import analysis from "../../words/coach/analysis.json";
import files from "../../words/coach/files.json";
import lessons from "../../words/coach/lessons.json";
import puzzles from "../../words/coach/puzzles.json";
import review from "../../words/coach/review.json";
import room from "../../words/coach/room.json";

export const words = { analysis, files, lessons, puzzles, review, room };
