/** @import { Step, Study } from "../study.js" */

/**
 * Where a step stands in its study.
 * @typedef {object} Place
 * @property {Step[]} line
 * @property {number} index
 * @property {Step | null} before The step played just before it.
 * @property {Step | null} replaced The step whose variation its line is; null on the main line.
 * @property {number} ply How many moves have been played, with this one.
 */

export const UNFINISHED = "*";

/** A study seen as a tree, which it changes in place. A position is named by the step that led to it, or by null. */
export class Tree {
  /** @type {Map<Step, Place>} In the order of reading. */
  places = new Map();
  study;

  /** @param {Study} study */
  constructor(study) {
    this.study = study;
    this.survey();
  }

  /** Must follow any change to the study. */
  survey() {
    this.places = new Map();
    /** @type {(line: Step[], first: Step | null, replaced: Step | null) => void} */
    const visit = (line, first, replaced) =>
      line.forEach((step, index) => {
        const before = line[index - 1] ?? first;
        this.places.set(step, { line, index, before, replaced, ply: before ? this.placeOf(before).ply + 1 : 1 });
        for (const variation of step.variations ?? []) visit(variation, before, step);
      });
    visit(this.study.line, null, null);
  }

  /** @param {Step | null} step */
  placeOf(step) {
    return (
      (step && this.places.get(step)) || { line: this.study.line, index: -1, before: null, replaced: null, ply: 0 }
    );
  }

  /** @param {Step | null} step Its number in the order of reading; the start's is 0. */
  countTo(step) {
    return step ? [...this.places.keys()].indexOf(step) + 1 : 0;
  }

  /** @param {Step | null} step */
  movesTo(step) {
    const moves = [];
    for (let each = step; each; each = this.placeOf(each).before) moves.push(each.move);
    return moves.reverse();
  }

  /**
   * @param {Step | null} step
   * @returns {Step[]} What may follow, with its own line's next step first.
   */
  choicesAfter(step) {
    const { line, index } = this.placeOf(step);
    return withRivals(line[index + 1]);
  }

  /**
   * Finds the step for a move, or adds it.
   * @param {Step | null} step
   * @param {string} move
   * @returns {Step}
   */
  play(step, move) {
    const choices = this.choicesAfter(step);
    const known = choices.find((choice) => choice.move === move);
    if (known) return known;
    const { line } = this.placeOf(step);
    // A finished game keeps its end: what might have followed is a variation on its last move.
    if (step && step === this.study.line.at(-1) && this.study.result !== UNFINISHED) {
      const twin = withRivals(step).find((rival) => rival !== step && rival.move === step.move);
      return this.play(twin ?? this.#branch(step, step.move), move);
    }
    if (choices.length > 0) return this.#branch(choices[0], move);
    line.push({ move });
    this.survey();
    return line[line.length - 1];
  }

  /** @param {Step} step Its variation changes places with the line that it branches from. */
  promote(step) {
    const { line, replaced } = this.placeOf(step);
    if (!replaced) return;
    const others = (replaced.variations ?? []).filter((variation) => variation !== line);
    delete replaced.variations;
    const { line: trunk, index } = this.placeOf(replaced);
    this.#replaceEnd(trunk, index, line, [trunk.slice(index), ...others]);
  }

  /** @param {Step} step It goes, with all that follows it. A variation on it takes its place. */
  remove(step) {
    const { line, index, replaced } = this.placeOf(step);
    const [heir = [], ...others] = step.variations ?? [];
    if (replaced && index === 0 && heir.length === 0) {
      replaced.variations = replaced.variations?.filter((variation) => variation !== line);
      if (!replaced.variations?.length) delete replaced.variations;
    }
    this.#replaceEnd(line, index, heir, others);
  }

  /**
   * @param {Step} rival
   * @param {string} move
   */
  #branch(rival, move) {
    const step = { move };
    rival.variations = [...(rival.variations ?? []), [step]];
    this.survey();
    return step;
  }

  /**
   * @param {Step[]} line
   * @param {number} index
   * @param {Step[]} end
   * @param {Step[][]} rivals They become variations on the new end.
   */
  #replaceEnd(line, index, end, rivals) {
    if (rivals.length > 0) end[0].variations = [...rivals, ...(end[0].variations ?? [])];
    line.splice(index, line.length, ...end);
    if (line === this.study.line) {
      // It was the result of other moves.
      this.study.result = UNFINISHED;
      delete this.study.tags.Result;
    }
    this.survey();
  }
}

/**
 * @param {Step | undefined} step
 * @returns {Step[]}
 */
function withRivals(step) {
  return step ? [step, ...(step.variations ?? []).flatMap(([first]) => withRivals(first))] : [];
}
