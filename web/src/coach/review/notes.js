/** Writes a review into a study, so that it is saved with the game. What the study had of its own is kept. */
/** @import { Step } from "../study.js" */
/** @import { Fault, Judgement } from "./findings.js" */
import { words } from "../words.js";
import { FAULTS } from "./faults.js";

/** It is in saved files, and is how a later review knows its own words from the author's. It is never translated. */
const NOTE = /\s*\[Coach:\s([^\]]*)\]/g;
/** A move, or a lone square as in "a king on 2". Other numbers count moves or pieces. */
const SQUARES = /\d+([-x]\d+)+|\bon \d+/g;

/**
 * A comment as the page shows it: a note loses its wrapping, and its moves get the player's labels.
 * @param {string} comment
 * @param {import("../../game/labels.js").Labels} labels
 */
export function unwrapNotes(comment, labels) {
  const relabel = (/** @type {string} */ note) => note.replace(SQUARES, (move) => labels.move(move));
  return comment.replace(NOTE, (_, note) => ` ${relabel(note)}`).trim();
}

/**
 * @param {{comment?: string}} holder A step or the study.
 * @param {string} sentence One of Python's.
 */
export function writeNote(holder, sentence) {
  eraseNote(holder);
  holder.comment = `${holder.comment ?? ""} [Coach: ${sentence.replace(/\{(\d+)\}/g, "$1")}]`.trim();
}

/** @param {{comment?: string}} holder */
export function eraseNote(holder) {
  holder.comment = holder.comment?.replace(NOTE, "").trim();
  if (!holder.comment) delete holder.comment;
}

/**
 * @param {Step} step
 * @param {Fault} fault
 * @param {Judgement} judgement
 */
export function writeFault(step, fault, judgement) {
  step.mark ||= FAULTS[fault].mark;
  writeNote(step, `${words.review.faults[fault].name}. ${judgement.reason}`);
  writeBetter(step, judgement);
}

/**
 * @param {Step} step
 * @param {Judgement} judgement
 * @returns {Step} The first of the better line. A variation that begins with that move is not given a twin.
 */
export function writeBetter(step, { better }) {
  const known = step.variations?.find(([first]) => first.move === better[0]);
  const line = known ?? better.map((move) => ({ move }));
  if (!known) step.variations = [...(step.variations ?? []), line];
  return line[0];
}
