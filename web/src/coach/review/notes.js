/** Writes a review into a study, so that it is saved with the game. What the study had of its own is kept. */
/** @import { Step } from "../study.js" */
/** @import { Fault, Judgement } from "./findings.js" */
import { words } from "../words.js";
import { FAULTS } from "./faults.js";

/** It is in saved files, and is how a later review knows its own words from the author's. It is never translated. */
const NOTE = /\s*\[Coach:\s[^\]]*\]/g;

/** @param {string} [comment] */
export function withoutNote(comment = "") {
  return comment.replace(NOTE, "").trim();
}

/**
 * @param {{comment?: string}} holder A step or the study.
 * @param {string} sentence One of Python's.
 */
export function writeNote(holder, sentence) {
  holder.comment = `${withoutNote(holder.comment)} [Coach: ${sentence.replace(/\{(\d+)\}/g, "$1")}]`.trim();
}

/**
 * @param {Step} step
 * @param {Fault} fault
 * @param {Judgement} judgement
 */
export function writeFault(step, fault, { reason, better }) {
  step.mark ||= FAULTS[fault].mark;
  writeNote(step, `${words.review.faults[fault].name}. ${reason}`);
  step.variations ??= [];
  if (!step.variations.some(([first]) => first?.move === better[0])) {
    step.variations.push(better.map((move) => ({ move })));
  }
}
