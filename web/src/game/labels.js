/** @import { Side } from "./types.js" */
import { buildInfo } from "../build-info.js";

/** What the squares are called, in the style that the player has chosen. Python made the names. */
export class Labels {
  #names;

  /**
   * @param {string} style
   * @param {Side} bottom
   */
  constructor(style, bottom) {
    const { numbers, letters, timex } = buildInfo.opening.labels;
    this.style = style;
    this.#names = style === "timex" ? timex[bottom] : style === "letters" ? letters : numbers;
  }

  /** @param {number} square */
  of(square) {
    return this.#names[square - 1];
  }

  /** @param {string} text Whether it is the name of a square, in either case and with any spaces. */
  has(text) {
    return this.#names.some((name) => name.toLowerCase() === text.toLowerCase().replace(/\s/g, ""));
  }

  /** @param {string} sentence One of Python's, in which a square is written as {11}. */
  say(sentence) {
    return sentence.replace(/\{(\d+)\}/g, (_, square) => this.of(Number(square)));
  }

  /** @param {string} text A move's standard text. */
  move(text) {
    return text.replace(/\d+/g, (square) => this.of(Number(square)));
  }
}
